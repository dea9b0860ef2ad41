extends SortieStorage
# Files in memory, which fail as the "fault" step of the cases says.

var files: Dictionary = {}
var renames := false
# The planted fault: a kept copy is reported as written, and is not.
var loses_copies := false
# Whether the crash has come.
var is_dead := false

var _fault := "none"
var _subject := ""
var _calls_left := 0


static func key_of(file: String) -> String:
	return "kingdom.save" if file == "save" else "kingdom.save." + file


func fail(fault: String, subject: String) -> void:
	_fault = fault
	_subject = subject
	_calls_left = subject.to_int()
	is_dead = false


func read(key: String, bytes: PackedByteArray) -> Error:
	_count()
	if is_dead or (_fault == "unreadable" and key == key_of(_subject)):
		return ERR_FILE_CANT_READ
	if key not in files:
		return ERR_FILE_NOT_FOUND
	bytes.append_array(files[key])
	return OK


func write(key: String, bytes: PackedByteArray) -> Error:
	_count()
	if _fault == "torn" and _calls_left == 0:
		files[key] = bytes.slice(0, bytes.size() >> 1)
	if is_dead or (_fault == "full" and _calls_left <= 0):
		return ERR_FILE_CANT_WRITE
	if not (loses_copies and "kept" in key):
		files[key] = bytes
	return OK


func rename_key(key: String, new_key: String) -> Error:
	if not renames:
		return super(key, new_key)
	_count()
	# On Windows, a rename first deletes what is in its way.
	if _fault == "torn" and _calls_left == 0:
		files.erase(new_key)
	if is_dead:
		return ERR_FILE_CANT_WRITE
	files[new_key] = files[key]
	files.erase(key)
	return OK


func wait_until_durable() -> Error:
	var is_held: bool = not has_mirror or files.get(key_of("mirror")) == files[key_of("save")]
	return OK if is_held else ERR_FILE_CANT_WRITE


func _count() -> void:
	_calls_left -= 1
	is_dead = _calls_left <= 0 and _fault in ["crash", "torn"]
