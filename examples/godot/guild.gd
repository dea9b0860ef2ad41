class_name Guild
extends Node
## What this game adds to a kingdom: names, recruiting, and which warrior the player is looking at.

signal selected
## Time to read long forecasts again. At every poll their figures would flicker.
signal reviewed

const NAMES: Array[String] = ["Knight", "Ranger", "Rogue", "Cleric", "Lancer", "Warden"]
const COLORS: Array[Color] = [
	Color("4f7fe0"),
	Color("4fae62"),
	Color("9a62d6"),
	Color("e8d9b0"),
	Color("e0604f"),
	Color("3fb8b0"),
]
const RECRUIT_GOLD: Array[int] = [0, 250, 3_000, 40_000, 400_000, 4_000_000]
const FIRST_GOLD := 100
const FIRST_MEALS := 12
const REVIEW_MS := 15_000
const HORIZON_MS := 30 * Words.DAY_MS

var game: SortieGame
var almanac: Almanac
var smith: Smith
var slot := 0:
	set(value):
		slot = value
		selected.emit()
		show_changes()

var _review_at_ms := 0
var _forecast: SortieForecast


static func portrait(of_slot: int) -> Texture2D:
	return Sprites.texture("warrior", COLORS[of_slot])


func _init(p_game: SortieGame) -> void:
	game = p_game
	almanac = Almanac.new(game.content)
	smith = Smith.new(game)
	game.polled.connect(_on_polled)


## Sets up a new game.
func found() -> void:
	var bread := almanac.meals[0].id
	recruit(0)
	game.kingdom.grant(FIRST_GOLD, [SortieStack.new(bread, FIRST_MEALS)])
	game.kingdom.provision(game.now_ms(), 0, bread, FIRST_MEALS)


func warrior() -> SortieSnapshot:
	return game.snapshots[slot]


## The warrior's next events. They stand until one of them comes, or the player acts.
func forecast() -> SortieForecast:
	if _forecast == null:
		_forecast = game.kingdom.forecast_within(slot, HORIZON_MS)
	return _forecast


## The slots that hold a warrior.
func members() -> Array[int]:
	var slots: Array[int] = []
	for at: int in Sortie.WARRIORS:
		if game.snapshots[at]:
			slots.append(at)
	return slots


func gold() -> int:
	return game.kingdom.summary().gold


## How many of each item are in the bag, by id.
func bag() -> Dictionary:
	return Almanac.counts(game.kingdom.bag())


func recruit(into_slot: int) -> void:
	var kingdom := game.kingdom
	var now := game.now_ms()
	if kingdom.spend(RECRUIT_GOLD[into_slot]) == Sortie.Status.OK:
		kingdom.recruit(now, into_slot, SortieRecruit.new())
		smith.outfit(into_slot)
		kingdom.set_advance(now, into_slot, true)
		kingdom.dispatch(now, into_slot, almanac.dungeons[0].id)


func collect() -> void:
	for member: int in members():
		game.kingdom.collect(game.now_ms(), member)
	commit()


## Saves what the player has just done, and shows it.
func commit() -> void:
	game.save()
	show_changes()


func show_changes() -> void:
	_review_at_ms = 0
	game.poll()


## Calls [param refresh] at each [param moment] while [param view] is on screen, and as it appears.
func while_shown(view: Control, moment: Signal, refresh: Callable) -> void:
	var if_shown := func(_report: SortieReport = null) -> void:
		if view.is_visible_in_tree() and warrior():
			refresh.call()
	moment.connect(if_shown)
	view.visibility_changed.connect(if_shown)


func _on_polled(report: SortieReport) -> void:
	var total := report.total
	var is_due := game.now_ms() >= _review_at_ms or total.levels + total.conquests > 0
	if is_due or total.falls + total.meals > 0:
		_forecast = null
	if is_due:
		_review_at_ms = game.now_ms() + REVIEW_MS
		reviewed.emit()
