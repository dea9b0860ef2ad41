class_name WarriorCard
extends Button
## One slot of the roster.

var _guild: Guild
var _slot: int
var _portrait: TextureRect
var _title: Label
var _meals: Label
var _doing: Label
var _health: ProgressBar
var _xp: ProgressBar


func _init(guild: Guild, slot: int) -> void:
	_guild = guild
	_slot = slot
	name = Guild.NAMES[slot]
	toggle_mode = true
	custom_minimum_size.y = 58
	var row := Ui.row(self, 6)
	Ui.inset(row, 7, 3)
	_portrait = Ui.picture(row, Guild.portrait(slot))
	var lines := Ui.grow(Ui.column(row, 0))
	var top := Ui.row(lines)
	_title = Ui.label(top)
	_title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_meals = Ui.label(top, "", Color.WHITE, 11)
	_doing = Ui.label(lines, "", Ui.FAINT, 12)
	_doing.clip_text = true
	var gauges := Ui.column(lines, 2)
	_health = Ui.gauge(gauges, Ui.GREEN, 5)
	_xp = Ui.gauge(gauges, Ui.BLUE, 4)
	_xp.name = "Xp"
	guild.while_shown(self, guild.game.polled, _refresh)


func _pressed() -> void:
	if _guild.game.snapshots[_slot] == null:
		_guild.recruit(_slot)
		_guild.commit()
	if _guild.game.snapshots[_slot]:
		_guild.slot = _slot


func _refresh() -> void:
	var warrior := _guild.game.snapshots[_slot]
	set_pressed_no_signal(_guild.slot == _slot)
	disabled = warrior == null and _guild.gold() < Guild.RECRUIT_GOLD[_slot]
	_portrait.modulate = Color.WHITE if warrior else Color(0, 0, 0, 0.5)
	for part: Control in [_meals, _health, _xp]:
		part.visible = warrior != null
	if warrior == null:
		_title.text = Guild.NAMES[_slot]
		_doing.text = "Recruit for %s gold" % Words.amount(Guild.RECRUIT_GOLD[_slot])
		return
	_title.text = "%s  ·  Lv %d" % [Guild.NAMES[_slot], warrior.level]
	_meals.text = Words.brief(warrior.meals) + (" meal" if warrior.meals == 1 else " meals")
	_meals.modulate = Ui.GREEN if warrior.meals > 0 else Ui.AMBER
	_doing.text = "At home"
	if warrior.rises_in_ms > 0:
		_doing.text = "Down for " + Words.span(warrior.rises_in_ms)
	elif warrior.quarry.dungeon:
		_doing.text = _guild.almanac.dungeon_name(warrior.quarry.dungeon)
	Ui.fill(_health, warrior.health, warrior.max_health)
	Ui.fill(_xp, warrior.xp if warrior.xp_to_next > 0 else 1, warrior.xp_to_next)
