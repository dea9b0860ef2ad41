extends SortieClock

var _server_ms: int
var _heard_at_ms := Time.get_ticks_msec()


func _init(server_ms: int) -> void:
	_server_ms = server_ms


func now_ms() -> int:
	return _server_ms + Time.get_ticks_msec() - _heard_at_ms
