extends Node


func _ready() -> void:
	var game := SortieGame.new()
	game.pack = load("res://content.pack")
	game.failed.connect(func(_status: Sortie.Status, message: String) -> void: print(message))
	add_child(game)
	if game.start() == Sortie.Status.OK:
		print("Revision %d, gold %d" % [game.content.info().revision, game.kingdom.summary().gold])
		game.kingdom.grant(1)
