class_name OrdersView
extends VBoxContainer
## The dungeons with their gates, the food, and training.

var _guild: Guild
var _dungeons: Array[SortieDungeon] = []
var _dungeon_buttons: Array[Button] = []
var _food_buttons: Array[Button] = []
var _train: Button
var _refusal: Label


func _init(guild: Guild) -> void:
	_guild = guild
	add_theme_constant_override("separation", 10)
	var content := guild.game.content
	var list := Ui.panel(self, "Dungeons")
	for index: int in content.info().dungeon_count:
		var dungeon := content.dungeon_at(index)
		_dungeons.append(dungeon)
		_dungeon_buttons.append(_entry(list, dungeon.name, _dispatch.bind(dungeon.id)))
		_dungeon_buttons[-1].toggle_mode = true
	var camp := Ui.panel(self, "Food and training", true)
	for food: String in Guild.FOODS:
		_food_buttons.append(_entry(camp, content.item(food).name, _feed.bind(food)))
	_train = _entry(camp, "Train", func() -> void: _report(guild.train()))
	_refusal = Ui.paragraph(camp, "", Ui.RED, 13)
	_refusal.name = "Refusal"
	guild.selected.connect(_refusal.set_text.bind(""))
	guild.game.polled.connect(_refresh.unbind(1))


# A button with a note at its right, which is its only child.
func _entry(parent: Node, title: String, on_press: Callable) -> Button:
	var button := Ui.button(parent, title, on_press)
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.custom_minimum_size.y = 31
	var note := Ui.label(button, "", Ui.FAINT, 12)
	note.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT, Control.PRESET_MODE_MINSIZE, 7)
	note.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	return button


func _note(button: Button, text: String) -> void:
	var note: Label = button.get_child(0)
	note.text = text


func _dispatch(dungeon: String) -> void:
	_report(_guild.game.kingdom.dispatch(_guild.game.now_ms(), _guild.slot, dungeon))


func _feed(food: String) -> void:
	_report(_guild.game.kingdom.feed(_guild.game.now_ms(), _guild.slot, food))


func _report(status: Sortie.Status) -> void:
	_refusal.text = "" if status == Sortie.Status.OK else Sortie.status_text(status)
	_guild.game.poll()


func _refresh() -> void:
	var kingdom := _guild.game.kingdom
	var warrior := _guild.warrior()
	for index: int in _dungeons.size():
		var dungeon := _dungeons[index]
		var button := _dungeon_buttons[index]
		# A forecast is refused just as a dispatch would be, so the gates need not be restated here.
		var is_open := kingdom.forecast_yield(_guild.slot, dungeon.id, 0) != null
		var cleared := clampi(warrior.record - dungeon.first_stage, 0, dungeon.stage_count)
		button.self_modulate.a = 1.0 if is_open else 0.45
		button.set_pressed_no_signal(warrior.quarry.dungeon == dungeon.id)
		var progress := "%d / %d" % [cleared, dungeon.stage_count]
		_note(button, progress if is_open else "Lv %d gate" % dungeon.gate_level)
	var owned := {}
	for stack: SortieStack in kingdom.bag():
		owned[stack.item] = stack.count
	for index: int in Guild.FOODS.size():
		_note(_food_buttons[index], "× %d" % owned.get(Guild.FOODS[index], 0))
	_note(_train, "%s gold" % Ui.amount(_guild.training_gold()))
