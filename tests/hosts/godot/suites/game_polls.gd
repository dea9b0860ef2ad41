extends "../support/game_suite.gd"


func test_starts_by_itself_after_the_parent_is_ready():
	var game = new_game()
	game.autostart = true
	same(heard, [])
	await sleep(1)
	await get_tree().process_frame
	same(heard, [["started", true, null]])


func test_does_nothing_until_the_host_starts_it():
	var game = new_game()
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	game.notification(NOTIFICATION_APPLICATION_RESUMED)
	await sleep(300)
	same([heard, storage.stored, game.kingdom], [[], {}, null])
	same(game.poll(), Status.NOT_STARTED)
	succeeds(game.start())
	succeeds(game.start())
	same(heard, [["started", true, null]])


func test_polls_every_250_ms_even_in_a_paused_and_slowed_tree():
	var game = fighting_game()
	var ticks = []
	game.polled.connect(func(_report): ticks.append(Time.get_ticks_msec()))
	get_tree().paused = true
	Engine.time_scale = 0.001
	var give_up = Time.get_ticks_msec() + 20_000
	while ticks.size() < 3 and Time.get_ticks_msec() < give_up:
		await get_tree().process_frame
	get_tree().paused = false
	Engine.time_scale = 1.0
	same(ticks.size(), 3)
	holds(ticks[2] - ticks[0] >= 250)
	same(game.poll_interval_ms, 250)


func test_signals_come_at_the_forecast_instants():
	var game = fighting_game()
	game.welcome_after_ms = HOUR_MS
	for event in [["killed", "kill_at_ms"], ["fell", "fall_at_ms"], ["rose", "rise_at_ms"]]:
		wait(game, game.kingdom.forecast(0).get(event[1]) - clock.time_ms - 1)
		same(events(event[0]), [])
		wait(game, 1)
		same(events(event[0]).size(), 1)
	same(game.snapshots[0].falls, 1)
	same(game.snapshots[1], null)


func test_a_conquest_names_its_dungeon():
	var game = fighting_game(30)
	while events("conquered").is_empty() and clock.time_ms < START_MS + HOUR_MS:
		wait(game, 1000)
	same(events("conquered"), [["conquered", 0, "meadow"]])


func test_a_kill_that_a_command_settled_is_still_signalled():
	var game = fighting_game()
	clock.time_ms = game.kingdom.forecast(0).kill_at_ms
	succeeds(game.kingdom.set_level(game.now_ms(), 0, 2))
	game.poll()
	same(events("killed"), [["killed", 0, 1]])


func test_a_handler_sees_the_settled_game_and_may_call_anything():
	var game = fighting_game()
	var seen = []
	game.killed.connect(
		func(slot, _kills):
			seen.append(game.snapshots[slot].kills)
			seen.append(game.kingdom.collect(game.now_ms(), slot).gold)
			game.poll()
			game.stop()
	)
	wait(game, game.kingdom.forecast(0).kill_at_ms - clock.time_ms)
	same(seen, [1, 3])
	same(game.kingdom, null)


func test_a_clock_that_is_not_a_time_fails_once_and_changes_nothing():
	var game = fighting_game()
	var before = game.kingdom.save()
	for seconds in [NAN, INF, -1.0, 1e30]:
		clock.time_ms = SortieClock.ms_from_seconds(seconds)
		same(game.poll(), Status.OUT_OF_RANGE)
	same(events("failed").size(), 1)
	same(game.kingdom.save(), before)


func test_the_default_clock_is_the_devices():
	holds(absf(SortieClock.new().now_ms() / 1000.0 - Time.get_unix_time_from_system()) < 60.0)


func test_a_pack_loads_as_a_resource():
	var game = new_game()
	game.pack = load("res://builtin.pack")
	succeeds(game.start())
	same(game.content.info().fingerprint, SortieContent.builtin().info().fingerprint)


func test_a_damaged_pack_stops_the_start():
	var game = new_game()
	game.pack = SortiePack.new()
	game.pack.bytes = FileAccess.get_file_as_bytes("res://builtin.pack").slice(0, 100)
	same(game.start(), Status.PACK_CUT)
	same([events("failed").size(), storage.stored], [1, {}])
