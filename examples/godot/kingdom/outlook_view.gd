class_name OutlookView
extends PanelContainer
## What happens next to a warrior, from his forecast.

const LINES := 4

var _guild: Guild
var _lines: RichTextLabel


func _init(guild: Guild) -> void:
	_guild = guild
	var column := Ui.column(self, 3)
	Ui.heading(column, "Coming up")
	_lines = Ui.journal(column)
	_lines.name = "Outlook"
	guild.while_shown(self, guild.game.polled, _refresh)


func _refresh() -> void:
	var warrior := _guild.warrior()
	var forecast := _guild.forecast()
	var moments: Array[Array] = [
		[forecast.level_at_ms, "Level %d" % (warrior.level + 1), Ui.BLUE],
		[forecast.conquest_at_ms, "His next conquest", Ui.GOLD],
		[forecast.last_meal_at_ms, "His last meal", Ui.GREEN],
		[forecast.fall_at_ms, "A fall", Ui.RED],
		[forecast.cap_at_ms, "Left alone, he stops", Ui.RED],
	]
	moments.sort()
	_lines.clear()
	var room := LINES - _write_offer()
	for moment: Array in moments.slice(0, room):
		var at_ms: int = moment[0]
		var color: Color = moment[2]
		if at_ms != Sortie.NEVER:
			Ui.write(_lines, str(moment[1]), color)
			Ui.write(_lines, " in %s\n" % Words.span(at_ms - warrior.clock_ms))
	if warrior.quarry.dungeon.is_empty():
		Ui.write(_lines, "Nothing, until you send him to a dungeon.", Ui.FAINT)


# Returns how many lines it took.
func _write_offer() -> int:
	for rack: Smith.Rack in Smith.Rack.values():
		if _guild.smith.can_buy(_guild.slot, rack):
			Ui.write(_lines, "Buy at the camp: ", Ui.VIOLET)
			Ui.write(_lines, _guild.smith.offer(_guild.slot, rack).name + "\n")
			return 1
	return 0
