extends RefCounted
# The game's own data in the kingdom's save.

var gems := 0
var orders: PackedStringArray = []
var bench: Array[PackedByteArray] = []


func keep_in(game: SortieGame) -> void:
	game.saving.connect(func() -> void: game.host_data = var_to_bytes([gems, orders, bench]))
	game.host_data_loaded.connect(_read)


func _read(bytes: PackedByteArray) -> void:
	var stored: Array = bytes_to_var(bytes) if bytes else [0, [], []]
	var heroes: Array = stored[2]
	gems = stored[0]
	orders = stored[1]
	bench.assign(heroes)
