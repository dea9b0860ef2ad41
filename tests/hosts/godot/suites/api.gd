extends "../support/suite.gd"


func test_a_refusal_has_a_status_a_name_and_a_text():
	var kingdom = meadow_kingdom()
	same(kingdom.dispatch(START_MS, 0, "abyss"), Status.UNREACHED)
	refused(kingdom.snapshot(3), Status.NO_SUCH_WARRIOR)
	same(Sortie.last_error(), "That slot is empty.")
	same(Sortie.status_name(Sortie.last_status()), "no_such_warrior")
	holds(kingdom.snapshot(0) != null)
	succeeds(Sortie.last_status())


func test_a_value_that_does_not_fit_is_refused_and_not_wrapped():
	var kingdom: SortieKingdom = meadow_kingdom()
	var before = kingdom.save()
	same(kingdom.recall(START_MS, 1 << 32), Status.OUT_OF_RANGE)
	same(kingdom.recall(-1, 0), Status.OUT_OF_RANGE)
	same(kingdom.recruit(START_MS, 1, SortieRecruit.new((1 << 32) + 1)), Status.OUT_OF_RANGE)
	same(kingdom.recruit(START_MS, 1, null), Status.NULL_POINTER)
	same(kingdom.equip(START_MS, 0, SortieGear.new(0, "x".repeat(40))), Status.BAD_TEXT)
	same(kingdom.grant(1, [null]), Status.NULL_POINTER)
	same(kingdom.grant(-1), Status.OUT_OF_RANGE)
	same(kingdom.load(null, before), Status.BAD_STORAGE)
	same(kingdom.save(), before)
	refused(SortieKingdom.new().summary(), Status.BAD_STORAGE)
	refused(SortieVolley.init(null), Status.NULL_POINTER)
	refused(SortieVolley.init(SortieVolleySetup.new(1, 1.0, 0, 1 << 31)), Status.OUT_OF_RANGE)


func test_all_64_bits_of_a_tag_and_a_seed_come_back():
	var kingdom = SortieKingdom.init(SortieContent.builtin(), -2)
	succeeds(kingdom.recruit(START_MS, 0, SortieRecruit.new(1, 0, 0, -3)))
	same([Sortie.save_info(kingdom.save()).seed, kingdom.snapshot(0).tag], [-2, -3])


func test_lists_agree_with_their_totals():
	var kingdom = meadow_kingdom(5)
	var forecast: Array[SortieStack] = []
	var loot: Array[SortieStack] = []
	var expected = kingdom.forecast_yield_itemized(0, "meadow", HOUR_MS, forecast)
	var drops = kingdom.settle_itemized(START_MS + HOUR_MS, loot).total.drops
	same([drops > 0, expected.drops], [true, drops])
	var lists = [forecast, loot, kingdom.sack(0), kingdom.peek_items()]
	lists.append(kingdom.receipt_items(kingdom.collect(START_MS + HOUR_MS, 0).number))
	for stacks in lists + [kingdom.bag()]:
		same(stacks.reduce(func(sum, stack): return sum + stack.count, 0), drops)
	same(kingdom.history()[0].dungeon, "meadow")


func test_content_is_listed_by_id():
	var content = SortieContent.builtin()
	same(content.monster("horned_hare").loot, ["soft_pelt", "bone_broth"])
	same(content.item("bone_broth").effect, Sortie.Effect.HEAL)
	same(content.dungeon_at(1).gate_level, content.dungeon("forest").gate_level)
	same(content.element_at(0), "water")
	refused(content.dungeon("nowhere"), Status.UNKNOWN_DUNGEON)


func test_checks():
	refused(SortieCheck.parse("check cha x -> :a"), Status.CHECK_BAD_DIFFICULTY)
	same(SortieCheck.error_column("check cha x -> :a"), 11)
	var check: SortieCheck = SortieCheck.parse("check cha 10 else=snub -> :gift", "2d6")
	same(check.chance(null).warnings, Sortie.CheckWarning.UNKNOWN_STAT)
	same(check.chance(3.0).ways, 21)
	refused(check.chance(2.5), Status.UNKNOWN_VALUE)
	refused(check.chance(1 << 31), Status.OUT_OF_RANGE)
	refused(check.roll(3, null), Status.NULL_POINTER)
	refused(check.resolve(3, [1, 65537]), Status.OUT_OF_RANGE)
	var outcome = check.resolve(-3, [6, 5])
	same([outcome.faces, outcome.success, outcome.goto_label], [[6, 5], false, "snub"])
	same(outcome.text("${check_stat} ${check_total}", "매력"), "매력 8")


func test_a_struct_changes_only_when_its_call_succeeds():
	var tuning = SortieVolleyTuning.default()
	succeeds(tuning.set_value("bounce_delay_s", 0.5))
	same(tuning.set_value("bounce_delay_s", NAN), Status.VOLLEY_BAD_TUNING)
	same(tuning.bounce_delay_s, 0.5)
	var config: SortieSelfCareConfig = SortieSelfCareConfig.default()
	succeeds(config.set_recipe([Sortie.SelfCareBlock.BANDAGE]))
	same(SortieSelfCare.init(config).config().recipe.slice(0, 2), [4, 0])
	config.recipe.append(1)
	same(config.validate(), Status.OUT_OF_RANGE)


func test_each_thread_has_its_own_last_status():
	var kingdom = meadow_kingdom()
	kingdom.snapshot(3)
	var thread = Thread.new()
	thread.start(func(): return meadow_kingdom().recall(START_MS, 99))
	same(thread.wait_to_finish(), Status.OUT_OF_RANGE)
	same(Sortie.last_status(), Status.NO_SUCH_WARRIOR)


func test_a_result_is_a_copy_that_may_be_changed():
	var kingdom = meadow_kingdom()
	var report = kingdom.settle(START_MS + HOUR_MS)
	var kills = report.total.kills
	var blank = SortieSnapshot.new()
	report.warriors[0].kills = -5
	blank.quarry.monster = "rat"
	same([report.warriors[0].kills, report.total.kills, kills > 0], [-5, kills, true])
	same([blank.quarry.monster, blank.kills, SortieSnapshot.new().quarry.monster], ["rat", 0, ""])
