class_name KingdomPage
extends HBoxContainer
## The idle game: the roster, the battle, and what the player can do about it.

const SIDE_WIDTH := 262

var _guild: Guild
var _history: RichTextLabel


func _init(guild: Guild) -> void:
	_guild = guild
	add_theme_constant_override("separation", 10)
	var left := Ui.column(self)
	var middle := Ui.column(self)
	var right := Ui.column(self)
	left.custom_minimum_size.x = SIDE_WIDTH
	right.custom_minimum_size.x = SIDE_WIDTH

	var roster := Ui.panel(left, "Roster")
	for slot: int in Sortie.WARRIORS:
		roster.add_child(WarriorCard.new(guild, slot))
	_history = Ui.journal(Ui.panel(left, "History", true))
	middle.add_child(BattleView.new(guild))
	Ui.panel(middle, "Sack", true).add_child(Ui.grow(SackView.new(guild)))
	right.add_child(Ui.grow(OrdersView.new(guild)))
	guild.game.polled.connect(_show_history.unbind(1))


func _show_history() -> void:
	_history.clear()
	for line: SortieHistoryLine in _guild.game.kingdom.history():
		var is_victory := line.kind == Sortie.HistoryKind.VICTORY
		var times := line.kills if is_victory else line.falls
		var foe := _guild.game.content.monster(line.monster).name if line.monster else "a monster"
		Ui.write(_history, Guild.NAMES[line.slot], Guild.COLORS[line.slot].lightened(0.3))
		if times > 1:
			Ui.write(_history, (" won %d fights" if is_victory else " fell %d times") % times)
		else:
			Ui.write(_history, (" beat " if is_victory else " fell to ") + foe)
		Ui.write(_history, "  +%s\n" % Ui.amount(line.gold) if is_victory else "\n", Ui.GOLD)
