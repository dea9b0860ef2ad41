extends Control
# The picture of the fight: the room, the heroes, the monster, and the numbers that fly off it.

const Art := preload("../art.gd")
const Ui := preload("../ui.gd")
const Pose := SortieBattleView.Pose
const MONSTER_FEET := Vector2(400, 306)
const TINTS: Array[Color] = [
	Color.WHITE, Color(0.9, 1.05, 1.1), Color(1.25, 1.0, 0.8), Color(1.15, 0.85, 1.0)
]

var heroes: Array[Texture2D] = []

var _view: SortieBattleView
# Held, since drawing does not keep a texture alive.
var _monster: Texture2D
var _floor := 0
var _time_s := 0.0
# Each of these falls from 1 to 0.
var _climb := 0.0
var _flinch := 0.0
var _life := 1.0


func _init(view: SortieBattleView) -> void:
	_view = view
	_view.dying_s = 0.3
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_FULL_RECT)


func _process(delta: float) -> void:
	_view.animate(delta)
	_time_s += delta
	_climb = 1.0 if _view.quarry.floor == _floor + 1 and _floor > 0 else _climb
	_floor = _view.quarry.floor
	_climb = move_toward(_climb, 0.0, delta * 2.5)
	_flinch = move_toward(_flinch, 0.0, delta * 5.0)
	var is_dying := _view.monster_pose == Pose.FALLEN
	_life = move_toward(_life, 0.0, delta / _view.dying_s) if is_dying else 1.0
	queue_redraw()


func _draw() -> void:
	var drop := ease(_climb, -2.0) * size.y
	var tint := TINTS[floori(maxi(_floor - 1, 0) / 5.0) % TINTS.size()]
	for top: float in [-drop, size.y - drop]:
		draw_texture_rect(Art.ROOM, Rect2(Vector2(0, top), size), false, tint)
	# The newest heroes stand in front, in rows of four.
	for index: int in heroes.size():
		var place := heroes.size() - 1 - index
		var line := floori(place / 4.0)
		var feet := Vector2(226 - place % 4 * 60 + line % 2 * 30, 324 - line * 22)
		var hop := absf(sin(_time_s * PI + index)) * 4.0
		_draw_figure(heroes[index], feet, Vector2(_flinch * 8.0, -hop), 72 - line * 4, Color.WHITE)
	if _view.monster_pose != Pose.ABSENT:
		_monster = Art.monster(_view.quarry.monster)
		var side := (200.0 if _view.quarry.limit_ms > 0 else 160.0) * (0.6 + 0.4 * _life)
		var colour := Color(Color.WHITE.lerp(Ui.DANGER, _flinch * 0.6), _life)
		var sway := Vector2(_flinch * 10.0, -absf(sin(_time_s * 2.0)) * 4.0)
		_draw_figure(_monster, MONSTER_FEET, sway, side, colour)


func float_number(text: String, at: Vector2, colour: Color) -> void:
	var number := Ui.caption(24, colour)
	number.text = text
	add_child(number)
	number.position = at - number.get_minimum_size() / 2.0
	number.position.x = clampf(number.position.x, 0.0, size.x - number.get_minimum_size().x)
	var flight := number.create_tween()
	flight.tween_property(number, "position:y", number.position.y - 50.0, 0.7)
	flight.parallel().tween_property(number, "modulate:a", 0.0, 0.3).set_delay(0.4)
	flight.tween_callback(number.queue_free)
	_flinch = 1.0


func _draw_figure(art: Texture2D, feet: Vector2, sway: Vector2, side: float, tint: Color) -> void:
	draw_set_transform(feet, 0.0, Vector2(1.0, 0.22))
	draw_circle(Vector2.ZERO, side * 0.33, Color(Ui.INK, 0.45 * tint.a))
	draw_set_transform(feet + sway)
	draw_texture_rect(art, Rect2(-side / 2.0, -side * 0.96, side, side), false, tint)
