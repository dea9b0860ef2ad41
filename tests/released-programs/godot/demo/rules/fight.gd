extends RefCounted
## A small simulated fight, in which the self-care loop keeps the player alive.
##
## [method _run_loop] is what a game writes. The rest stands in for the game.

## Something has happened. [param who] is "player", "enemy", "effect" or "loop".
signal noted(who: String, what: String)

const Kind := Sortie.SelfCareStepKind
const Spell := Sortie.SelfCareSpell
const Potion := Sortie.SelfCarePotion
const Caster := Sortie.SelfCareCaster

const SEED := 27
const TICK_MS := 50
const FIGHT_MS := 60_000
const ALL_REAGENTS := 127
const FIRST_POTION_ITEM := 100
# By spell: Cure, Heal, Greater Heal, Reactive Armor, Reflect.
const CAST_MS: Array[int] = [750, 500, 1250, 500, 1500]
const MANA_COST: Array[int] = [6, 4, 11, 4, 14]

var player := SortieSelfCareObservation.new()
## By [enum Sortie.SelfCarePotion].
var potions: Array[int] = [1, 3, 1, 1, 1, 1]
var loop_is_on := true
var look_ups := 0

var _care: SortieSelfCare
# Two generators, so that the enemy rolls the same whatever the loop does.
var _enemy_dice := Dice.new(SEED)
var _own_dice := Dice.new(SEED + 1)
var _spell := 0
var _cast_ends_ms := 0
var _cursor_ends_ms := 0
var _bandage_ends_ms := 0
var _paralysis_ends_ms := 0
var _next_attack_ms := 5000


## Park and Miller's generator.
class Dice:
	var _state: int

	func _init(state: int) -> void:
		_state = state

	func roll(least: int, most: int) -> int:
		_state = _state * 48271 % 2147483647
		return least + _state % (most - least + 1)


func _init() -> void:
	var config := SortieSelfCareConfig.default()
	config.set_value("use_light_heal", 0)
	_care = SortieSelfCare.init(config)
	player.health = 120
	player.max_health = 120
	player.mana = 100
	player.stamina = 60
	player.strength = 100
	player.dexterity = 80
	player.bandages = 3
	player.pouches = 2
	player.has_healing_skill = true


func is_over() -> bool:
	return player.now_ms >= FIGHT_MS or player.health == 0


func tick() -> void:
	_pass_time()
	_play_player()
	_play_enemy()
	if loop_is_on and player.health > 0:
		_run_loop()
	if is_over():
		noted.emit("player", "survives" if player.health > 0 else "dies")


# Once a frame. `player` is kept up to date, so each step sees the last one's effect.
func _run_loop() -> void:
	var step := _care.step(player)
	while step and not step.yields:
		if step.needs_answer:
			_care.answer(_look_up(step))
		else:
			_carry_out(step)
		step = _care.step(player)


# He owns one weapon of every kind, numbered as its graphic.
func _look_up(step: SortieSelfCareStep) -> int:
	look_ups += 1
	match step.kind:
		Kind.LOOK_UP_REAGENTS:
			return ALL_REAGENTS
		Kind.LOOK_UP_POTION:
			return FIRST_POTION_ITEM + step.subject if potions[step.subject] > 0 else 0
		Kind.LOOK_UP_WEAPON:
			return step.graphic
		Kind.LOOK_UP_USABLE, Kind.LOOK_UP_IN_PACK:
			return 1
	return 0


func _carry_out(step: SortieSelfCareStep) -> void:
	match step.kind:
		Kind.USE_POUCH:
			player.pouches -= 1
			player.paralysed = false
		Kind.DRINK:
			_drink(step.subject)
		Kind.BANDAGE:
			player.bandages -= 1
			player.bandaging = true
			_bandage_ends_ms = player.now_ms + _own_dice.roll(10_000, 15_000)
		Kind.CAST:
			player.caster = Caster.LOOP
			_spell = step.subject
			_cast_ends_ms = player.now_ms + CAST_MS[_spell]
		Kind.INTERRUPT:
			player.caster = Caster.NOBODY
		Kind.DROP_CURSOR:
			player.holding_cursor = false
		Kind.EQUIP:
			player.hands[0] = SortieSelfCareWeapon.new(step.item, step.item)
		Kind.JOURNAL:
			return
	var subject := SortieSelfCare.subject_name(step.kind, step.subject)
	noted.emit("loop", (SortieSelfCare.kind_name(step.kind) + " " + subject).strip_edges())


