extends "../support/small_game_suite.gd"
# That a host which changes no setting loses nothing.

const CEILING = (1 << 53) - 1


func test_no_fall_ends_an_absence():
	var away = fighting(SortieContent.builtin(), "meadow").settle(14 * 24 * HOUR_MS).total
	holds(away.falls > 40)
	same(away.fought_ms + away.down_ms, 14 * 24 * HOUR_MS)


func test_every_percent_of_gold_pays():
	var kingdom = fighting(open_pack("keeping/today.pack"), "field")
	succeeds(kingdom.set_modifiers(0, 0, SortieModifiers.new(100, 100, 119)))
	var hour = kingdom.settle(HOUR_MS).total
	same([hour.kills, hour.gold], [3396, 4041])


func test_a_pool_follows_the_drops_modifier():
	var kingdom = fighting(SortieContent.builtin(), "meadow")
	var modifiers = SortieModifiers.new()
	modifiers.drops_percent = 300
	succeeds(kingdom.set_modifiers(0, 0, modifiers))
	var hour = kingdom.settle(HOUR_MS).total
	holds(hour.kills > 0)
	same(hour.drops, 3 * hour.kills)


func test_a_weaker_buff_adds_its_worth_to_a_stronger_one():
	var kingdom = fighting(open_pack("keeping/supper.pack"), "field")
	succeeds(kingdom.feed_from_host(0, 0, "pepper"))
	succeeds(kingdom.feed_from_host(0, 0, "stew"))
	var buff = kingdom.snapshot(0).atk_buff
	same([buff.amount, buff.ends_at_ms], [200, 10 * HOUR_MS + 900_000])


func test_an_event_pays_a_skip_only_until_its_end():
	var end_ms = content.events()[0].end_ms
	same(gold_of_a_week(end_ms - 1000), gold_of_a_week(end_ms))
	holds(gold_of_a_week(end_ms - HOUR_MS) > gold_of_a_week(end_ms))


func test_meals_are_not_lost_to_a_full_bag():
	var kingdom = in_the_meadow()
	succeeds(kingdom.provision(START_MS, 0, "bread", 500))
	succeeds(kingdom.grant(0, [SortieStack.new("bread", CEILING)]))
	same(kingdom.dismiss(START_MS, 0), Status.BAG_FULL)
	same(kingdom.snapshot(0).meals, 500)


func test_kills_return_with_their_monster():
	var kingdom = fighting(open_pack("keeping/today.pack"), "field")
	var kills = kingdom.settle(HOUR_MS).total.kills
	succeeds(kingdom.load(open_pack("keeping/rollback.pack"), kingdom.save()))
	succeeds(kingdom.load(open_pack("keeping/today.pack"), kingdom.save()))
	same([kills, kingdom.kills_of(0, "rat")], [3396, 3396])


func gold_of_a_week(from_ms):
	return fighting(content, "meadow", from_ms).skip(from_ms, 7 * 24 * HOUR_MS).total.gold


func fighting(opened, dungeon, now_ms = 0) -> SortieKingdom:
	var kingdom = SortieKingdom.init(opened, 7)
	succeeds(kingdom.recruit(now_ms, 0, SortieRecruit.new(1)))
	succeeds(kingdom.dispatch(now_ms, 0, dungeon))
	return kingdom
