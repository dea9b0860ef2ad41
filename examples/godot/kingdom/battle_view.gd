class_name BattleView
extends VBoxContainer
## The vignette, the battle panel and the enemy info, which all read the one quarry.

var _guild: Guild
var _vignette := Vignette.new()
var _place: Label
var _health: ProgressBar
var _warrior_facts: Label
var _enemy: Label
var _hp: ProgressBar
var _enemy_facts: Label


func _init(guild: Guild) -> void:
	_guild = guild
	add_theme_constant_override("separation", 10)
	add_child(_vignette)
	var panels := Ui.row(self)
	var battle := Ui.panel(panels, "Battle", true)
	_place = Ui.label(battle, "", Ui.INK, 17)
	_health = Ui.gauge(battle, Ui.GREEN)
	_warrior_facts = Ui.label(battle, "", Ui.FAINT, 13)
	var enemy := Ui.panel(panels, "Enemy", true)
	_enemy = Ui.label(enemy, "", Ui.INK, 17)
	_enemy.name = "Enemy"
	_hp = Ui.gauge(enemy, Ui.RED)
	_enemy_facts = Ui.label(enemy, "", Ui.FAINT, 13)
	for label: Label in [_place, _warrior_facts, _enemy, _enemy_facts]:
		label.clip_text = true

	_vignette.name = "Vignette"
	_vignette.quarry_shown.connect(_show_quarry)
	guild.selected.connect(_vignette.cut)
	guild.game.welcomed_back.connect(_vignette.cut.unbind(1))
	guild.game.polled.connect(_follow.unbind(1))
	guild.game.conquered.connect(_on_conquered)


func _follow() -> void:
	var warrior := _guild.warrior()
	_vignette.follow(warrior, Guild.COLORS[_guild.slot])
	Ui.fill(_health, warrior.health, warrior.max_health)
	var facts := [warrior.health, warrior.max_health, warrior.atk, WarriorCard.status_word(warrior)]
	_warrior_facts.text = "Health %d / %d  ·  ATK %d  ·  %s\n" % facts
	var buffs := PackedStringArray()
	if warrior.atk_buff.amount > 0:
		buffs.append("ATK %d%% for %s" % [warrior.atk_buff.amount, _time_left(warrior.atk_buff)])
	if warrior.loot_buff.amount > 0:
		buffs.append("Loot +%d for %s" % [warrior.loot_buff.amount, _time_left(warrior.loot_buff)])
	_warrior_facts.text += "  ·  ".join(buffs) if buffs else "No food at work"


func _time_left(buff: SortieBuff) -> String:
	return Ui.span(buff.ends_at_ms - _guild.warrior().clock_ms)


func _show_quarry() -> void:
	var quarry := _vignette.quarry
	Ui.fill(_hp, quarry.hp_left, quarry.max_hp)
	if quarry.dungeon.is_empty():
		_place.text = "At home"
		_enemy.text = "None"
		_enemy_facts.text = "Choose a dungeon.\n"
		return
	var content := _guild.game.content
	var dungeon := content.dungeon(quarry.dungeon)
	var monster := content.monster(quarry.monster)
	var stage := content.stage(quarry.stage)
	var drops := PackedStringArray()
	for item: String in monster.loot:
		drops.append(content.item(item).name)
	_place.text = "%s  ·  %d of %d" % [dungeon.name, quarry.offset + 1, dungeon.stage_count]
	_enemy.text = monster.name + ("  ·  " + quarry.element.capitalize() if quarry.element else "")
	var facts := [quarry.hp_left, quarry.max_hp, stage.atk, stage.gold, ", ".join(drops)]
	_enemy_facts.text = "HP %d / %d  ·  ATK %d  ·  %d gold\nDrops %s" % facts


func _on_conquered(slot: int, _dungeon: String) -> void:
	if slot == _guild.slot:
		_vignette.caption("Dungeon conquered!", Vector2(112, 36), Ui.GOLD)
