extends RefCounted
# The one way into the native library. Its class is found by name, so that a project without the
# library still parses, and can be told what to do.

const Misfit := preload("misfit.gd")
const Wire := preload("wire.gd")
const NATIVE_CLASS := &"SortieNative"

static var _library: RefCounted
static var _problem := _open()
static var _problem_reported := false
# The status and the detail of each thread's last call, if it failed.
static var _failures: Dictionary = {}
static var _failures_lock := Mutex.new()


static func problem() -> String:
	return _problem


static func last_status() -> Sortie.Status:
	return _last_outcome()[0]


static func last_detail() -> String:
	return _last_outcome()[1]


static func record(outcome: Sortie.Status, detail: String = "") -> void:
	_failures_lock.lock()
	if outcome == Sortie.Status.OK:
		_failures.erase(OS.get_thread_caller_id())
	else:
		_failures[OS.get_thread_caller_id()] = [outcome, detail]
	_failures_lock.unlock()


# Calls a function that returns a status. On success, `outputs` gets what it wrote.
static func status(function: StringName, arguments: Array, outputs: Array = []) -> Sortie.Status:
	var reply := _call(function, arguments)
	for index: int in range(1, reply.size()):
		var wire := Wire.new()
		wire.data_array = reply[index]
		outputs.append(wire)
	return reply[0]


# For each frame and poll. It takes and gives what the shim does, and needs the library.
static func direct(function: StringName, lowered: Array) -> Array:
	return _library.callv(function, lowered)


static func number(function: StringName, arguments: Array) -> int:
	var reply := _call(function, arguments)
	return reply[1] if reply.size() > 1 else 0


static func text(function: StringName, arguments: Array) -> String:
	var reply := _call(function, arguments)
	return reply[1] if reply.size() > 1 else ""


# Storage of the size that `sizer` answers, or null.
static func allocate(sizer: StringName, arguments: Array) -> RefCounted:
	var size := number(sizer, arguments)
	return storage_of(size) if last_status() == Sortie.Status.OK else null


# Storage of this many bytes, or null.
static func storage_of(size: int) -> RefCounted:
	var storage: RefCounted = ClassDB.instantiate(NATIVE_CLASS)
	var outcome: Sortie.Status = storage.call(&"allocate", size)[0]
	record(outcome)
	return storage if outcome == Sortie.Status.OK else null


static func or_null(optional: String) -> Variant:
	if optional.is_empty():
		return null
	return optional


# For an argument that is written: the shim would take null for zeros.
static func required(argument: RefCounted) -> Wire:
	var wire := Wire.new()
	wire.put_record(argument)
	return wire


static func _last_outcome() -> Array:
	_failures_lock.lock()
	var last: Array = _failures.get(OS.get_thread_caller_id(), [Sortie.Status.OK, ""])
	_failures_lock.unlock()
	return last


static func _call(function: StringName, arguments: Array) -> Array:
	var lowered := arguments.duplicate()
	var outcome := _lower(lowered) if _library else _report_problem()
	var reply: Array = [outcome]
	if outcome == Sortie.Status.OK:
		reply = _library.callv(function, lowered)
		outcome = reply[0]
	var is_misfit := outcome == Sortie.Status.OUT_OF_RANGE
	record(outcome, Misfit.among(function, arguments) if is_misfit else "")
	return reply


# Replaces each argument with what the shim takes for it.
static func _lower(arguments: Array) -> Sortie.Status:
	for index: int in arguments.size():
		if arguments[index] is String:
			var string: String = arguments[index]
			arguments[index] = string.to_utf8_buffer()
		elif arguments[index] is RefCounted:
			var object: RefCounted = arguments[index]
			if &"_storage" in object:
				var storage: RefCounted = object.get(&"_storage")
				arguments[index] = storage.get_instance_id() if storage else 0
				continue
			var wire: Wire = object if object is Wire else required(object)
			if wire.fault != Sortie.Status.OK:
				return wire.fault
			arguments[index] = wire.data_array
	return Sortie.Status.OK


static func _report_problem() -> Sortie.Status:
	if not _problem_reported:
		_problem_reported = true
		push_error(_problem)
	return Sortie.Status.NO_LIBRARY


static func _open() -> String:
	var advice := (
		"Copy the whole addons/sortie folder from one release, with its bin folder, "
		+ "then restart the editor."
	)
	if not ClassDB.class_exists(NATIVE_CLASS):
		var platform := "%s %s" % [OS.get_name(), Engine.get_architecture_name()]
		return "Sortie's native library for %s is not loaded. %s" % [platform, advice]
	var library: RefCounted = ClassDB.instantiate(NATIVE_CLASS)
	var version: int = library.call(&"sortie_abi_version")[1]
	if version != Sortie.ABI_VERSION:
		var facts := [version, Sortie.ABI_VERSION, advice]
		return "Sortie's native library has ABI version %d, but its scripts need %d. %s" % facts
	_library = library
	return ""