func _drink(potion: int) -> void:
	potions[potion] -= 1
	match potion:
		Potion.CURE:
			player.poisoned = false
		Potion.HEAL:
			_heal(20, 30)
			player.heal_potion_cooldown_ms = 10_000
		Potion.REFRESH:
			player.stamina = 60
		Potion.STRENGTH:
			player.strength += 20
		Potion.AGILITY:
			player.dexterity += 20
		Potion.RESIST:
			player.has_resist = true


func _heal(least: int, most: int) -> void:
	player.health = mini(player.health + _own_dice.roll(least, most), player.max_health)


func _hurt(damage: int, cause: String) -> void:
	player.health = maxi(player.health - damage, 0)
	noted.emit("enemy", cause)


func _pass_time() -> void:
	player.now_ms += TICK_MS
	var now := player.now_ms
	player.heal_potion_cooldown_ms = maxi(player.heal_potion_cooldown_ms - TICK_MS, 0)
	for slot: int in player.swing_ms.size():
		player.swing_ms[slot] = maxi(player.swing_ms[slot] - TICK_MS, 0)
	if now % 2000 == 0:
		player.mana += 1
	if now >= _paralysis_ends_ms:
		player.paralysed = false
	if player.bandaging and now >= _bandage_ends_ms:
		player.bandaging = false
		if player.poisoned:
			player.poisoned = false
		else:
			_heal(30, 45)
		noted.emit("effect", "bandage")
	if player.caster == Caster.LOOP and now >= _cast_ends_ms:
		player.caster = Caster.NOBODY
		_finish_spell()


func _finish_spell() -> void:
	player.mana = maxi(player.mana - MANA_COST[_spell], 0)
	match _spell:
		Spell.CURE:
			player.poisoned = false
		Spell.HEAL:
			_heal(8, 12)
		Spell.GREATER_HEAL:
			_heal(40, 50)
		Spell.REACTIVE_ARMOR:
			player.has_reactive_armor = true
		Spell.MAGIC_REFLECT:
			player.has_magic_reflect = true
	noted.emit("effect", SortieSelfCare.subject_name(Kind.CAST, _spell))


# He casts at the enemy, holds the cursor for a second, releases it and swings.
func _play_player() -> void:
	var now := player.now_ms
	var is_free := not player.paralysed and player.caster == Caster.NOBODY
	if player.holding_cursor and now >= _cursor_ends_ms:
		player.holding_cursor = false
		player.stamina = maxi(player.stamina - 15, 0)
		player.swing_ms[0] = 1500
		player.swing_ms[3] = 3000
		noted.emit("player", "releases and swings")
	elif player.caster == Caster.PLAYER and now >= _cast_ends_ms:
		player.caster = Caster.NOBODY
		player.holding_cursor = true
		_cursor_ends_ms = now + 1000
		noted.emit("player", "holds the cursor")
	elif now >= _next_attack_ms and player.mana >= 9 and is_free:
		player.mana -= 9
		player.caster = Caster.PLAYER
		_cast_ends_ms = now + 1750
		_next_attack_ms = now + 12_000
		noted.emit("player", "casts")


func _play_enemy() -> void:
	if player.poisoned and player.now_ms % 1000 == 0:
		_hurt(3, "poison burns")
	if player.now_ms % 2000 != 0:
		return
	var move := _enemy_dice.roll(0, 9)
	var damage := _enemy_dice.roll(10, 24)
	if move == 0:
		player.paralysed = true
		_paralysis_ends_ms = player.now_ms + 3000
		noted.emit("enemy", "paralyses")
	elif move == 1:
		player.poisoned = true
		noted.emit("enemy", "poisons")
	elif move == 2 and player.has_magic_reflect:
		player.has_magic_reflect = false
		noted.emit("enemy", "is reflected")
	else:
		_hurt(damage - 2 if player.has_reactive_armor else damage, "hits")
