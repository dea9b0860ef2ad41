class_name DungeonList
extends PanelContainer
## Where a warrior can go and what an hour there pays, or why he cannot; and his standing order.

var _guild: Guild
var _rows: Array[Row] = []
var _advance := CheckButton.new()
var _recall: Button


class Row:
	extends Button
	var dungeon: SortieDungeon
	var title: Label
	var cleared: Label
	var note: Label

	func _init(p_dungeon: SortieDungeon) -> void:
		dungeon = p_dungeon
		name = dungeon.id.to_pascal_case()
		toggle_mode = true
		custom_minimum_size.y = 43
		var lines := Ui.column(self, -2)
		Ui.inset(lines, 8, 3)
		var top := Ui.row(lines)
		title = Ui.label(top, dungeon.name)
		title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		cleared = Ui.label(top, "", Color.WHITE, 12)
		note = Ui.label(lines, "", Ui.FAINT, 11)
		note.name = "Note"
		note.clip_text = true


func _init(guild: Guild) -> void:
	_guild = guild
	var column := Ui.column(self, 5)
	var tabs := Ui.row(column, 5)
	var group := ButtonGroup.new()
	var list := Ui.grow(Ui.column(Ui.scroll(column), 3))
	for dungeon: SortieDungeon in guild.almanac.dungeons:
		var row := Row.new(dungeon)
		row.pressed.connect(_dispatch.bind(dungeon.id))
		list.add_child(row)
		_rows.append(row)
	for side: bool in [true, false]:
		var tab := Ui.toggle(tabs, "Side" if side else "Main", _show_rows.bind(side))
		tabs.move_child(tab, 0)
		tab.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		tab.button_group = group
		tab.button_pressed = true
	_recall = Ui.button(tabs, "Call home", _on_recall)
	_advance.text = "Standing order: move on"
	_advance.tooltip_text = "After a main dungeon's last fight, he enters the next if it admits him."
	_advance.toggled.connect(_set_advance)
	column.add_child(_advance)
	guild.while_shown(self, guild.reviewed, _refresh)
	guild.game.killed.connect(_on_killed)


func _show_rows(is_on: bool, side: bool) -> void:
	for row: Row in _rows:
		if row.dungeon.side == side:
			row.visible = is_on


func _dispatch(dungeon: String) -> void:
	_guild.game.kingdom.dispatch(_guild.game.now_ms(), _guild.slot, dungeon)
	_guild.commit()


func _on_recall() -> void:
	var game := _guild.game
	if _guild.warrior().in_operation:
		game.kingdom.return_to_hub(game.now_ms(), _guild.slot)
	else:
		game.kingdom.recall(game.now_ms(), _guild.slot)
	_guild.commit()


func _set_advance(is_on: bool) -> void:
	_guild.game.kingdom.set_advance(_guild.game.now_ms(), _guild.slot, is_on)
	_guild.commit()


func _on_killed(slot: int, _kills: int) -> void:
	if slot == _guild.slot:
		for row: Row in _rows:
			_show_progress(row)


func _refresh() -> void:
	var warrior := _guild.warrior()
	_advance.set_pressed_no_signal(warrior.advances)
	_recall.disabled = warrior.quarry.dungeon.is_empty()
	# Under the standing order he would soon leave an early dungeon, and all would pay the same.
	var staying := Rehearsal.of(_guild.game.kingdom)
	staying.set_advance(warrior.clock_ms, _guild.slot, false)
	for row: Row in _rows:
		_show_progress(row)
		if not row.disabled:
			_show_yield(row, staying.forecast_yield(_guild.slot, row.dungeon.id, Words.HOUR_MS))


func _show_progress(row: Row) -> void:
	var warrior := _guild.warrior()
	var progress := _guild.game.kingdom.progress(_guild.slot, row.dungeon.id)
	var is_closed := progress.closed != Sortie.Status.OK
	var is_here := warrior.quarry.dungeon == row.dungeon.id
	row.set_pressed_no_signal(is_here)
	row.disabled = is_closed or (warrior.in_operation and not is_here)
	row.title.modulate = Color(1, 1, 1, 0.5) if row.disabled else Ui.GOLD if is_here else Ui.INK
	row.cleared.text = "" if is_closed else "%d / %d" % [progress.cleared, progress.stage_count]
	row.cleared.modulate = Ui.GREEN if progress.conquered else Ui.FAINT
	if is_closed:
		row.note.text = _why_closed(progress)
	elif row.disabled:
		row.note.text = "Not during an operation"


func _why_closed(progress: SortieDungeonProgress) -> String:
	var needs := PackedStringArray()
	if progress.needs_dungeon:
		needs.append(_guild.almanac.dungeon_name(progress.needs_dungeon))
	if progress.needs_level > 0:
		needs.append("level %d" % progress.needs_level)
	return ("Conquer " if progress.needs_dungeon else "Reach ") + ", reach ".join(needs)


func _show_yield(row: Row, hour: SortieTally) -> void:
	row.note.text = "An hour: %s gold" % Words.brief(hour.gold)
	if hour.xp > 0:
		row.note.text += ", %s XP" % Words.brief(hour.xp)
	if hour.falls > 0:
		row.note.text += ", " + Words.count(hour.falls, "fall")
