extends "../support/suite.gd"
# The calls of tests/tests/scenario.rs.

const LONG_GAP_MS = 5_000_000_007
const FOODS = ["bone_broth", "boar_stew", "pickled_poison_herb"]
# Level, record and dungeon.
const ROSTER = [[1, 0, "meadow"], [4, 0, "meadow"], [7, 138, "mine"], [60, 138, "forest"]]

var lines = []


func test_prints_the_golden_transcript():
	battle()
	stat_checks()
	volley()
	matches_golden(lines, "scenario.txt")


func battle():
	var content = SortieContent.builtin()
	var kingdom: SortieKingdom = SortieKingdom.init(content, 0x5EED_0123_4567_89AB)
	for food in FOODS:
		succeeds(kingdom.grant(0, [SortieStack.new(food, 2)]))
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

	var end_ms = START_MS + 8 * HOUR_MS + LONG_GAP_MS
	for now_ms in [START_MS + 8 * HOUR_MS, end_ms]:
		var total = kingdom.settle(now_ms).total
		lines.append("settle %d %d %d %d" % [total.kills, total.falls, total.gold, total.drops])

	var save = kingdom.save()
	lines.append("save " + save.hex_encode())
	kingdom = SortieKingdom.init(content, 0)
	succeeds(kingdom.load(content, save))
	for slot in ROSTER.size():
		var receipt = kingdom.collect(end_ms + HOUR_MS, slot)
		lines.append("collect %d %d %d" % [receipt.number, receipt.gold, receipt.drops])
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
