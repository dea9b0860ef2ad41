class_name Story
extends RefCounted
## One warrior's part of an absence, in words.

# Each field of SortieDiscarded, and why that time earned nothing.
const CAUSES := {
	"idle_ms": "he was at home, in no dungeon",
	"unreached_ms": "he has not conquered the way to his dungeon",
	"gated_ms": "his level is too low for his dungeon",
	"fall_cap_ms": "he gave up after too many falls",
	"offline_cap_ms": "you were away for longer than he will fight alone",
}

var _guild: Guild
var _slot: int
var _tally: SortieTally
var _warrior: SortieSnapshot


func _init(guild: Guild, slot: int, tally: SortieTally) -> void:
	_guild = guild
	_slot = slot
	_tally = tally
	_warrior = guild.game.snapshots[slot]


func write(to: RichTextLabel) -> void:
	Ui.write(to, "The " + Guild.NAMES[_slot], Guild.COLORS[_slot].lightened(0.3))
	if _tally.levels > 0:
		var levels := [_warrior.level - _tally.levels, _warrior.level]
		Ui.write(to, " rose from level %d to %d" % levels, Ui.BLUE)
	else:
		Ui.write(to, " is still level %d" % _warrior.level)
	if _tally.conquests > 0:
		Ui.write(to, ", and ")
		Ui.write(to, "conquered " + Words.listed(conquests()), Ui.GOLD)
	Ui.write(to, ".")
	if _tally.kills + _tally.falls > 0:
		_write_fights(to)
	for field: String in CAUSES:
		var lost_ms: int = _tally.discarded.get(field)
		if lost_ms > 0:
			Ui.write(to, "\n%s earned nothing: %s." % [Words.span(lost_ms), CAUSES[field]], Ui.RED)


## The content lists the conquests of one settlement. A sum of several reads the same as long as no
## order came between them, and the welcome panel lets none through.
func conquests() -> PackedStringArray:
	var ids := _guild.game.content.conquests(_tally.conquered, _tally.conquests)
	return PackedStringArray(ids.map(_guild.almanac.dungeon_name))


func _write_fights(to: RichTextLabel) -> void:
	var wins := [Words.count(_tally.kills, "fight"), Words.amount(_tally.gold)]
	Ui.write(to, "\nHe won %s for %s gold" % wins, Ui.FAINT)
	if _tally.meals > 0:
		var meals := Words.count(_tally.meals, "meal")
		var eaten := ", and ate %s." if _warrior.meals > 0 else ", and ran out of food after %s."
		Ui.write(to, eaten % meals, Ui.FAINT)
	else:
		Ui.write(to, "." if _warrior.meals > 0 else ", with nothing to eat.", Ui.FAINT)
	if _tally.falls > 0:
		var falls := "once" if _tally.falls == 1 else Words.count(_tally.falls, "time")
		Ui.write(to, " He fell %s, which cost %s." % [falls, Words.span(_tally.down_ms)], Ui.AMBER)
	else:
		Ui.write(to, " He never fell.", Ui.FAINT)
