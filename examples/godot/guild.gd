class_name Guild
extends RefCounted
## What this game adds to a kingdom: names, prices, and which warrior the player is looking at.

signal selected

const NAMES: Array[String] = ["Knight", "Ranger", "Rogue", "Cleric", "Lancer", "Warden"]
const COLORS: Array[Color] = [
	Color("4f7fe0"),
	Color("4fae62"),
	Color("9a62d6"),
	Color("e8d9b0"),
	Color("e0604f"),
	Color("3fb8b0"),
]
const FOODS: Array[String] = ["bone_broth", "boar_stew", "pickled_poison_herb"]
const RECRUIT_GOLD := 150
const TRAINING_GOLD_A_LEVEL := 40

var game: SortieGame
var slot := 0:
	set(value):
		slot = value
		selected.emit()
		game.poll()


static func found(new_game: SortieGame) -> void:
	var kingdom := new_game.kingdom
	var now := new_game.now_ms()
	var levels: Array[int] = [1, 5, 9, 3]
	var dungeons: Array[String] = ["meadow", "forest", "mine", "meadow"]
	for at: int in levels.size():
		var record := new_game.content.dungeon(dungeons[at]).first_stage
		kingdom.recruit(now, at, SortieRecruit.new(levels[at], record))
		kingdom.dispatch(now, at, dungeons[at])
	kingdom.grant(300)
	for food: String in FOODS:
		kingdom.grant(0, [SortieStack.new(food, 2)])


static func portrait(of_slot: int) -> Texture2D:
	return Sprites.texture("warrior", COLORS[of_slot])


func _init(p_game: SortieGame) -> void:
	game = p_game


func warrior() -> SortieSnapshot:
	return game.snapshots[slot]


func training_gold() -> int:
	return warrior().level * TRAINING_GOLD_A_LEVEL


func recruit(into_slot: int) -> void:
	if game.kingdom.spend(RECRUIT_GOLD) == Sortie.Status.OK:
		game.kingdom.recruit(game.now_ms(), into_slot, SortieRecruit.new())
		slot = into_slot


func train() -> Sortie.Status:
	var price := training_gold()
	var status := game.kingdom.spend(price)
	if status == Sortie.Status.OK:
		status = game.kingdom.set_level(game.now_ms(), slot, warrior().level + 1)
		if status != Sortie.Status.OK:
			game.kingdom.grant(price)
	return status


func list(stacks: Array[SortieStack]) -> String:
	var counts := {}
	for stack: SortieStack in stacks:
		counts[stack.item] = counts.get(stack.item, 0) + stack.count
	var parts := PackedStringArray()
	for item: String in counts:
		parts.append("%d\u00a0%s" % [counts[item], game.content.item(item).name])
	return ", ".join(parts)
