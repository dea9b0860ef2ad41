extends "dialog.gd"
# Tells of an absence: its floors, its gold, and the ranks that auto-buy bought.

const Game := preload("../game.gd")
const Words := preload("../words.gd")

var _game: Game


func _init(game: Game) -> void:
	super()
	_game = game
	name = "Welcome"
	game.welcomed_back.connect(_tell)


func _tell(unseen: SortieUnseen) -> void:
	var night := unseen.report.total
	var floor_now := _game.snapshots[Game.PARTY].quarry.floor
	var words := "You were away for %s.\nThe party is on floor %d."
	var figures: Array[Control] = [
		_figure(str(night.floors), "floor up" if night.floors == 1 else "floors up", Ui.TEXT),
		_figure(str(night.ranks), "rank bought" if night.ranks == 1 else "ranks bought", Ui.GAIN),
		_figure(Words.amount(night.gold), "gold earned", Ui.GOLD),
	]
	var body: Array[Control] = [
		Ui.paragraph(words % [Words.span(unseen.away_ms), floor_now]), Ui.row(figures)
	]
	if night.ranks > 0:
		body.append_array(_purchases())
	elif not _game.snapshots[Game.PARTY].buys_all:
		body.append(Ui.paragraph("With auto-buy on, the party shops while you are away."))
	if night.drops > 0:
		body.append(Ui.paragraph("Found " + Words.count(night.drops, "gem"), Ui.GEM))
	if night.discarded.offline_cap_ms > 0:
		words = "The party slept for %s. Gems buy a longer watch."
		body.append(Ui.paragraph(words % Words.span(night.discarded.offline_cap_ms), Ui.DANGER))
	open("night", "Welcome back", body, "Climb on").pressed.connect(_game.acknowledge_welcome)


func _purchases() -> Array[Control]:
	var heroes := HFlowContainer.new()
	heroes.alignment = FlowContainer.ALIGNMENT_CENTER
	var skills := 0
	for bought: SortieRanks in _game.kingdom.peek_ranks():
		var upgrade := _game.content.upgrade(bought.upgrade)
		if not Art.is_hero(upgrade):
			skills += bought.count
			continue
		var who := Ui.label(Words.short_name(upgrade), 15, Ui.FAINT)
		var ranks := Ui.column([who, Ui.label("+%d" % bought.count, 18, Ui.GAIN)], -4)
		var tile := Ui.row([Ui.picture(Art.of_upgrade(upgrade), 52), ranks], 4)
		tile.custom_minimum_size.x = 130
		heroes.add_child(tile)
	var parts: Array[Control] = [heroes]
	if skills > 0:
		parts.append(Ui.paragraph("Learned " + Words.count(skills, "skill"), Ui.GAIN))
	return parts


static func _figure(number: String, meaning: String, colour: Color) -> Control:
	var large := Ui.caption(24, colour)
	large.text = number
	var small := Ui.caption(15, Ui.FAINT)
	small.text = meaning
	var tile := PanelContainer.new()
	tile.add_theme_stylebox_override("panel", Ui.box(Ui.INK))
	tile.add_child(Ui.column([large, small], 0))
	return Ui.wide(tile)
