class_name LarderView
extends PanelContainer
## The meals that a warrior carries, and the feasts that he can eat at once.

## The cook sells meals by the hamper, and each better food at a higher price.
const HAMPER_MEALS := 250
const HAMPER_GOLD := {"hearth_bread": 250, "bone_broth": 10_000, "pilgrim_pie": 1_000_000}

var _guild: Guild
var _carried: Label
var _refusal: Label
# By the food's id: its count in the bag, and its buttons.
var _counts := {}
var _buttons := {}
var _hampers := {}
var _unpack: Button


func _init(guild: Guild) -> void:
	_guild = guild
	var column := Ui.column(self, 6)
	Ui.heading(column, "Provisions")
	var top := Ui.row(column)
	_carried = Ui.label(top, "", Ui.INK, 16)
	_carried.name = "Carried"
	_carried.clip_text = true
	Ui.grow(_carried).size_flags_vertical = Control.SIZE_SHRINK_CENTER
	_unpack = Ui.button(top, "Unpack", _on_unpack)
	for food: SortieItem in guild.almanac.meals:
		var row := _add_food(column, food, "heals %d%%" % food.amount)
		_add_button(row, food, "Pack", _pack.bind(food.id)).tooltip_text = "He takes them all."
		var share := _add_button(row, food, "Share", _share.bind(food.id))
		share.tooltip_text = "Everyone carries this food, in equal parts."
	_add_hampers(column)
	Ui.heading(column, "Feasts")
	for food: SortieItem in guild.almanac.feasts:
		var effect := Words.boost(food.effect, food.amount)
		var note := "%s for %s" % [effect, Words.span(food.duration_ms)]
		_add_button(_add_food(column, food, note), food, "Eat", _feed.bind(food.id))
	_refusal = Ui.label(column, "", Ui.RED, 13)
	_refusal.clip_text = true
	guild.selected.connect(_refusal.set_text.bind(""))
	guild.while_shown(self, guild.game.polled, _refresh)


func _add_food(parent: Node, food: SortieItem, note: String) -> Control:
	var row := Ui.row(parent, 6)
	Ui.label(row, food.name, Ui.GREEN)
	Ui.label(row, note, Ui.FAINT, 12).size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_counts[food.id] = Ui.label(row)
	_buttons[food.id] = []
	return row


func _add_button(row: Control, food: SortieItem, title: String, on_press: Callable) -> Button:
	var button := Ui.button(row, title, on_press)
	var buttons: Array = _buttons[food.id]
	button.name = title + food.id.to_pascal_case()
	button.custom_minimum_size.x = 48
	buttons.append(button)
	return button


func _add_hampers(parent: Node) -> void:
	var row := Ui.row(parent, 6)
	Ui.label(row, "Buy %d" % HAMPER_MEALS, Ui.FAINT)
	for food: SortieItem in _guild.almanac.meals:
		if food.id in HAMPER_GOLD:
			var gold: int = HAMPER_GOLD[food.id]
			var title := "%s, %s gold" % [food.name.get_slice(" ", 1), Words.brief(gold)]
			var button := Ui.button(row, title, _buy.bind(food.id, gold))
			button.name = "Buy" + food.id.to_pascal_case()
			button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
			button.add_theme_font_size_override("font_size", 12)
			_hampers[food.id] = button


func _buy(food: String, gold: int) -> void:
	var status := _guild.game.kingdom.spend(gold)
	if status == Sortie.Status.OK:
		_guild.game.kingdom.grant(0, [SortieStack.new(food, HAMPER_MEALS)])
	_report(status)


func _pack(food: String) -> void:
	_hand_out(food, [_guild.slot])


func _share(food: String) -> void:
	_hand_out(food, _guild.members())


# All that they carry goes back to the bag first, so that it is shared too.
func _hand_out(food: String, slots: Array[int]) -> void:
	var kingdom := _guild.game.kingdom
	var now := _guild.game.now_ms()
	for slot: int in slots:
		kingdom.provision(now, slot, food, 0)
	for served: int in slots.size():
		var left: float = _guild.bag().get(food, 0)
		var meals := mini(ceili(left / (slots.size() - served)), Sortie.MAX_MEALS)
		kingdom.provision(now, slots[served], food, meals)
	_report(Sortie.last_status())


func _on_unpack() -> void:
	var kingdom := _guild.game.kingdom
	var food := kingdom.provisions(_guild.slot).item
	_report(kingdom.provision(_guild.game.now_ms(), _guild.slot, food, 0))


func _feed(food: String) -> void:
	_report(_guild.game.kingdom.feed(_guild.game.now_ms(), _guild.slot, food))


func _report(status: Sortie.Status) -> void:
	_refusal.text = "" if status == Sortie.Status.OK else Sortie.status_text(status)
	_guild.commit()


func _refresh() -> void:
	var kingdom := _guild.game.kingdom
	var carried := kingdom.provisions(_guild.slot)
	var last_meal_at := _guild.forecast().last_meal_at_ms
	_unpack.disabled = carried.count == 0
	_carried.text = "He carries no meals"
	if carried.count > 0:
		var food := _guild.almanac.item_name(carried.item)
		_carried.text = "%s %s" % [Words.amount(carried.count), food]
		if last_meal_at != Sortie.NEVER:
			_carried.text += ", for " + Words.span(last_meal_at - _guild.warrior().clock_ms)
	for food: String in _hampers:
		var hamper: Button = _hampers[food]
		hamper.disabled = _guild.gold() < HAMPER_GOLD[food]
	var bag := _guild.bag()
	var packed := _guild.members().map(
		func(slot: int) -> String: return kingdom.provisions(slot).item
	)
	for food: String in _counts:
		var count: int = bag.get(food, 0)
		var label: Label = _counts[food]
		label.text = "× %s " % Words.amount(count)
		for button: Button in _buttons[food]:
			button.disabled = count == 0 and not (button.text == "Share" and food in packed)
