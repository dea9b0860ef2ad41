class_name BestiaryPage
extends HBoxContainer
## Every monster, in shadow until somebody has beaten it, and what it drops.

const COLUMNS := 9
const SHADOW := Color(0, 0, 0, 0.55)

var _guild: Guild
var _chosen: String
# By the monster's id.
var _tiles := {}
var _homes := {}
var _tally: Label
var _picture := Picture.new(1)
var _name: Label
var _facts: Label
var _kills: Label
var _loot: GridContainer


class Picture:
	extends Stage
	var dungeon := ""
	var monster: Texture2D
	var tint := Color.WHITE

	func _paint() -> void:
		backdrop(dungeon)
		if monster:
			var size_twice := monster.get_size() * 2
			var corner := Vector2(112 - size_twice.x / 2, FLOOR + 6 - size_twice.y)
			draw_texture_rect(monster, Rect2(corner, size_twice), false, tint)


class Tile:
	extends Button
	var picture: TextureRect
	var kills: Label

	func _init(monster: SortieMonster) -> void:
		name = monster.id.to_pascal_case()
		toggle_mode = true
		custom_minimum_size.y = 64
		var lines := Ui.column(self, 0)
		Ui.inset(lines, 2, 5)
		picture = Ui.picture(lines, Sprites.monster(monster.id, monster.element))
		Ui.grow(picture)
		kills = Ui.label(lines, "", Ui.INK, 12)
		kills.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER


func _init(guild: Guild) -> void:
	_guild = guild
	add_theme_constant_override("separation", 10)
	var content := guild.game.content
	for number: int in content.info().stage_count:
		var stage := content.stage(number)
		_homes.get_or_add(stage.monster, stage.dungeon)
	_chosen = content.stage(0).monster

	var shelf := Ui.panel(self, "Bestiary", true)
	_tally = Ui.label(shelf, "", Ui.GOLD, 17)
	_tally.name = "Met"
	var grid := Ui.table(Ui.scroll(shelf), COLUMNS)
	grid.add_theme_constant_override("h_separation", 4)
	Ui.grow(grid)
	for id: String in _homes:
		var tile := Tile.new(content.monster(id))
		tile.pressed.connect(_choose.bind(id))
		grid.add_child(Ui.grow(tile))
		_tiles[id] = tile

	var entry := Ui.panel(self, "Entry")
	entry.custom_minimum_size.x = 290
	entry.add_child(_picture)
	_name = Ui.label(entry, "", Ui.INK, 19)
	_facts = Ui.label(entry, "", Ui.FAINT, 13)
	_kills = Ui.paragraph(entry, "", Ui.INK, 13)
	_kills.name = "Kills"
	_loot = Ui.table(entry, 3)
	_loot.name = "Odds"
	guild.while_shown(self, guild.reviewed, _refresh)


func _choose(monster: String) -> void:
	_chosen = monster
	_refresh()


func _refresh() -> void:
	var kills := {}
	for slot: int in _guild.members():
		for line: SortieMonsterKills in _guild.game.kingdom.kills(slot):
			kills[line.monster] = kills.get(line.monster, 0) + line.kills
	_tally.text = "%d of %d monsters beaten" % [kills.size(), _tiles.size()]
	for id: String in _tiles:
		var tile: Tile = _tiles[id]
		var count: int = kills.get(id, 0)
		tile.kills.text = Words.brief(count) if count > 0 else "?"
		tile.set_pressed_no_signal(id == _chosen)
		tile.picture.modulate = Color.WHITE if count > 0 else SHADOW
	_show_entry(_chosen in kills)


func _show_entry(is_known: bool) -> void:
	var monster := _guild.game.content.monster(_chosen)
	_picture.dungeon = _homes[_chosen]
	_picture.monster = Sprites.monster(monster.id, monster.element)
	_picture.tint = Color.WHITE if is_known else Color.BLACK
	_name.text = monster.name if is_known else "Not yet beaten"
	_facts.text = _guild.almanac.dungeon_name(_picture.dungeon)
	_kills.text = "Beat it once to learn what it drops."
	Ui.empty(_loot)
	if not is_known:
		return
	_facts.text += "  ·  " + monster.element.capitalize() if monster.element else ""
	var hunters := PackedStringArray()
	for slot: int in _guild.members():
		var kills := _guild.game.kingdom.kills_of(slot, _chosen)
		if kills > 0:
			hunters.append("%s\u00a0%s" % [Guild.NAMES[slot], Words.amount(kills)])
	_kills.text = "Kills: %s\n" % ", ".join(hunters)
	_show_loot()


func _show_loot() -> void:
	var almanac := _guild.almanac
	var bag := _guild.bag()
	Ui.cells(_loot, ["Drops", "Odds", "In bag"], Ui.FAINT, 13)
	for row: SortieDropRow in almanac.loot(_chosen):
		var owned: int = bag.get(row.item, 0)
		var title := almanac.item_name(row.item) + Words.quantity(row)
		var color := almanac.item_color(row.item)
		Ui.cells(_loot, [title, Words.odds(Almanac.chance(row)), Words.brief(owned)], color, 13)
