extends RefCounted
# What a client sends for a server to check. A real log holds every command; this game only
# collects.

var game: SortieGame
var entries: Array[Dictionary] = []

var _polled_ms := 0
var _logged_ms := 0


func log_polls() -> void:
	game.started.connect(
		func(_is_new: bool) -> void:
			_polled_ms = game.kingdom.summary().clock_ms
			_logged_ms = _polled_ms
	)
	game.polled.connect(
		func(report: SortieReport) -> void:
			var now_ms := game.kingdom.summary().clock_ms
			var is_overdue := now_ms > _logged_ms + 600_000  # Any span under `offline_cap_ms`.
			if is_overdue:
				_log(_polled_ms)
			if is_overdue or report.total.falls > 0:
				_log(now_ms)
			_polled_ms = now_ms
	)


func collect() -> void:
	game.poll()
	game.kingdom.collect(_polled_ms, 0)
	_log(_polled_ms, true)


func _log(at_ms: int, collects: bool = false) -> void:
	entries.append({"at_ms": at_ms, "collects": collects})
	_logged_ms = at_ms
