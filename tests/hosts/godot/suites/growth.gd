extends "../support/small_game_suite.gd"
# That each call of drop tables and growth reaches its export. The rules are tested in Rust.


func test_drop_rows_levels_and_events_are_listed():
	var info = content.info()
	same([info.format, info.level_count, info.event_count, info.main_stage_count], [3, 10, 1, 10])
	same([info.retaliation_ms, info.farm_time_percent, info.carry_gold], [2000, 50, true])

	var ore = content.drops("golem").filter(func(row): return row.item == "ore")[0]
	same([ore.roll, ore.numerator, ore.denominator], ["vein", 7, 10])
	same([ore.min, ore.max], [3, 7])
	refused(content.drops("bat"), Status.OK)
	refused(content.drops("yeti"), Status.UNKNOWN_MONSTER)

	var second = content.level(2)
	same([second.level, second.xp_to_next, second.atk, second.health], [2, 300, 13, 130])
	same([content.levels()[-1].health, content.stage(2).xp], [730, 20])

	var harvest = content.events()[0]
	same([harvest.start_ms, harvest.end_ms], [SATURDAY_MS, SATURDAY_MS + 48 * HOUR_MS])
	same([harvest.gold_percent, harvest.xp_percent, harvest.drops_percent], [200, 150, 125])
	same(content.current_event(SATURDAY_MS + 1).name, "Harvest Weekend")
	same(content.current_event(START_MS).id, "")


func test_a_side_dungeon_says_why_it_is_closed():
	var kingdom = in_the_meadow()
	same([content.dungeon("fair").side, content.dungeon_after("fair")], [true, "meadow"])
	var fair = kingdom.progress(0, "fair")
	same([fair.closed, fair.needs_dungeon, fair.needs_level], [Status.UNREACHED, "meadow", 3])

	succeeds(kingdom.dispatch(START_MS + HOUR_MS, 0, "fair"))
	kingdom.settle(START_MS + 2 * HOUR_MS)
	fair = kingdom.progress(0, "fair")
	same([fair.closed, fair.cleared, fair.stage_count, fair.conquered], [Status.OK, 2, 2, true])


func test_a_warrior_eats_levels_and_moves_on():
	var kingdom = in_the_meadow()
	same(kingdom.provision(START_MS, 0, "bread", 501), Status.NOT_IN_BAG)
	same(kingdom.provision(START_MS, 0, "pickle", 1), Status.NOT_FOOD)
	succeeds(kingdom.provision(START_MS, 0, "bread", 400))
	succeeds(kingdom.set_advance(START_MS, 0, true))
	same(counts(kingdom.bag()), {"bread": 100})
	same(counts([kingdom.provisions(0)]), {"bread": 400})

	var hour = kingdom.settle(START_MS + HOUR_MS).warriors[0]
	var warrior = kingdom.snapshot(0)
	holds(hour.meals > 0 and hour.xp > warrior.xp and warrior.advances)
	same([warrior.meals, warrior.level], [400 - hour.meals, 1 + hour.levels])
	same(content.conquests(hour.conquered, hour.conquests), ["meadow", "forest"])

	var bestiary = kingdom.kills(0)
	same(
		[bestiary.size(), bestiary.reduce(func(sum, it): return sum + it.kills, 0)], [3, hour.kills]
	)
	for line in bestiary:
		same(kingdom.kills_of(0, line.monster), line.kills)


func test_boosts_show_in_snapshots_and_reports():
	var kingdom = in_the_meadow()
	succeeds(kingdom.feed_from_host(START_MS, 0, "gem"))
	succeeds(kingdom.feed_from_host(START_MS, 0, "ticket"))
	var warrior = kingdom.snapshot(0)
	same(content.item("gem").effect, Sortie.Effect.WARRIOR_GOLD)
	same([warrior.gold_buff.amount, warrior.xp_buff.amount], [200, 300])
	var hour = kingdom.settle(START_MS + HOUR_MS).total
	same([hour.gold_buff_ms, hour.xp_buff_ms], [600_000, 300_000])


func test_a_strike_takes_an_amount():
	var kingdom = in_the_meadow()
	same([kingdom.strike(START_MS, 0, 7).total.kills, kingdom.snapshot(0).quarry.hp_left], [0, 23])
	var tap = kingdom.strike(START_MS, 0, Sortie.amount_parse("1e45", Sortie.Rounding.DOWN)).total
	same([tap.kills, tap.gold, tap.xp], [1, 3, 10])
	refused(kingdom.strike(START_MS, 0, -1), Status.OUT_OF_RANGE)
	succeeds(kingdom.recall(START_MS, 0))
	refused(kingdom.strike(START_MS, 0, 7), Status.NOT_FIGHTING)


func test_a_wall_is_shown_and_challenged():
	var kingdom = in_the_meadow()
	same(kingdom.challenge(START_MS, 0), Status.NO_WALL)
	succeeds(kingdom.set_modifiers(START_MS, 0, SortieModifiers.new(100, 1)))
	kingdom.settle(START_MS + HOUR_MS)
	same([kingdom.snapshot(0).wall.dungeon, kingdom.snapshot(0).wall.offset], ["meadow", 0])
	succeeds(kingdom.challenge(START_MS + HOUR_MS, 0))
	same(kingdom.snapshot(0).wall.dungeon, "")


func test_granted_xp_gives_levels():
	var kingdom = in_the_meadow()
	succeeds(kingdom.grant_xp(START_MS, 0, 345))
	var warrior = kingdom.snapshot(0)
	same([warrior.level, warrior.xp, warrior.xp_to_next], [3, 5, 1000])
	same(meadow_kingdom().grant_xp(START_MS, 0, 1), Status.NO_LEVELS)


func test_forecasts_name_the_next_level_and_the_last_meal():
	var kingdom = in_the_meadow()
	succeeds(kingdom.provision(START_MS, 0, "bread", 5))
	var next = kingdom.forecast(0)
	same(next.cap_at_ms, START_MS + content.info().offline_cap_ms)
	same(kingdom.settle(next.level_at_ms - 1).total.levels, 0)
	same(kingdom.settle(next.level_at_ms).total.levels, 1)
	kingdom.settle(next.last_meal_at_ms - 1)
	same([kingdom.settle(next.last_meal_at_ms).total.meals, kingdom.snapshot(0).meals], [1, 0])


func test_a_skip_pays_what_its_forecast_says():
	var kingdom = in_the_meadow()
	var offer: Array[SortieStack] = []
	var gold = kingdom.forecast_skip_itemized(0, 24 * HOUR_MS, offer).gold
	same(kingdom.forecast_skip(0, 24 * HOUR_MS).gold, gold)
	holds(kingdom.forecast_yield(0, "meadow", 24 * HOUR_MS).gold > gold)
	same(kingdom.skip(START_MS, 24 * HOUR_MS).total.gold, gold)
	same(counts(kingdom.sack(0)), counts(offer))


func test_four_modifiers_set_the_other_three_to_100():
	var kingdom = in_the_meadow()
	for case in [
		[SortieModifiers.new(100, 100, 110, 100, 200, 300, 40), [110, 200, 300, 40]],
		[SortieModifiers.new(100, 100, 120, 100), [120, 100, 100, 100]],
	]:
		succeeds(kingdom.set_modifiers(START_MS, 0, case[0]))
		var read = kingdom.snapshot(0).modifiers
		same([read.gold_percent, read.xp_percent, read.drops_percent, read.damage_percent], case[1])
