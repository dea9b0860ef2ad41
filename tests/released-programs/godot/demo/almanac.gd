class_name Almanac
extends RefCounted
## The content, read once and arranged for the pages.

## A treasure is rare if no monster drops it more often than once in this many draws.
const RARE_ONE_IN := 100

var dungeons: Array[SortieDungeon] = []
## The foods that heal, which a warrior can carry.
var meals: Array[SortieItem] = []
## The foods that give a buff.
var feasts: Array[SortieItem] = []
## The row with the best odds of each rare treasure, by the item's id.
var rarities := {}

var _content: SortieContent


static func counts(stacks: Array[SortieStack]) -> Dictionary:
	var by_item := {}
	for stack: SortieStack in stacks:
		by_item[stack.item] = by_item.get(stack.item, 0) + stack.count
	return by_item


static func chance(row: SortieDropRow) -> float:
	return float(row.numerator) / row.denominator


func _init(content: SortieContent) -> void:
	_content = content
	var info := content.info()
	for index: int in info.dungeon_count:
		dungeons.append(content.dungeon_at(index))
	var best := _best_odds()
	for index: int in info.item_count:
		var item := content.item_at(index)
		var row: SortieDropRow = best.get(item.id)
		if item.effect == Sortie.Effect.HEAL:
			meals.append(item)
		elif item.effect:
			feasts.append(item)
		elif row and row.numerator * RARE_ONE_IN <= row.denominator:
			rarities[item.id] = row


func item_name(id: String) -> String:
	return _content.item(id).name


func item_color(id: String) -> Color:
	if id in rarities:
		return Ui.VIOLET
	return Ui.GREEN if _content.item(id).effect else Ui.INK


func dungeon_name(id: String) -> String:
	return _content.dungeon(id).name


## What a monster can drop, likeliest first.
func loot(monster: String) -> Array[SortieDropRow]:
	var rows := _content.drops(monster)
	rows.assign(rows.filter(func(row: SortieDropRow) -> bool: return row.item != ""))
	rows.sort_custom(func(a: SortieDropRow, b: SortieDropRow) -> bool: return chance(a) > chance(b))
	return rows


## Writes stacks as a list, each in its item's colour.
func write(to: RichTextLabel, stacks: Array[SortieStack]) -> void:
	var by_item := counts(stacks)
	var comma := ""
	for item: String in by_item:
		var count: int = by_item[item]
		var entry := "%s %s" % [Words.amount(count), item_name(item)]
		Ui.write(to, comma, Ui.FAINT)
		Ui.write(to, Words.unbroken(entry), item_color(item))
		comma = ", "


func _best_odds() -> Dictionary:
	var best := {}
	for index: int in _content.info().monster_count:
		for row: SortieDropRow in _content.drops(_content.monster_at(index).id):
			var other: SortieDropRow = best.get(row.item)
			if other == null or chance(row) > chance(other):
				best[row.item] = row
	return best
