extends Control
# The fight, which takes taps, and what lies over it: the floor, the gauges, the wall, the advert
# and the gems.

const Art := preload("../art.gd")
const Dialog := preload("dialog.gd")
const Fight := preload("fight.gd")
const Game := preload("../game.gd")
const Gauge := preload("gauge.gd")
const Ui := preload("../ui.gd")
const Words := preload("../words.gd")
const ADVERT := "A real game would play an advert here. Its reward is more gold from every kill."

var _game: Game
var _view := SortieBattleView.new()
var _fight := Fight.new(_view)
var _floor := Ui.caption(28)
var _progress := Ui.caption(15, Ui.FAINT)
var _monster := Ui.caption(18)
var _hp := Gauge.new(Color("d9475f"))
var _timer := Gauge.new(Color("d98a2b"))
var _hint := Ui.caption(18, Ui.GOLD)
var _wall := PanelContainer.new()
var _wall_words := Ui.label("", 16)
var _advert: Button
var _gems: Button


func _init(game: Game, dialog: Dialog) -> void:
	_game = game
	name = "Stage"
	custom_minimum_size = Vector2(540, 380)
	clip_contents = true
	add_child(_fight)
	var reward := game.reward_the_advert
	_advert = Ui.button("", dialog.ask.bind("lantern", "Advert", ADVERT, "Take the reward", reward))
	_advert.icon = Art.icon("lantern")
	_gems = Ui.button("", game.pick_up_gems)
	_gems.icon = Art.icon("gem")
	for button: Button in [_advert, _gems]:
		button.add_theme_font_size_override("font_size", 15)
		button.mouse_filter = MOUSE_FILTER_STOP
	var challenge := Ui.button("Challenge", game.challenge, "Danger")
	challenge.custom_minimum_size.y = 42
	_wall.add_theme_stylebox_override("panel", Ui.box(Color(Ui.INK, 0.9), 3))
	_wall.add_child(Ui.row([Ui.wide(_wall_words), challenge]))
	_hint.text = "Tap to strike, and hire a hero below"
	_place("Floor", Ui.column([_floor, _progress], -4), Vector2(12, 6), 0)
	_place("Monster", Ui.column([_monster, _hp, _timer], 4), Vector2(272, 12), 256)
	_place("Gifts", Ui.column([_advert, _gems], 6), Vector2(12, 72), 0)
	_place("Hint", _hint, Vector2(12, 340), 516)
	_place("Wall", _wall, Vector2(12, 326), 516)
	_floor.horizontal_alignment = HORIZONTAL_ALIGNMENT_LEFT
	_progress.horizontal_alignment = HORIZONTAL_ALIGNMENT_LEFT
	_timer.name = "Timer"
	_advert.name = "Advert"
	_view.hit.connect(_show_hit)


# Each frame, since the monster on screen changes between polls.
func _process(_delta: float) -> void:
	var quarry := _view.quarry
	if quarry.monster.is_empty() or _game.content == null:
		return
	_floor.text = "Floor %d" % quarry.floor
	_timer.visible = quarry.limit_ms > 0
	_timer.refresh(_view.time_gauge, "%d s left" % ceili(quarry.limit_left_ms / 1000.0))
	var place := "Monster %d of %d" % [quarry.offset + 1, quarry.floor_length]
	_progress.text = "Boss" if _timer.visible else place
	_monster.text = _game.content.monster(quarry.monster).name
	_hp.refresh(
		_view.gauge, "%s / %s" % [Words.amount(quarry.hp_left), Words.amount(quarry.max_hp)]
	)


# Godot makes a mouse button of a touch too.
func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var damage := _game.tap()
		if damage > 0:
			_fight.float_number(Words.amount(damage), click.position, Ui.GOLD)


func refresh(party: SortieSnapshot) -> void:
	_view.observe(party)
	var heroes: Array[Texture2D] = []
	for owned: SortieRanks in _game.kingdom.ranks(Game.PARTY):
		if owned.count > 0 and Art.is_hero(_game.content.upgrade(owned.upgrade)):
			heroes.append(Art.of_upgrade(_game.content.upgrade(owned.upgrade)))
	_fight.heroes = heroes
	_gems.visible = party.sack_items > 0
	_gems.text = "Pick up " + Words.amount(party.sack_items)
	_show_boost(party.gold_buff, party.clock_ms)
	_show_wall(party.wall)
	_hint.visible = heroes.is_empty() and not _wall.visible


func _show_boost(boost: SortieBuff, clock_ms: int) -> void:
	var left_ms := boost.ends_at_ms - clock_ms
	_advert.theme_type_variation = "Gold" if left_ms > 0 else ""
	_advert.text = "Advert"
	if left_ms > 0:
		_advert.text = "%d%% gold\n%s" % [boost.amount, Words.span(left_ms)]


func _show_wall(wall: SortiePlace) -> void:
	_wall.visible = not wall.dungeon.is_empty()
	if not _wall.visible:
		return
	for stage: SortieStage in _game.content.floor_stages(wall.dungeon, wall.floor):
		if stage.offset <= wall.offset:
			var boss := _game.content.monster(stage.monster).name
			_wall_words.text = "The %s holds floor %d" % [boss, wall.floor]


func _show_hit(damage: int) -> void:
	_fight.float_number(Words.amount(damage), Fight.MONSTER_FEET + Vector2(60, -140), Ui.TEXT)


func _place(title: String, part: Control, at: Vector2, width: float) -> void:
	part.name = title
	part.position = at
	part.custom_minimum_size.x = width
	add_child(part)
