extends "../support/small_game_suite.gd"

const ANY_AMOUNT = "0 to 9007199254740991"


func test_the_message_names_the_argument_and_its_range():
	var kingdom = in_the_meadow()
	says(kingdom.recall(START_MS, 6), "slot is 6", "0 to 5")
	says(kingdom.sack(1 << 32), "slot is 4294967296", "0 to 5")
	says(kingdom.settle(-1), "now_ms is -1", ANY_AMOUNT)
	says(kingdom.skip(START_MS, -2), "span_ms is -2", ANY_AMOUNT)
	says(kingdom.grant_xp(START_MS, 0, -3), "xp is -3", ANY_AMOUNT)
	says(kingdom.spend(-4), "gold is -4", "0 to %d" % Sortie.AMOUNT_MAX)
	var stacks: Array[SortieStack] = [SortieStack.new("ore"), SortieStack.new("gem", -5)]
	says(kingdom.grant(0, stacks), "stacks[1].count is -5", ANY_AMOUNT)
	says(kingdom.set_level(START_MS, 0, 11), "level is 11", "1 to 10")
	says(kingdom.recruit(START_MS, 1, SortieRecruit.new(-1)), "recruit.level is -1", "1 to 10")
	says(kingdom.recruit(START_MS, 1, SortieRecruit.new(1, 11)), "recruit.record is 11", "0 to 10")
	var gear = SortieGear.new(0, "", 101)
	says(kingdom.equip(START_MS, 0, gear), "gear.recovery_percent is 101", "0 to 100")
	says(kingdom.provision(START_MS, 0, "bread", -1), "meals is -1", "0 to 1000000")
	says(content.item_at(8), "index is 8", "0 to 7")
	says(content.level(0), "level is 0", "1 to 10")
	refused(SortieContent.builtin().level(1), Status.OUT_OF_RANGE)
	holds(Sortie.last_error().ends_with("level is 1, but the content has none."))


func test_a_zero_that_means_100_is_not_blamed():
	var kingdom = in_the_meadow()
	var modifiers = SortieModifiers.new(1, 1, 1, 1, 0, 0, 1001)
	says(kingdom.set_modifiers(START_MS, 0, modifiers), "damage_percent is 1001", "1 to 1000")
	modifiers.atk_percent = 100_001
	says(kingdom.set_modifiers(START_MS, 0, modifiers), "atk_percent is 100001", "1 to 100000")


func test_any_other_number_is_named_with_the_range_of_its_type():
	var check: SortieCheck = SortieCheck.parse("check cha 10 -> :gift")
	says(check.chance(1 << 31), "value is 2147483648", "-2147483648 to 2147483647")
	says(SortieVolley.init(SortieVolleySetup.new(1, 1.0, -1)), "bounces is -1", "0 to 4294967295")


func test_the_next_call_forgets_it():
	var kingdom = in_the_meadow()
	kingdom.snapshot(6)
	kingdom.snapshot(5)
	same(Sortie.last_error(), "That slot is empty.")


func says(_result, misfit, limits):
	var ending = "%s, but must be from %s." % [misfit, limits]
	same(Sortie.last_error().right(ending.length()), ending)
	same([Sortie.last_status(), Sortie.last_error().ends_with(ending)], [Status.OUT_OF_RANGE, true])
