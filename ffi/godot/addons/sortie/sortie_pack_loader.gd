@tool
class_name SortiePackLoader
extends ResourceFormatLoader
## Loads a [code].pack[/code] file as a [SortiePack]. Godot finds and calls it by itself.
##
## Godot leaves a file that no loader knows out of an export.

const _EXTENSION := "pack"


func _get_recognized_extensions() -> PackedStringArray:
	return [_EXTENSION]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == _EXTENSION else ""


func _get_resource_script_class(path: String) -> String:
	return "SortiePack" if _get_resource_type(path) else ""


func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var pack := SortiePack.new()
	pack.bytes = file.get_buffer(file.get_length())
	return pack
