class_name SortieClock
extends RefCounted
## Where a [SortieGame] gets the time: the device's clock.
##
## Players can set that clock. To use a server's time, extend this class and override
## [method now_ms].


## Whole milliseconds since 1970. A negative time is refused, and settles nothing.
func now_ms() -> int:
	return ms_from_seconds(Time.get_unix_time_from_system())


## Whether this reads the device's clock, which may say 1970 or 2000 until it has been set. A
## subclass does not, unless it overrides this.
func is_system_clock() -> bool:
	return get_script() == SortieClock


## Converts one of Godot's times. NaN, and anything else that is not a time, gives -1.
static func ms_from_seconds(seconds: float) -> int:
	var ms := seconds * 1000.0
	return int(ms) if ms >= 0.0 and ms <= Sortie.MAX_AMOUNT else -1
