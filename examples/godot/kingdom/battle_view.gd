class_name BattleView
extends VBoxContainer
## The vignette, the battle panel and the enemy info, which all read the one quarry.

var _guild: Guild
var _vignette := Vignette.new()
var _place: Label
var _who: Label
var _health: ProgressBar
var _warrior_facts: Label
var _xp: ProgressBar
var _xp_facts: Label
var _gear: Label
var _buffs: Label
var _enemy: Label
var _hp: ProgressBar
var _enemy_facts: Label
var _loot := HFlowContainer.new()
var _loot_of := ""


func _init(guild: Guild) -> void:
	_guild = guild
	add_theme_constant_override("separation", 10)
	add_child(_vignette)
	_place = _overlay(8, Color.WHITE, 20)
	_buffs = _overlay(36, Ui.GREEN, 15)
	var panels := Ui.row(self)
	panels.custom_minimum_size.y = 150
	var his := _panel(panels)
	_who = Ui.label(his, "", Ui.INK, 17)
	_health = Ui.gauge(his, Ui.GREEN)
	_warrior_facts = Ui.label(his, "", Ui.FAINT, 13)
	_xp = Ui.gauge(his, Ui.BLUE)
	_xp_facts = Ui.label(his, "", Ui.FAINT, 13)
	_gear = Ui.label(his, "", Ui.INK, 13)
	var its := _panel(panels)
	_enemy = Ui.label(its, "", Ui.INK, 17)
	_enemy.name = "Enemy"
	_hp = Ui.gauge(its, Ui.RED)
	_enemy_facts = Ui.label(its, "", Ui.FAINT, 13)
	its.add_child(_loot)
	_loot.add_theme_constant_override("h_separation", 14)
	_loot.name = "Loot"
	_loot.add_theme_constant_override("v_separation", 0)
	for label: Label in [_who, _warrior_facts, _xp_facts, _gear, _enemy, _enemy_facts]:
		label.clip_text = true

	_vignette.name = "Vignette"
	_vignette.quarry_shown.connect(_show_quarry)
	guild.selected.connect(_vignette.cut)
	guild.game.welcomed_back.connect(_vignette.cut.unbind(1))
	guild.game.polled.connect(_follow.unbind(1))
	guild.game.conquered.connect(_on_conquered)
	guild.game.levels_gained.connect(_on_levels_gained)
	guild.game.last_meal_eaten.connect(_announce.bind("His last meal", 44, Ui.AMBER))
	visibility_changed.connect(_vignette.cut)
	visibility_changed.connect(guild.show_changes, CONNECT_DEFERRED)


func _overlay(top: int, color: Color, font_size: int) -> Label:
	var label := Ui.label(_vignette, "", color, font_size)
	label.position = Vector2(14, top)
	label.add_theme_constant_override("outline_size", 7)
	label.add_theme_color_override("font_outline_color", Sprites.OUTLINE)
	return label


func _panel(parent: Node) -> Control:
	var frame := PanelContainer.new()
	parent.add_child(Ui.grow(frame))
	return Ui.column(frame, 4)


func _follow() -> void:
	var warrior := _guild.warrior()
	_vignette.follow(warrior, Guild.COLORS[_guild.slot])
	var status := str(Sortie.WarriorStatus.find_key(warrior.status)).capitalize()
	_who.text = "%s  ·  Level %d  ·  %s" % [Guild.NAMES[_guild.slot], warrior.level, status]
	Ui.fill(_health, warrior.health, warrior.max_health)
	var health := [warrior.health, warrior.max_health, warrior.atk].map(Words.amount)
	_warrior_facts.text = "Health %s / %s  ·  ATK %s" % health
	Ui.fill(_xp, warrior.xp if warrior.xp_to_next > 0 else 1, warrior.xp_to_next)
	_xp_facts.text = "XP %s / %s" % [Words.amount(warrior.xp), Words.amount(warrior.xp_to_next)]
	if warrior.xp_to_next == 0:
		_xp_facts.text = "He has nothing left to learn"
	var weapon := _guild.smith.owned(_guild.slot, Smith.Rack.WEAPON)
	var armour := _guild.smith.owned(_guild.slot, Smith.Rack.ARMOUR)
	_gear.text = (
		"%s  ·  %s" % ["On an operation" if warrior.in_operation else weapon.name, armour.name]
	)
	var buffs: Dictionary = {
		Sortie.Effect.WARRIOR_ATK: warrior.atk_buff,
		Sortie.Effect.LOOT_BONUS: warrior.loot_buff,
		Sortie.Effect.WARRIOR_GOLD: warrior.gold_buff,
		Sortie.Effect.WARRIOR_XP: warrior.xp_buff,
	}
	var running := PackedStringArray()
	for effect: Sortie.Effect in buffs:
		var buff: SortieBuff = buffs[effect]
		if buff.amount > 0:
			running.append("%s for %s" % [Words.boost(effect, buff.amount), _time_left(buff)])
	_buffs.text = "  ·  ".join(running)


func _time_left(buff: SortieBuff) -> String:
	return Words.span(buff.ends_at_ms - _guild.warrior().clock_ms)


func _show_quarry() -> void:
	var quarry := _vignette.view.quarry
	Ui.fill(_hp, quarry.hp_left, quarry.max_hp)
	if quarry.monster != _loot_of:
		_show_loot(quarry.monster)
	if quarry.dungeon.is_empty():
		_place.text = "At home"
		_enemy.text = "No enemy"
		_enemy_facts.text = "Choose a dungeon."
		return
	var content := _guild.game.content
	var dungeon := content.dungeon(quarry.dungeon)
	var rows := content.floor_stages(quarry.dungeon, quarry.floor)
	var stage := rows[0]
	for row: SortieStage in rows:
		stage = row if row.offset <= quarry.offset else stage
	_place.text = "%s  ·  %d of %d" % [dungeon.name, quarry.offset + 1, quarry.floor_length]
	_place.text += "  ·  floor %d" % quarry.floor if dungeon.floors > 1 else ""
	_enemy.text = content.monster(quarry.monster).name
	_enemy.text += "  ·  " + quarry.element.capitalize() if quarry.element else ""
	var facts := [quarry.hp_left, stage.atk, stage.gold, stage.xp].map(Words.brief)
	_enemy_facts.text = "HP %s  ·  ATK %s  ·  %s gold  ·  %s XP" % facts


func _show_loot(monster: String) -> void:
	var almanac := _guild.almanac
	_loot_of = monster
	Ui.empty(_loot)
	for row: SortieDropRow in almanac.loot(monster):
		var cell := Ui.row(_loot, 4)
		Ui.label(cell, almanac.item_name(row.item), almanac.item_color(row.item), 12)
		Ui.label(cell, Words.odds(Almanac.chance(row)), Ui.FAINT, 12)


func _on_conquered(slot: int, dungeon: String) -> void:
	_announce(slot, _guild.almanac.dungeon_name(dungeon) + " conquered!", 36, Ui.GOLD)


func _on_levels_gained(slot: int, _levels: int) -> void:
	_announce(slot, "Level %d!" % _guild.game.snapshots[slot].level, 48, Ui.BLUE)


func _announce(slot: int, words: String, y: int, color: Color) -> void:
	if slot == _guild.slot:
		_vignette.caption(words, Vector2(112, y), color)
