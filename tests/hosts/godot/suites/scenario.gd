extends "../support/small_game_suite.gd"
# The calls of tests/tests/games/scenario.rs.

const SEED = 0x5EED_0123_4567_89AB
const LONG_GAP_MS = 5_000_000_007
const FOODS = ["bone_broth", "boar_stew", "pickled_poison_herb"]
# Level, record and dungeon.
const ROSTER = [[1, 0, "meadow"], [4, 0, "meadow"], [7, 138, "mine"], [60, 138, "forest"]]
# Level, record, dungeon, meals and the standing order.
const GROWING_ROSTER = [
	[1, 0, "meadow", 8000, true],
	[1, 0, "meadow", 0, true],
	[5, 3, "fair", 300, true],
	[2, 3, "forest", 700, false],
]

var lines = []


func test_prints_the_golden_transcript():
	battle()
	stat_checks()
	volley()
	matches_golden(lines, "scenario.txt")


func test_its_growth_prints_the_golden_transcript():
	var kingdom: SortieKingdom = SortieKingdom.init(content, SEED)
	succeeds(kingdom.grant(0, [SortieStack.new("bread", 9000), SortieStack.new("pickle", 1)]))
	for slot in GROWING_ROSTER.size():
		var row = GROWING_ROSTER[slot]
		succeeds(kingdom.recruit(START_MS, slot, SortieRecruit.new(row[0], row[1])))
		succeeds(kingdom.provision(START_MS, slot, "bread", row[3]))
		succeeds(kingdom.set_advance(START_MS, slot, row[4]))
		succeeds(kingdom.dispatch(START_MS, slot, row[2]))
	var modifiers = SortieModifiers.new(100, 100, 105, 100, 33, 137, 60)
	succeeds(kingdom.set_modifiers(START_MS, 3, modifiers))
	succeeds(kingdom.grant_xp(START_MS, 3, 1234))
	succeeds(kingdom.feed(START_MS, 2, "pickle"))

	var next = kingdom.forecast(0)
	lines.append("forecast %d %d" % [next.level_at_ms, next.last_meal_at_ms])
	kingdom = play(kingdom, true)
	for stack in kingdom.bag():
		lines.append("bag %s %d" % [stack.item, stack.count])
	put_digest(kingdom)
	matches_golden(lines, "scenario-growth.txt")


func test_its_endless_game_prints_the_golden_transcript():
	var kingdom: SortieKingdom = tower_kingdom(SEED)
	succeeds(kingdom.feed_from_host(START_MS, 0, "advert"))
	kingdom.strike(START_MS + 600, 0, 7)
	put_climber(kingdom)

	var now_ms = START_MS + 60_000
	climb(kingdom, now_ms)
	for it in kingdom.offers(0, Sortie.MOST_RANKS):
		put(["offer", it.upgrade, it.ranks], [it.price, it.atk])
	var bought = kingdom.buy(now_ms, 0, "sword", Sortie.MOST_RANKS)
	var next = kingdom.forecast_within(0, HOUR_MS)
	var times = [next.floor_at_ms, next.fall_at_ms, kingdom.forecast_gold(0, 1000, HOUR_MS)]
	put(["buy", bought.ranks, in_full(bought.price)] + times, [])

	succeeds(kingdom.set_auto_buy_all(now_ms, 0, true))
	for gap_ms in [360_000, 8 * HOUR_MS, LONG_GAP_MS]:
		now_ms += gap_ms
		climb(kingdom, now_ms)
	for it in kingdom.peek_ranks():
		put(["ranks", it.upgrade, it.count], [])

	kingdom = save_and_load(kingdom)
	succeeds(kingdom.challenge(now_ms, 0))
	kingdom.strike(now_ms + 600, 0, Sortie.amount_parse("1e1000", Sortie.Rounding.DOWN))
	put_climber(kingdom)
	succeeds(kingdom.set_floor(now_ms + 600, 0, 700))
	now_ms += 2000
	climb(kingdom, now_ms)

	var renown = kingdom.prestige(now_ms, 0)
	bought = kingdom.buy(now_ms, 0, "relic", Sortie.MOST_RANKS)
	put(["prestige", in_full(renown), bought.ranks], [bought.price])
	climb(kingdom, now_ms + HOUR_MS)
	put_digest(kingdom)
	matches_golden(lines, "scenario-endless.txt")


