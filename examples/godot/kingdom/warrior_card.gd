class_name WarriorCard
extends Button
## One slot of the roster.

var _guild: Guild
var _slot: int
var _portrait := TextureRect.new()
var _title: Label
var _doing: Label
var _health: ProgressBar


static func status_word(warrior: SortieSnapshot) -> String:
	return str(Sortie.WarriorStatus.find_key(warrior.status)).capitalize()


func _init(guild: Guild, slot: int) -> void:
	_guild = guild
	_slot = slot
	name = Guild.NAMES[slot]
	toggle_mode = true
	custom_minimum_size.y = 57
	var row := Ui.row(self, 8)
	row.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT, Control.PRESET_MODE_MINSIZE, 6)
	_portrait.texture = Guild.portrait(slot)
	_portrait.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	_portrait.custom_minimum_size.x = 34
	row.add_child(_portrait)
	var lines := Ui.grow(Ui.column(row, 0))
	_title = Ui.label(lines)
	_doing = Ui.label(lines, "", Ui.FAINT, 12)
	_doing.clip_text = true
	_health = Ui.gauge(lines, Ui.GREEN, 5)
	guild.game.polled.connect(_refresh.unbind(1))


func _pressed() -> void:
	if _guild.game.snapshots[_slot]:
		_guild.slot = _slot
	else:
		_guild.recruit(_slot)


func _refresh() -> void:
	var warrior := _guild.game.snapshots[_slot]
	set_pressed_no_signal(_guild.slot == _slot)
	disabled = warrior == null and _guild.game.kingdom.summary().gold < Guild.RECRUIT_GOLD
	_portrait.modulate = Color.WHITE if warrior else Color(0, 0, 0, 0.5)
	_health.visible = warrior != null
	if warrior == null:
		_title.text = Guild.NAMES[_slot]
		_doing.text = "Recruit for %d gold" % Guild.RECRUIT_GOLD
		return
	_title.text = "%s  ·  Lv %d" % [Guild.NAMES[_slot], warrior.level]
	_doing.text = status_word(warrior)
	if warrior.rises_in_ms > 0:
		_doing.text += " for " + Ui.span(warrior.rises_in_ms)
	elif warrior.quarry.dungeon:
		_doing.text += " · " + _guild.game.content.dungeon(warrior.quarry.dungeon).name
	Ui.fill(_health, warrior.health, warrior.max_health)
