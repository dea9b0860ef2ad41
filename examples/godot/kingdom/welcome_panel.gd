class_name WelcomePanel
extends PanelContainer
## What happened while the player was away. It comes back after a restart until he has closed it.

var _guild: Guild
var _away: Label
var _table := GridContainer.new()
var _loot: Label


func _init(guild: Guild) -> void:
	_guild = guild
	name = "Welcome"
	hide()
	add_theme_stylebox_override("panel", Ui.box(Color(0.03, 0.03, 0.07, 0.8), 0, 0))
	var centre := CenterContainer.new()
	add_child(centre)
	var panel := Ui.panel(centre, "Welcome back")
	panel.custom_minimum_size.x = 560
	panel.add_theme_constant_override("separation", 12)
	_away = Ui.label(panel, "", Ui.GOLD, 26)
	_table.columns = 5
	panel.add_child(_table)
	_loot = Ui.paragraph(panel, "", Ui.FAINT)
	Ui.button(panel, "Carry on", _close)
	guild.game.welcomed_back.connect(_open)


func _open(unseen: SortieUnseen) -> void:
	_away.text = "You were away for " + Ui.span(unseen.away_ms)
	for cell: Node in _table.get_children():
		cell.free()
	_add_row(["", "Kills", "Falls", "Gold", "Conquered"], Ui.FAINT)
	for slot: int in Sortie.WARRIORS:
		var tally := unseen.report.warriors[slot]
		var conquered := _guild.game.content.dungeon(tally.conquered)
		if _guild.game.snapshots[slot]:
			_add_tally(Guild.NAMES[slot], tally, conquered.name if conquered else "", Ui.INK)
	_add_tally("Together", unseen.report.total, "", Ui.GOLD)
	var loot := _guild.list(_guild.game.kingdom.peek_items())
	_loot.text = "New in the sacks: " + (loot if loot else "nothing")
	show()


func _add_tally(who: String, tally: SortieTally, conquered: String, color: Color) -> void:
	_add_row(
		[who, Ui.amount(tally.kills), str(tally.falls), Ui.amount(tally.gold), conquered], color
	)


func _add_row(cells: Array[String], color: Color) -> void:
	for cell: String in cells:
		Ui.grow(Ui.label(_table, cell, color, 16))


func _close() -> void:
	hide()
	_guild.game.acknowledge_welcome()