func put(words, amounts):
	lines.append(" ".join(words + amounts.map(in_full)))


func put_climber(kingdom):
	var he = kingdom.snapshot(0)
	var it = he.quarry
	var place = [it.floor, it.offset, he.wall.floor, it.pause_left_ms, it.limit_left_ms]
	put(["climber"] + place, [it.hp_left, he.atk, he.health, he.sack_gold])


func climb(kingdom, now_ms):
	var it = kingdom.settle(now_ms).total
	put(["climb", it.kills, it.falls, it.timeouts, it.floors, it.ranks], [it.gold, it.gold_spent])
	put_climber(kingdom)


func battle():
	var kingdom: SortieKingdom = SortieKingdom.init(SortieContent.builtin(), SEED)
	var foods: Array[SortieStack] = []
	for food in FOODS:
		foods.append(SortieStack.new(food, 2))
	succeeds(kingdom.grant(0, foods))
	for slot in ROSTER.size():
		var row = ROSTER[slot]
		succeeds(
			kingdom.recruit(START_MS, slot, SortieRecruit.new(row[0], row[1], 1500, 100 + slot))
		)
		succeeds(kingdom.dispatch(START_MS, slot, row[2]))
	succeeds(kingdom.equip(START_MS, 1, SortieGear.new(12_750, "fire", 59)))
	succeeds(kingdom.set_modifiers(START_MS, 3, SortieModifiers.new(150, 100_000, 250, 300)))
	for food in FOODS:
		succeeds(kingdom.feed(START_MS + 60_000, 0, food))
	succeeds(kingdom.feed(START_MS + 60_000, 3, "pickled_poison_herb"))
	put_digest(play(kingdom, false))


# A night, a long gap, a save, a load and the collection of four sacks. Returns the loaded kingdom.
func play(kingdom, grows):
	var end_ms = START_MS + 8 * HOUR_MS + LONG_GAP_MS
	for now_ms in [START_MS + 8 * HOUR_MS, end_ms]:
		var all = kingdom.settle(now_ms).total
		lines.append("settle %d %d %d %d" % [all.kills, all.falls, all.gold, all.drops])
		if grows:
			lines.append("growth %d %d %d %d" % [all.xp, all.levels, all.meals, all.conquests])

	var loaded = save_and_load(kingdom)
	for slot in 4:
		var receipt = loaded.collect(end_ms + HOUR_MS, slot)
		lines.append("collect %d %d %d" % [receipt.number, receipt.gold, receipt.drops])
	return loaded


func save_and_load(kingdom):
	var save = kingdom.save()
	lines.append("save " + save.hex_encode())
	var loaded = SortieKingdom.init(kingdom.get_content(), 0)
	succeeds(loaded.load(kingdom.get_content(), save))
	return loaded


func put_digest(kingdom):
	lines.append("digest " + String.num_uint64(kingdom.digest(), 16).lpad(16, "0"))


func stat_checks():
	var generator = SortieGenerator.new(7)
	for line in ["check cha 10 else=snub -> :gift", "check 힘 21 dice=4d6kh3+1 bonus=-2 -> :lift"]:
		var check = SortieCheck.parse(line)
		var chance = check.chance(8)
		var text = check.roll(8, generator).line()
		lines.append("check %d/%d %s" % [chance.ways, chance.outcomes, text])


func volley():
	var thrown = SortieVolley.init(SortieVolleySetup.new(9, 1.5, 2, 8))
	for bomb in [[6.0, 0.0, 0.0], [5.0, 2.25, 0.125], [4.5, -3.0, 0.25]]:
		var target = SortiePoint.new(bomb[0], 0.0, bomb[1])
		succeeds(thrown.throw(SortieBomb.new(SortiePoint.new(), target, bomb[2])))
	var enemies: Array[SortieEnemy] = []
	for id in 8:
		enemies.append(SortieEnemy.new(id, SortiePoint.new(4.0 + id, 0.0, 0.5)))
	for blast in thrown.explosions():
		var where = [bits(blast.time_s), bits(blast.position.x), bits(blast.position.z)]
		lines.append("explosion %s %d" % [" ".join(where), thrown.strike(blast, enemies).size()])


func bits(real):
	var bytes = PackedFloat64Array([real]).to_byte_array()
	bytes.reverse()
	return bytes.hex_encode()
