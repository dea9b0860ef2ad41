extends "../support/small_game_suite.gd"
# That host data, the bench and the checks of a save reach their exports. The rules are tested in
# Rust.


func test_host_data_travels_in_the_save():
	var kingdom = in_the_meadow()
	var most = "0123456789abcdef".repeat(1 << 16).to_utf8_buffer()
	var save = kingdom.save_with(most)
	holds(Sortie.save_host_data(save) == most)
	same(Sortie.save_info(save).host_data_size, 1 << 20)
	refused(Sortie.save_host_data(kingdom.save_with([])), Status.OK)
	refused(kingdom.save_with(most + PackedByteArray([0])), Status.HOST_DATA_TOO_LARGE)
	same([kingdom.is_new(), SortieKingdom.init(content, 1).is_new()], [false, true])


func test_a_kingdom_carries_host_data_through_a_plain_load_and_save():
	var server = SortieKingdom.init(content, 0)
	succeeds(server.load(content, in_the_meadow().save_with([1, 2])))
	server.settle(START_MS + HOUR_MS)
	same(Array(Sortie.save_host_data(server.save())), [1, 2])
	server.save_with([3])
	same(Array(Sortie.save_host_data(server.save())), [3])


func test_two_saves_are_compared():
	var kingdom = in_the_meadow()
	var early = kingdom.save()
	kingdom.settle(START_MS + HOUR_MS)
	same(Sortie.save_compare(early, kingdom.save()), Sortie.SaveChoice.TAKE_OTHER)
	same(Sortie.save_compare(kingdom.save(), early), Sortie.SaveChoice.KEEP_LOCAL)
	same(Sortie.save_compare(early, kingdom.save_with([1])), Sortie.SaveChoice.ASK_PLAYER)
	refused(Sortie.save_compare(early, early.slice(1)), Status.NOT_A_SAVE)


func test_the_wrong_content_is_told_before_a_load():
	var kingdom = in_the_meadow()
	kingdom.settle(START_MS + HOUR_MS)
	succeeds(content.save_check(kingdom.save()))
	same(open_pack("full-game.pack").save_check(kingdom.save()), Status.SAVE_WOULD_LOSE_PROGRESS)


func test_an_older_pack_does_not_lower_a_benched_warrior_unasked():
	var today = SortieKingdom.init(open_pack("keeping/today.pack"), 1)
	var older = SortieKingdom.init(open_pack("keeping/older.pack"), 1)
	succeeds(today.recruit(0, 0, SortieRecruit.new(90)))
	var benched = today.bench(0, 0)
	same(older.unbench(0, 0, benched), Status.SAVE_WOULD_LOSE_PROGRESS)
	succeeds(older.unbench_accepting_loss(0, 0, benched))
	same(older.snapshot(0).level, 60)
	succeeds(today.unbench(0, 0, older.bench(0, 0)))
	same(today.snapshot(0).level, 90)


func test_a_warrior_comes_back_from_the_bench():
	var now_ms = START_MS + HOUR_MS
	var kingdom = in_the_meadow()
	refused(kingdom.bench(now_ms, 0), Status.SACK_NOT_EMPTY)
	kingdom.collect(now_ms, 0)
	var before = kingdom.snapshot(0)

	var benched = kingdom.bench(now_ms, 0)
	refused(kingdom.snapshot(0), Status.NO_SUCH_WARRIOR)
	refused(content.bench_adjustments(3, benched), Status.OK)
	same(open_pack("full-game.pack").bench_adjustments(3, benched)[0].slot, 3)
	succeeds(kingdom.unbench(now_ms, 3, benched))
	var after = kingdom.snapshot(3)
	same([after.level, after.xp, after.kills], [before.level, before.xp, before.kills])
