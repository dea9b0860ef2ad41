class_name SortieStorage
extends RefCounted
## Where a [SortieGame] keeps its saves: a file for each key, which may have folders in it.
##
## To keep them elsewhere, extend this class and override [method read] and [method write]. The
## game still has a backup and kept copies, under keys of their own.

# Far more than any save.
const _MAX_FILE_BYTES := 16 << 20
const _DRAFT_EXTENSION := "sortie-tmp"
const _DRAFT_LIFE_S := 3600

## The folder of the files.
var folder: String
## Set it in a storage that may forget its last writes in a crash, as a browser's does. After each
## save it is also given a key that ends in [code].mirror[/code], for a place that does not. A load
## goes on with whichever of the two is ahead.
var has_mirror := false

# Its own, so that two instances never write into one draft.
var _draft_suffix := ".%d.%s" % [RandomNumberGenerator.new().seed, _DRAFT_EXTENSION]
var _has_swept_drafts := false


func _init(p_folder: String = "user://sortie") -> void:
	folder = p_folder


## Appends what is stored under [param key] to [param bytes]. Returns [constant ERR_FILE_NOT_FOUND]
## only if nothing is, since that starts a new game; any other error stops the start.
func read(key: String, bytes: PackedByteArray) -> Error:
	if key.get_file().is_empty():
		return ERR_FILE_BAD_PATH
	var file := FileAccess.open(folder.path_join(key), FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var size := file.get_length()
	if size > _MAX_FILE_BYTES:
		return ERR_OUT_OF_MEMORY
	var stored := file.get_buffer(size)
	bytes.append_array(stored)
	return OK if stored.size() == size else ERR_FILE_CANT_READ


## Replaces what is stored under [param key], all or nothing.
func write(key: String, bytes: PackedByteArray) -> Error:
	var path := folder.path_join(key)
	var error := DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	if error != OK:
		return error
	if not _has_swept_drafts:
		_has_swept_drafts = true
		_sweep_drafts(path.get_base_dir())
	var draft := path + _draft_suffix
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.flush()
	file.close()
	# Godot does not report a full disk when it closes a file.
	var is_whole := FileAccess.get_file_as_bytes(draft) == bytes
	error = DirAccess.rename_absolute(draft, path) if is_whole else ERR_FILE_CANT_WRITE
	if error != OK:
		DirAccess.remove_absolute(draft)
	return error


## Moves what is stored under [param key] to [param new_key], in place of what is there. Returns
## [constant ERR_FILE_NOT_FOUND] if there is nothing to move, and [constant ERR_UNAVAILABLE] to
## have the game copy it instead. That is what a subclass answers unless it overrides this method,
## since its saves may not be these files.
func rename_key(key: String, new_key: String) -> Error:
	if get_script() != SortieStorage:
		return ERR_UNAVAILABLE
	if not FileAccess.file_exists(folder.path_join(key)):
		return ERR_FILE_NOT_FOUND
	return DirAccess.rename_absolute(folder.path_join(key), folder.path_join(new_key))


## With [member has_mirror], override this to wait until the last write of the mirror has reached
## that place, or has failed to.
func wait_until_durable() -> Error:
	return OK


# Drafts that a crash left behind. A young one may be another instance's.
static func _sweep_drafts(in_folder: String) -> void:
	for file: String in DirAccess.get_files_at(in_folder):
		var path := in_folder.path_join(file)
		if (
			file.get_extension() == _DRAFT_EXTENSION
			and (
				Time.get_unix_time_from_system() - FileAccess.get_modified_time(path)
				> _DRAFT_LIFE_S
			)
		):
			DirAccess.remove_absolute(path)
