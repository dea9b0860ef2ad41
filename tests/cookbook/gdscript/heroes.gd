extends RefCounted
# Recipes that grow, swap and import warriors.

const Extras := preload("extras.gd")

var game: SortieGame
var extras: Extras


func send_off_for_the_night(slot: int, meals: int) -> Sortie.Status:
	game.kingdom.set_advance(game.now_ms(), slot, true)
	return game.kingdom.provision(game.now_ms(), slot, "bread", meals)


func xp_bar(slot: int) -> float:
	var hero := game.kingdom.snapshot(slot)
	return float(hero.xp) / hero.xp_to_next if hero.xp_to_next > 0 else 1.0


func wear_armour(slot: int, percent_blocked: int) -> void:
	var modifiers := game.kingdom.snapshot(slot).modifiers
	modifiers.damage_percent = maxi(1, 100 - percent_blocked)  # 0 would mean the default of 100.
	game.kingdom.set_modifiers(game.now_ms(), slot, modifiers)


func level_up(slot: int, price: int) -> bool:
	var level := game.kingdom.snapshot(slot).level
	if level == game.content.info().max_level or game.kingdom.spend(price) != Sortie.Status.OK:
		return false
	game.kingdom.set_level(game.now_ms(), slot, level + 1)
	return true


func prestige(rank: int) -> void:
	var now_ms := game.now_ms()
	var bonus := SortieModifiers.new()
	bonus.atk_percent += 50 * rank
	bonus.gold_percent += 100 * rank
	for slot: int in Sortie.WARRIORS:
		var hero := game.kingdom.snapshot(slot)
		if hero:
			game.kingdom.collect(now_ms, slot)
			game.kingdom.dismiss(now_ms, slot)
			game.kingdom.recruit(now_ms, slot, SortieRecruit.new(1, 0, 0, hero.tag))
			game.kingdom.set_modifiers(now_ms, slot, bonus)
	game.kingdom.spend(game.kingdom.summary().gold)
	game.save()


func send_to_the_bench(slot: int) -> void:
	var now_ms := game.now_ms()
	game.kingdom.collect(now_ms, slot)
	var hero := game.kingdom.bench(now_ms, slot)
	if hero:
		extras.bench.append(hero)
		game.save()


func call_up(seat: int, slot: int) -> void:
	if game.kingdom.unbench(game.now_ms(), slot, extras.bench[seat]) == Sortie.Status.OK:
		extras.bench.remove_at(seat)
		game.save()


func import_hero(slot: int, hero_id: int, level: int, reached: String) -> void:
	var hero := SortieRecruit.new(level, game.content.dungeon(reached).first_record, 0, hero_id)
	if game.kingdom.recruit(game.now_ms(), slot, hero) == Sortie.Status.OK:
		game.kingdom.grant(900, [SortieStack.new("bread", 4)])
