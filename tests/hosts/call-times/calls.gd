extends SceneTree
# Times what calls.c does, from the files that it left.

var _content := SortieContent.open(FileAccess.get_file_as_bytes("res://game.pack"))
var _kingdom := SortieKingdom.init(_content, 7)


func _initialize() -> void:
	var upgrade := FileAccess.get_file_as_string("res://upgrade.txt")
	var times: Array[float] = [
		_time(_dearest, "morning", 20),
		_time(func() -> int: return _kingdom.buy(0, 0, upgrade, 1).price, "morning", 20),
		_time(func() -> int: return _kingdom.strike(0, 0, 1).total.gold, "morning", 20),
		_time(func() -> int: return _kingdom.snapshot(0).quarry.hp_left, "morning", 20),
		_time(
			func() -> int: return _kingdom.forecast_within(0, 3_600_000).kill_at_ms, "morning", 5
		),
		_time(func() -> int: return _kingdom.settle(8 * 3_600_000).total.gold, "evening", 1),
	]
	print("| GDScript |" + " %.2f |".repeat(times.size()) % times)
	quit()


func _dearest() -> int:
	var dearest := 0
	for offer: SortieOffer in _kingdom.offers(0, 1):
		dearest = maxi(dearest, offer.price)
	return dearest


func _time(timed: Callable, from: String, calls: int) -> float:
	var save := FileAccess.get_file_as_bytes("res://%s.save" % from)
	var least := INF
	for batch: int in 200:
		_kingdom.load(_content, save)
		var began := Time.get_ticks_usec()
		for at: int in calls:
			timed.call()
		least = minf(least, float(Time.get_ticks_usec() - began) / calls)
	return least
