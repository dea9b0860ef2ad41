extends "../support/recipe_suite.gd"
# What each recipe of tests/cookbook/gdscript/heroes.gd must achieve.


func test_a_warrior_eats_and_moves_on_overnight():
	reopen()
	succeeds(game.kingdom.grant_xp(START_MS, 0, 10))
	same(heroes.xp_bar(0), 0.25)
	succeeds(game.kingdom.grant(0, [SortieStack.new("bread", 500)]))
	same(heroes.send_off_for_the_night(0, 501), Status.NOT_IN_BAG)
	succeeds(heroes.send_off_for_the_night(0, 500))
	wait(game, HOUR_MS)
	holds(hero().meals < 500 and hero().level > 3 and hero().quarry.dungeon != "meadow")
	succeeds(game.kingdom.set_level(game.now_ms(), 0, 10))
	same(heroes.xp_bar(0), 1.0)


func test_armour_blocks_its_share_and_keeps_other_modifiers():
	var wounds = {}
	for percent_blocked in [0, 50, 100]:
		open_anew()
		succeeds(game.kingdom.set_modifiers(game.now_ms(), 0, SortieModifiers.new(100, 100, 300)))
		heroes.wear_armour(0, percent_blocked)
		wait(game, 20_000)
		same(hero().modifiers.gold_percent, 300)
		wounds[percent_blocked] = hero().max_health - hero().health
	holds(wounds[50] == wounds[0] / 2 and wounds[100] < wounds[50])


func test_a_level_is_paid_for_only_if_it_is_gained():
	reopen()
	holds(not heroes.level_up(0, 10))
	succeeds(game.kingdom.grant(25))
	same([heroes.level_up(0, 10), hero().level], [true, 2])
	succeeds(game.kingdom.set_level(START_MS, 0, 10))
	same([heroes.level_up(0, 10), gold()], [false, 15])


func test_a_prestige_keeps_only_tags_and_the_bag():
	reopen()
	heroes.import_hero(4, 104, 6, "mine")
	wait(game, HOUR_MS)
	heroes.prestige(2)
	reopen()
	var reborn = game.kingdom.snapshot(4)
	same([reborn.level, reborn.record, reborn.atk, reborn.tag], [1, 0, 20, 104])
	same([reborn.modifiers.gold_percent, hero().level, gold()], [300, 1, 0])
	holds(game.kingdom.summary().bag_items > 4)


func test_a_hero_is_in_a_slot_or_on_the_bench_and_never_both():
	reopen()
	reopen(HOUR_MS)
	var before = hero()
	for attempt in 2:
		heroes.send_to_the_bench(0)
	reopen()
	same([hero(), extras.bench.size(), gold()], [null, 1, before.sack_gold])
	succeeds(game.kingdom.recruit(game.now_ms(), 1, SortieRecruit.new(1)))
	for slot in [1, 4]:
		heroes.call_up(0, slot)
	reopen()
	same([game.kingdom.snapshot(4).kills, extras.bench.size()], [before.kills, 0])


func test_an_imported_hero_reaches_his_dungeon_and_no_further():
	reopen()
	for attempt in 2:
		heroes.import_hero(4, 104, 10, "mine")
	same([game.kingdom.snapshot(4).tag, gold(), game.kingdom.summary().bag_items], [104, 900, 4])
	succeeds(game.kingdom.dispatch(START_MS, 4, "mine"))
	same(game.kingdom.dispatch(START_MS, 4, "keep"), Status.UNREACHED)
