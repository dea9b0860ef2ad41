class_name SortieStorage
extends RefCounted
## Where a [SortieGame] keeps its saves: a file for each key.
##
## To keep them elsewhere, extend this class and override [method read] and [method write]. The
## game still keeps a backup and sets damaged saves aside, under keys of their own.

# Far more than any save.
const _MAX_FILE_BYTES := 16 << 20

## The folder of the files.
var folder: String


func _init(p_folder: String = "user://sortie") -> void:
	folder = p_folder


## Appends what is stored under [param key] to [param bytes]. Returns [constant ERR_FILE_NOT_FOUND]
## only if nothing is, since that starts a new game; any other error stops the start.
func read(key: String, bytes: PackedByteArray) -> Error:
	var path := folder.path_join(key)
	var file := FileAccess.open(path, FileAccess.READ)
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
	var draft := path + ".tmp"
	var error := DirAccess.make_dir_recursive_absolute(folder)
	if error != OK:
		return error
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	# Godot does not report a full disk when it closes a file.
	if FileAccess.get_file_as_bytes(draft) != bytes:
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(draft, path)
