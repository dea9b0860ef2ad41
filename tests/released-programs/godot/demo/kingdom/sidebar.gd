class_name Sidebar
extends VBoxContainer
## The roster, the calendar and the history, which stay beside the idle game's pages.

const HISTORY_LINES := 5

var _guild: Guild
var _events: Array[SortieTimedEvent]
var _event: RichTextLabel
var _history: RichTextLabel


func _init(guild: Guild) -> void:
	_guild = guild
	_events = guild.game.content.events()
	custom_minimum_size.x = 252
	add_theme_constant_override("separation", 10)
	var roster := Ui.panel(self, "Roster")
	for slot: int in Sortie.WARRIORS:
		roster.add_child(WarriorCard.new(guild, slot))
	var calendar := PanelContainer.new()
	add_child(calendar)
	_event = Ui.journal(calendar)
	_event.name = "Event"
	_event.custom_minimum_size.y = 56
	_history = Ui.journal(Ui.panel(self, "History", true))
	_history.autowrap_mode = TextServer.AUTOWRAP_OFF
	_history.add_theme_font_size_override("normal_font_size", 12)
	guild.while_shown(self, guild.game.polled, _show_event)
	guild.while_shown(self, guild.game.polled, _show_history)


func _show_event() -> void:
	var now := _guild.warrior().clock_ms
	var running := _guild.game.content.current_event(now)
	_event.clear()
	if running.id:
		_write_event(running, Ui.GOLD, "On now, for %s more" % Words.span(running.end_ms - now))
		return
	for event: SortieTimedEvent in _events:
		if event.start_ms > now:
			_write_event(event, Ui.INK, "Starts in " + Words.span(event.start_ms - now))
			return
	Ui.write(_event, "The calendar has no more events.", Ui.FAINT)


func _write_event(event: SortieTimedEvent, color: Color, timing: String) -> void:
	var percents := {
		"Gold": event.gold_percent, "XP": event.xp_percent, "Drops": event.drops_percent
	}
	var effects := PackedStringArray()
	for title: String in percents:
		if percents[title] != 100:
			effects.append("%s %d%%" % [title, percents[title]])
	Ui.write(_event, event.name + "\n", color)
	Ui.write(_event, "  ·  ".join(effects) + "\n", Ui.GREEN)
	Ui.write(_event, timing, Ui.FAINT)


func _show_history() -> void:
	_history.clear()
	for line: SortieHistoryLine in _guild.game.kingdom.history().slice(0, HISTORY_LINES):
		var is_victory := line.kind == Sortie.HistoryKind.VICTORY
		var times := line.kills if is_victory else line.falls
		var foe := _guild.game.content.monster(line.monster).name if line.monster else "a monster"
		Ui.write(_history, Guild.NAMES[line.slot], Guild.COLORS[line.slot].lightened(0.3))
		if times > 1:
			var deed := " won %s fights" if is_victory else " fell %s times"
			Ui.write(_history, deed % Words.amount(times))
		else:
			Ui.write(_history, (" beat " if is_victory else " fell to ") + foe)
		Ui.write(_history, " +%s\n" % Words.brief(line.gold) if is_victory else "\n", Ui.GOLD)
