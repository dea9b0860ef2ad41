class_name Almanac
extends RefCounted
## The content, read once and arranged for the pages.

## A treasure is rare if no monster drops it more often than once in this many kills.
const RARE_ONE_IN := 100

var dungeons: Array[SortieDungeon] = []
## The foods that heal, which a warrior can carry.
var meals: Array[SortieItem] = []
## The foods that give a buff.
var feasts: Array[SortieItem] = []
## The best chance that a kill gives each rare treasure, by the item's id.
var rarities := {}

var _content: SortieContent


static func counts(stacks: Array[SortieStack]) -> Dictionary:
	var by_item := {}
	for stack: SortieStack in stacks:
		by_item[stack.item] = by_item.get(stack.item, 0) + stack.count
	return by_item


static func chance(row: SortieDropRow) -> float:
	return float(row.numerator) / row.denominator


## By item, the chance that one kill gives any. The rows of one roll exclude each other.
static func chances(rows: Array[SortieDropRow]) -> Dictionary:
	var by_roll := {}
	for index: int in rows.size():
		var row := rows[index]
		var roll := [row.item, row.roll, index if row.roll.is_empty() else -1]
		var of_any := 1.0 if row.min > 0 else row.max / (row.max + 1.0)
		by_roll[roll] = by_roll.get(roll, 0.0) + chance(row) * of_any
	var by_item := {}
	for roll: Array in by_roll:
		var so_far: float = by_item.get(roll[0], 0.0)
		by_item[roll[0]] = so_far + (1 - so_far) * by_roll[roll]
	return by_item


func _init(content: SortieContent) -> void:
	_content = content
	var info := content.info()
	for index: int in info.dungeon_count:
		dungeons.append(content.dungeon_at(index))
	var best := _best_odds()
	for index: int in info.item_count:
		var item := content.item_at(index)
		var odds: float = best.get(item.id, 0.0)
		if item.effect == Sortie.Effect.HEAL:
			meals.append(item)
		elif item.effect:
			feasts.append(item)
		elif odds > 0 and snappedf(odds * RARE_ONE_IN, 1e-9) <= 1:
			rarities[item.id] = odds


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
		var by_item := chances(_content.drops(_content.monster_at(index).id))
		for item: String in by_item:
			best[item] = max(best.get(item, 0.0), by_item[item])
	return best
