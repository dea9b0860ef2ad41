extends RefCounted
# A player of the demo: his mouse, his eyes, and a clock that only he moves.

const Main := preload("res://main.gd")

var clock := ManualClock.new()
var main: Main
var game: SortieGame

var _tree: SceneTree


class ManualClock:
	extends SortieClock
	var time_ms := 0

	func now_ms() -> int:
		return time_ms


func _init(tree: SceneTree) -> void:
	_tree = tree
	# Drawing in software is most of a frame's cost, so only screenshots are drawn.
	RenderingServer.render_loop_enabled = false


# Closes the demo if it is open, and starts it with these properties of its SortieGame.
func open(properties: Dictionary = {}) -> void:
	if main:
		main.free()
	# Not preloaded: Godot compiles the script given to -s before it can load a pack.
	var scene: PackedScene = load("res://main.tscn")
	main = scene.instantiate()
	game = main.get_node("Game")
	game.clock = clock
	game.new_game_seed = 7
	game.poll_interval_ms = 0
	for property: String in properties:
		game.set(property, properties[property])
	_tree.root.add_child(main)
	await frames(3)


func expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("expected " + what)


# Takes the names of nested nodes, such as "Mine/Note".
func find(path: String) -> Control:
	var node: Node = main
	for name: String in path.split("/"):
		node = node.find_child(name, true, false)
	return node


# All the text in a node and below it.
func read(path: String) -> String:
	var node := find(path)
	var texts := PackedStringArray()
	for part: Node in [node] + node.find_children("*", "", true, false):
		if part is RichTextLabel:
			texts.append((part as RichTextLabel).get_parsed_text())
		elif part is Label:
			texts.append((part as Label).text)
	return " ".join(texts).replace("\u00a0", " ")


func expect_text(path: String, words: String) -> void:
	expect(words in read(path), '"%s" in %s: %s' % [words, path, read(path)])


func button(title: String) -> Button:
	for each: Button in main.find_children("*", "Button", true, false):
		if each.is_visible_in_tree() and (each.text.begins_with(title) or each.name == title):
			return each
	return null


func frames(count: int) -> void:
	for frame: int in count:
		await _tree.process_frame


func click_at(position: Vector2, index := MOUSE_BUTTON_LEFT) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = index
		event.position = position
		event.pressed = pressed
		_tree.root.push_input(event, true)
	await frames(2)


func click(title: String) -> void:
	await click_at(button(title).get_global_rect().get_center())


func shoot(name: String) -> void:
	var root := _tree.root
	root.gui_release_focus()
	root.push_input(InputEventMouseMotion.new(), true)
	await frames(1)
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	expect(root.get_visible_rect().encloses(main.get_global_rect()), name + " to fit the window")
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0].path_join(name + ".png"))


# Polls often enough that none of it is an absence.
func watch_until(time_ms: int) -> void:
	while clock.time_ms < time_ms:
		clock.time_ms = mini(clock.time_ms + 50_000, time_ms)
		game.poll()
	await frames(1)


func stay_away(span_ms: int) -> void:
	clock.time_ms += span_ms
	game.poll()
	await frames(4)
