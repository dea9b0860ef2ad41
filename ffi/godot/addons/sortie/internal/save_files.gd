extends RefCounted
# The bytes that one request of a session has read or made, and words for what is wrong with them.

const ErrorWatch := preload("error_watch.gd")
const PageStorage := preload("page_storage.gd")

# By suffix, or as "running" or "incoming".
var held: Dictionary = {}
# What the storage or a handler last failed at.
var status: Sortie.Status = Sortie.Status.STORAGE_FAILED
var problem := ""
var backup_problem := ""

var _saves: SortieStorage
var _name: String


func _init(storage: SortieStorage, save_name: String) -> void:
	_saves = storage
	_name = save_name


func bytes_of(name: String) -> PackedByteArray:
	return held.get(name, PackedByteArray())


func read(suffix: String) -> Sortie._KeeperAnswer:
	var bytes := PackedByteArray()
	var watch := ErrorWatch.new()
	var error := _saves.read(_name + suffix, bytes)
	if _failed("read", suffix, OK if error == ERR_FILE_NOT_FOUND else error, watch):
		backup_problem = problem if suffix == ".backup" else backup_problem
		return Sortie._KeeperAnswer.FAILED
	if error == ERR_FILE_NOT_FOUND:
		return Sortie._KeeperAnswer.ABSENT
	held[suffix] = bytes
	return Sortie._KeeperAnswer.READ


func write(from: String, to: String) -> Sortie._KeeperAnswer:
	var watch := ErrorWatch.new()
	# A copy, since the storage may change it, as by encrypting it in place.
	return _confirm(from, to, _saves.write(_name + to, bytes_of(from).duplicate()), watch)


func move(from: String, to: String) -> Sortie._KeeperAnswer:
	var watch := ErrorWatch.new()
	var error := _saves.rename_key(_name + from, _name + to)
	if error != ERR_UNAVAILABLE:
		return _confirm(from, to, error, watch)
	watch.end()
	return write(from, to)


# The answer for a step of the game's own code that ended in `error`, which may be empty.
func answer_for(verb: String, error: String) -> Sortie._KeeperAnswer:
	if error.is_empty():
		return Sortie._KeeperAnswer.DONE
	problem = "The game's own data cannot be %s: %s" % [verb, error]
	return Sortie._KeeperAnswer.FAILED


# Sets `status` and `problem` to those of a step that tells of a failure.
func explain(step: _SortieSessionStep, content: SortieContent) -> void:
	if step.cause == Sortie.Status.SAVE_STORAGE_FAILED:
		return
	status = step.cause
	problem = Sortie.status_text(status)
	if status == Sortie.Status.SAVE_WOULD_LOSE_PROGRESS:
		var saved := Sortie.save_info(bytes_of(step.from))
		problem += " It was saved under %s," % _pack_name(saved.revision, saved.fingerprint)
		var given := content.info()
		problem += " and this is %s." % _pack_name(given.revision, given.fingerprint)
		problem += " Start with the right pack, or set accepts_loss."
	if step.from != "incoming":
		problem = "%s: %s" % [_name + step.from, problem]


static func _pack_name(revision: int, fingerprint: int) -> String:
	var digits := String.num_uint64(fingerprint, 16).lpad(16, "0")
	return "revision %d (fingerprint %s)" % [revision, digits]


func _confirm(from: String, to: String, error: Error, watch: ErrorWatch) -> Sortie._KeeperAnswer:
	# Where a script error cannot be seen, only the stored bytes can tell it from success.
	if error == OK and watch.is_blind and _saves.get_script() != SortieStorage:
		var stored := PackedByteArray()
		if _saves.read(_name + to, stored) != OK or stored != bytes_of(from):
			error = ERR_FILE_CANT_WRITE
	var has_failed := _failed("write", to, error, watch)
	return Sortie._KeeperAnswer.FAILED if has_failed else Sortie._KeeperAnswer.DONE


func _failed(verb: String, suffix: String, error: Error, watch: ErrorWatch) -> bool:
	var cause := watch.end()
	if cause.is_empty() and error != OK:
		cause = PageStorage.cause_of(error) if _saves is PageStorage else error_string(error)
	if cause:
		problem = "Could not %s %s: %s." % [verb, _name + suffix, cause]
	return not cause.is_empty()
