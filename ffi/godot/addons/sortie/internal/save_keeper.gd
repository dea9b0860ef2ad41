extends RefCounted
# A save and its backup in a storage. Nothing that failed to load is overwritten before a copy of
# it has been set aside.

# A save that fails for any other reason is sound, and holds more progress than its backup.
const DAMAGE: Array[Sortie.Status] = [
	Sortie.Status.NOT_A_SAVE,
	Sortie.Status.SAVE_CUT,
	Sortie.Status.SAVE_DAMAGED,
	Sortie.Status.SAVE_INVALID,
]

# The newest save known to load, which the next save makes the backup. Empty in a new game.
var sound := PackedByteArray()
# Why the backup was loaded, if it was.
var damage: Sortie.Status = Sortie.Status.OK
# What went wrong in the last call that failed.
var problem := ""

var _storage: SortieStorage
var _save_key: String
var _backup_key: String


func _init(storage: SortieStorage, save_name: String) -> void:
	_storage = storage
	_save_key = save_name
	_backup_key = save_name + ".backup"


# Loads the save, or else the backup. With neither there, it succeeds and loads nothing.
func load_into(kingdom: SortieKingdom) -> Sortie.Status:
	var status := _load(_save_key, kingdom)
	if sound or not (status == Sortie.Status.OK or status in DAMAGE):
		return status
	var save_problem := problem
	var backup_status := _load(_backup_key, kingdom)
	if sound:
		damage = Sortie.Status.NOT_A_SAVE if status == Sortie.Status.OK else status
		return _set_aside(_save_key)
	if status != Sortie.Status.OK and backup_status != Sortie.Status.OK:
		problem = save_problem + " " + problem
	return status if backup_status == Sortie.Status.OK else backup_status


func set_all_aside() -> Sortie.Status:
	var status := _set_aside(_save_key)
	return _set_aside(_backup_key) if status == Sortie.Status.OK else status


func write(save: PackedByteArray) -> Sortie.Status:
	# A repeat, such as a close straight after a pause, would push the real backup out.
	if save == sound and damage == Sortie.Status.OK:
		return Sortie.Status.OK
	var status := _write(_backup_key, sound if sound else save)
	if status == Sortie.Status.OK:
		status = _write(_save_key, save)
	if status == Sortie.Status.OK:
		sound = save
		damage = Sortie.Status.OK
	return status


func _load(key: String, kingdom: SortieKingdom) -> Sortie.Status:
	var bytes := PackedByteArray()
	var error := _storage.read(key, bytes)
	if error != OK:
		return Sortie.Status.OK if error == ERR_FILE_NOT_FOUND else _failed("read", key, error)
	var status := kingdom.load(kingdom.get_content(), bytes)
	if status == Sortie.Status.OK:
		sound = bytes
	else:
		problem = "%s: %s" % [key, Sortie.status_text(status)]
	return status


func _set_aside(key: String) -> Sortie.Status:
	var bytes := PackedByteArray()
	var error := _storage.read(key, bytes)
	if error != OK:
		return Sortie.Status.OK if error == ERR_FILE_NOT_FOUND else _failed("read", key, error)
	return _keep(bytes, 1)


# Under the first free number, so that a second accident cannot overwrite the first.
func _keep(bytes: PackedByteArray, number: int) -> Sortie.Status:
	var key := "%s.kept-%d" % [_save_key, number]
	var taken := PackedByteArray()
	var error := _storage.read(key, taken)
	if error == ERR_FILE_NOT_FOUND:
		return _write(key, bytes)
	if error != OK:
		return _failed("read", key, error)
	return Sortie.Status.OK if taken == bytes else _keep(bytes, number + 1)


func _write(key: String, bytes: PackedByteArray) -> Sortie.Status:
	var error := _storage.write(key, bytes)
	return Sortie.Status.OK if error == OK else _failed("write", key, error)


func _failed(verb: String, key: String, error: Error) -> Sortie.Status:
	problem = "Could not %s %s: %s." % [verb, key, error_string(error)]
	return Sortie.Status.STORAGE_FAILED
