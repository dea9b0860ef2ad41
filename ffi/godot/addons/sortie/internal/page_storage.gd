extends SortieStorage
# Saves in the browser's localStorage, which takes a write at once and shows it to other tabs, but
# may forget it in a crash. The mirror is a file in user://, which Godot reads from IndexedDB before
# the game starts, and copies back in the frame after a write.

const Page := preload("page.gd")
const SyncedFile := preload("synced_file.gd")
const MIRROR := ".mirror"
const LOOKS := 200
const SECONDS_BETWEEN_LOOKS := 0.05

var _mirror_path := ""
# What was last written there, unless that failed.
var _mirrored := PackedByteArray()


func _init() -> void:
	super()
	has_mirror = true


func read(key: String, bytes: PackedByteArray) -> Error:
	if key.ends_with(MIRROR):
		return super(key, bytes)
	var items := Page.global(&"localStorage")
	if items == null:
		return ERR_FILE_NO_PERMISSION
	var item: Variant = items.get(Page.key_of(key))
	if item == null:
		return ERR_FILE_NOT_FOUND
	# Damaged text is passed on as it is, so that it is kept and the backup is loaded.
	var text: String = item
	bytes.append_array(Marshalls.base64_to_raw(text) if _is_base64(text) else text.to_utf8_buffer())
	return OK


func write(key: String, bytes: PackedByteArray) -> Error:
	if key.ends_with(MIRROR):
		var error := super(key, bytes)
		_mirror_path = ProjectSettings.globalize_path(folder.path_join(key))
		_mirrored = bytes if error == OK else PackedByteArray()
		return error
	var items := Page.global(&"localStorage")
	if items == null:
		return ERR_FILE_NO_PERMISSION
	# As a property: the bridge makes a script error of an exception in a call, but not of this one.
	var text := Sortie.save_to_text(bytes)
	items.set(Page.key_of(key), text)
	return OK if items.get(Page.key_of(key)) == text else ERR_OUT_OF_MEMORY


func wait_until_durable() -> Error:
	var tree := Engine.get_main_loop() as SceneTree
	for look: int in LOOKS:
		if _mirrored.is_empty() or not OS.is_userfs_persistent():
			break
		await tree.create_timer(SECONDS_BETWEEN_LOOKS, true, false, true).timeout
		var file := SyncedFile.new()
		if await file.holds(_mirror_path, _mirrored):
			return OK
	return ERR_FILE_CANT_WRITE


# Godot has no error for any of these.
static func cause_of(error: Error) -> String:
	if error == ERR_OUT_OF_MEMORY:
		return "The browser's storage for this site is full"
	if Page.global(&"document") == null:
		return "The export template cannot reach the browser: it was built with javascript_eval=no"
	return "The browser blocks storage for this site"


# Marshalls logs an error for any other text.
static func _is_base64(text: String) -> bool:
	var symbols := text.trim_suffix("=").trim_suffix("=")
	var as_name := "_" + symbols.replace("+", "_").replace("/", "_")
	var is_ascii := text.to_utf8_buffer().size() == text.length()
	var has_only_symbols := is_ascii and "_" not in text and as_name.is_valid_identifier()
	return has_only_symbols and not symbols.is_empty() and text.length() % 4 == 0
