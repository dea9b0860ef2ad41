class_name WelcomePanel
extends PanelContainer
## What happened while the player was away. It comes back after a restart until he has closed it.

const WIDTH := 980
const MAX_STORY_HEIGHT := 540.0

var _guild: Guild
var _away: Label
var _total: Label
var _stories: Control
var _close: Button


func _init(guild: Guild) -> void:
	_guild = guild
	name = "Welcome"
	hide()
	var shade := Ui.box(Color(0.03, 0.03, 0.07, 0.85), 0, 0)
	shade.set_expand_margin_all(Ui.MARGIN * 2)
	add_theme_stylebox_override("panel", shade)
	var centre := CenterContainer.new()
	add_child(centre)
	var panel := Ui.panel(centre, "Welcome back")
	panel.custom_minimum_size.x = WIDTH
	panel.add_theme_constant_override("separation", 10)
	var top := Ui.row(panel)
	_away = Ui.label(top, "", Ui.INK, 26)
	_away.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_total = Ui.label(top, "", Ui.GOLD, 26)
	var scroll := Ui.scroll(panel)
	_stories = Ui.grow(Ui.column(scroll, 10))
	_stories.minimum_size_changed.connect(
		func() -> void:
			scroll.custom_minimum_size.y = minf(_stories.get_minimum_size().y, MAX_STORY_HEIGHT)
	)
	_close = Ui.button(panel, "Take it all, and carry on", _on_close)
	_close.custom_minimum_size.y = 40
	# The keyboard stays here too: see Story.conquests.
	_close.focus_next = ^"."
	_close.focus_previous = ^"."
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		_close.set_focus_neighbor(side, ^".")
	guild.game.welcomed_back.connect(_open)


func _open(unseen: SortieUnseen) -> void:
	_away.text = "You were away for " + Words.span(unseen.away_ms)
	_total.text = "+%s gold" % Words.amount(unseen.report.total.gold)
	Ui.empty(_stories)
	_tell_loot(_add_story("Finds", Sprites.texture("chest", Ui.GOLD)))
	for slot: int in _guild.members():
		var text := _add_story(Guild.NAMES[slot] + "Story", Guild.portrait(slot))
		Story.new(_guild, slot, unseen.report.warriors[slot]).write(text)
	show()
	_close.grab_focus()


func _add_story(title: String, picture: Texture2D) -> RichTextLabel:
	var row := Ui.row(_stories, 12)
	Ui.picture(row, picture).custom_minimum_size.x = 36
	var text := Ui.journal(row)
	text.name = title
	text.fit_content = true
	text.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	text.add_theme_font_size_override("normal_font_size", 14)
	return text


func _tell_loot(text: RichTextLabel) -> void:
	var almanac := _guild.almanac
	var found := Almanac.counts(_guild.game.kingdom.peek_items())
	var rare := PackedStringArray()
	var food: Array[SortieStack] = []
	var others := 0
	for item: String in found:
		var count: int = found[item]
		if item in almanac.rarities:
			var chance: float = almanac.rarities[item]
			var find := (
				"%s %s (%s)" % [Words.amount(count), almanac.item_name(item), Words.odds(chance)]
			)
			rare.append(Words.unbroken(find))
		elif _guild.game.content.item(item).effect:
			food.append(SortieStack.new(item, count))
		else:
			others += count
	if rare:
		Ui.write(text, "Rare finds: %s\n" % ", ".join(rare), Ui.VIOLET)
	almanac.write(text, food)
	if others > 0:
		Ui.write(text, (", and " if food else "") + Words.count(others, "common find"), Ui.FAINT)
	if found.is_empty():
		Ui.write(text, "Nobody found anything.", Ui.FAINT)


func _on_close() -> void:
	hide()
	_guild.game.acknowledge_welcome()
	_guild.collect()
