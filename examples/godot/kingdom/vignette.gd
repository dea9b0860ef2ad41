class_name Vignette
extends Stage
## Draws a [SortieBattleView]. Nothing here decides anything.

## [member view] has another quarry, or another reading of its gauge.
signal quarry_shown

const WARRIOR_AT := Vector2(84, FLOOR)
const MONSTER_AT := Vector2(140, FLOOR)
const OVERHEAD := Vector2(0, -38)
const FLASH := Color(1.7, 1.5, 1.4)
const BLOW_S := 0.3
const FIGHTING := SortieBattleView.Pose.FIGHTING
const FALLEN := SortieBattleView.Pose.FALLEN

## The panels beside the picture show its quarry too.
var view := SortieBattleView.new()

var _warrior: SortieSnapshot
var _color := Color.WHITE
var _shown: SortieQuarry
var _entered_at_s := 0.0
# When he last struck, and when the monster last did.
var _his_blow_s := -INF
var _its_blow_s := -INF
var _unshown_wounds := 0


func _init() -> void:
	super()
	view.hit_s = 1.6
	view.hit.connect(_on_hit)


func _process(delta: float) -> void:
	super(delta)
	view.animate(delta)
	_note_quarry()
	var is_its_turn := _its_blow_s < _his_blow_s and time_s - _his_blow_s >= view.hit_s / 2
	if is_its_turn and view.monster_pose == FIGHTING and _unshown_wounds > 0:
		_its_blow_s = time_s
		_show_number(_unshown_wounds, WARRIOR_AT, Ui.RED)
		_unshown_wounds = 0


## Shows another warrior, or the same one after an absence, with no transition.
func cut() -> void:
	view.observe(null)
	_warrior = null
	_unshown_wounds = 0


func follow(snapshot: SortieSnapshot, color: Color) -> void:
	if _warrior and snapshot.health > 0:
		var wounds := Sortie.amount_subtract(_warrior.health, snapshot.health)
		_unshown_wounds = Sortie.amount_add(_unshown_wounds, wounds)
	else:
		_unshown_wounds = 0
	_warrior = snapshot
	_color = color
	view.observe(snapshot)
	_note_quarry()


func _note_quarry() -> void:
	if view.quarry == _shown:
		return
	if _shown == null or view.quarry.stage != _shown.stage:
		_entered_at_s = time_s
	_shown = view.quarry
	quarry_shown.emit()


func _on_hit(damage: int) -> void:
	_his_blow_s = time_s
	_show_number(damage, MONSTER_AT, Ui.GOLD)


func _show_number(number: int, foot: Vector2, color: Color) -> void:
	caption(Words.amount(number), foot + OVERHEAD + Vector2.UP * 5, color)


# From 0 to 1 and back, during a blow that started then.
func _lunge(start_s: float) -> float:
	var progress := (time_s - start_s) / BLOW_S
	return sin(progress * PI) if progress < 1.0 else 0.0


func _paint() -> void:
	if _warrior == null:
		return
	var quarry := view.quarry
	var his := _lunge(_his_blow_s)
	var its := _lunge(_its_blow_s)
	backdrop(quarry.dungeon)
	if view.monster_pose != SortieBattleView.Pose.ABSENT:
		var arrival := minf((time_s - _entered_at_s) * 4, 1.0)
		var tint := Color(Color.WHITE.lerp(FLASH, his), arrival)
		if view.monster_pose == FALLEN:
			tint = Color(FLASH, maxf(1.0 - (time_s - _his_blow_s) / view.dying_s, 0.0))
		var shift := Vector2.RIGHT * ((1.0 - arrival) * 30 + his * 3 - its * 20)
		figure(Sprites.monster(quarry.monster, quarry.element), MONSTER_AT + shift, tint)
		gauge(MONSTER_AT + OVERHEAD, view.gauge, Ui.RED)
	if view.warrior_pose == FALLEN:
		fallen(_color, WARRIOR_AT)
		text("Rises in %d s" % view.rises_in_s, WARRIOR_AT + Vector2.UP * 26)
	else:
		warrior(_color, WARRIOR_AT + Vector2.RIGHT * his * 20, his, Color.WHITE.lerp(FLASH, its))
		gauge(WARRIOR_AT + OVERHEAD, view.health_gauge, Ui.GREEN)
