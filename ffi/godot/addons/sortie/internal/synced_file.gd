extends RefCounted
# One look at a file of user:// in IndexedDB, where Emscripten keeps it. Godot does not say when it
# has copied one there.

signal answered

const Page := preload("page.gd")
const DATABASE := "/userfs"
const STORE := "FILE_DATA"

var _callback: Object = Page.bridge.call(&"create_callback", _on_event)


# Whether the browser's disk has this save at the path.
func holds(path: String, save: PackedByteArray) -> bool:
	var opening: Object = Page.global(&"indexedDB").call(&"open", DATABASE)
	var database := await _result_of(opening)
	if database == null:
		return false
	var strict := Page.object_with(&"durability", "strict")
	var transaction: Object = database.call(&"transaction", STORE, "readwrite", strict)
	database.call(&"close")
	var store: Object = transaction.call(&"objectStore", STORE)
	var reading: Object = store.call(&"get", path)
	var file := await _result_of(reading)
	if file == null or not _ends_alike(file, save):
		return false
	# Godot's own write may still be in the system's buffers.
	store.call(&"put", file, path)
	transaction.set(&"oncomplete", _callback)
	transaction.set(&"onabort", _callback)
	await answered
	return transaction.get(&"error") == null


func _result_of(request: Object) -> Object:
	request.set(&"onsuccess", _callback)
	request.set(&"onerror", _callback)
	await answered
	return request.get(&"result")


func _on_event(_arguments: Array) -> void:
	answered.emit()


# A save ends in its checksum.
static func _ends_alike(file: Object, save: PackedByteArray) -> bool:
	var contents: Object = file.get(&"contents")
	for back: int in range(1, 5):
		var byte: int = contents.call(&"at", -back)
		if save.is_empty() or byte & 255 != save[-back]:
			return false
	return true
