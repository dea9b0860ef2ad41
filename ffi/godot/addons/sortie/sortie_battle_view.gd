class_name SortieBattleView
extends RefCounted
## What a battle vignette shows for one warrior.
##
## The picture, the panel and the enemy's details all read its one [member quarry]. It only
## watches, and decides nothing.

## A hit frame, with the hp lost since the last one: an amount to show. It never moves the gauge.
signal hit(damage: int)

## How to draw a warrior or a monster.
enum Pose {
	ABSENT = 0,  ## Not on screen.
	STANDING = 1,  ## On his feet, and not fighting.
	FIGHTING = 2,  ## Trading blows. Patrols are fights too.
	FALLEN = 3,  ## A warrior who waits to rise, or a monster that is dying.
}

const _IN_A_FIGHT: Array[Sortie.WarriorStatus] = [
	Sortie.WarriorStatus.PATROLLING, Sortie.WarriorStatus.RETRYING, Sortie.WarriorStatus.ADVANCING
]

## How long a slain monster stays on screen.
var dying_s := 0.5
## The time between hit frames.
var hit_s := 1.0
## The monster on screen. After a kill it is the dying one, though the snapshot names the next.
var quarry := SortieQuarry.new()
## The hp of the monster on screen, from 0 to 1.
var gauge: float:
	get:
		return Sortie.amount_ratio(quarry.hp_left, quarry.max_hp)
## The warrior's health, from 0 to 1.
var health_gauge: float:
	get:
		return Sortie.amount_ratio(_latest.health, _latest.max_health) if _latest else 0.0
## What is left of the stage's time limit, from 0 to 1. It is 0 if there is none.
var time_gauge: float:
	get:
		return float(quarry.limit_left_ms) / quarry.limit_ms if quarry.limit_ms > 0 else 0.0
## The whole seconds to show over a fallen warrior; 0 while he stands.
var rises_in_s: int:
	get:
		return ceili(_latest.rises_in_ms / 1000.0) if _latest else 0
## How to draw the warrior. He stands during a pause.
var warrior_pose: Pose:
	get:
		return _pose_of(_latest) if _latest else Pose.ABSENT
## How to draw the monster. It stands during a pause. There is none while the warrior is down or
## has no fight.
var monster_pose: Pose:
	get:
		if _is_dying:
			return Pose.FALLEN
		return warrior_pose if _latest and _latest.status in _IN_A_FIGHT else Pose.ABSENT

var _latest: SortieSnapshot
var _is_dying := false
var _dying_left_s := 0.0
var _since_hit_s := 0.0
var _unshown_damage := 0


## Call with each poll's snapshot. Pass null for an empty slot, and before another warrior's.
func observe(snapshot: SortieSnapshot) -> void:
	var before := _latest
	var was_facing := monster_pose in [Pose.STANDING, Pose.FIGHTING]
	_latest = snapshot
	if not _continues(snapshot, before) or snapshot.quarry.dungeon != before.quarry.dungeon:
		_show_latest()
	elif was_facing and _has_slain(snapshot, before):
		var last_blow := Sortie.amount_add(_unshown_damage, quarry.hp_left)
		quarry = _slain(quarry)
		_is_dying = true
		_dying_left_s = dying_s
		_unshown_damage = 0
		hit.emit(last_blow)
	elif was_facing and _is_same_fight(snapshot, before):
		var lost := Sortie.amount_subtract(quarry.hp_left, snapshot.quarry.hp_left)
		_unshown_damage = Sortie.amount_add(_unshown_damage, lost)
		quarry = snapshot.quarry
	elif not _is_dying:
		_show_latest()


## Call every frame, with the time since the last one.
func animate(elapsed_s: float) -> void:
	if not elapsed_s > 0.0:
		return
	if _is_dying:
		_dying_left_s -= elapsed_s
		if _dying_left_s <= 0.0:
			_show_latest()
		return
	_since_hit_s += elapsed_s
	if _since_hit_s >= hit_s and _unshown_damage > 0:
		var damage := _unshown_damage
		_since_hit_s = 0.0
		_unshown_damage = 0
		hit.emit(damage)


# False if the slot has changed hands since the earlier snapshot.
static func _continues(later: SortieSnapshot, earlier: SortieSnapshot) -> bool:
	if later == null or earlier == null:
		return false
	return (
		later.tag == earlier.tag and later.kills >= earlier.kills and later.falls >= earlier.falls
	)


# Kills after a time-out are of other monsters.
static func _has_slain(later: SortieSnapshot, earlier: SortieSnapshot) -> bool:
	var has_timed_out := earlier.quarry.limit_ms > 0 and later.timeouts > earlier.timeouts
	return later.kills > earlier.kills and not has_timed_out


static func _is_same_fight(later: SortieSnapshot, earlier: SortieSnapshot) -> bool:
	return (
		later.falls == earlier.falls
		and later.timeouts == earlier.timeouts
		and later.quarry.floor == earlier.quarry.floor
		and later.quarry.offset == earlier.quarry.offset
	)


static func _pose_of(warrior: SortieSnapshot) -> Pose:
	if warrior.status == Sortie.WarriorStatus.DOWN:
		return Pose.FALLEN
	var is_fighting := warrior.status in _IN_A_FIGHT and warrior.quarry.pause_left_ms == 0
	return Pose.FIGHTING if is_fighting else Pose.STANDING


# A copy, since the host may still hold the snapshot that the monster came from.
static func _slain(monster: SortieQuarry) -> SortieQuarry:
	var slain := SortieQuarry.new()._view(monster._bytes, monster._at)
	slain.hp_left = 0
	return slain


func _show_latest() -> void:
	quarry = _latest.quarry if _latest else SortieQuarry.new()
	_is_dying = false
	_since_hit_s = 0.0
	_unshown_damage = 0
