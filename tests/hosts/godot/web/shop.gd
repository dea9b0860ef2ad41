extends SortieGame
# A game that godot.mjs plays by `play(verb, text)` on its page. It prints all that happens.

var _play := JavaScriptBridge.create_callback(_on_play)


func _ready() -> void:
	autosave_interval_ms = 500
	started.connect(_on_started)
	saved.connect(func() -> void: print("saved"))
	failed.connect(func(_status: Sortie.Status, message: String) -> void: print(message))
	persistence_answered.connect(func(is_granted: bool) -> void: print("persistent ", is_granted))
	JavaScriptBridge.get_interface("window").set(&"play", _play)


func _on_started(is_new: bool) -> void:
	if is_new:
		kingdom.recruit(now_ms(), 0, SortieRecruit.new())
	print("started with ", kingdom.summary().gold)


func _on_play(arguments: Array) -> void:
	match arguments[0]:
		"buy":
			kingdom.grant(100)
			if await save_durably() == Sortie.Status.OK:
				print("durable at ", kingdom.summary().gold)
		"earn":
			kingdom.grant(1)
		"stop autosaving":
			autosave_interval_ms = 0
		"copy":
			print("text ", export_text())
		"paste":
			var text: String = arguments[1]
			import_text(text)
