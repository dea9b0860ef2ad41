extends SceneTree
# Compiles every script of the project. Godot logs an error for each that does not.


func _initialize() -> void:
	print("%d scripts compiled" % _compile("res://"))
	quit()


func _compile(folder: String) -> int:
	var count := 0
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd" and load(folder.path_join(file)):
			count += 1
	for child: String in DirAccess.get_directories_at(folder):
		count += _compile(folder.path_join(child))
	return count
