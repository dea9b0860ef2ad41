extends "../support/game_suite.gd"


func away_times():
	return events("welcomed_back").map(func(event): return event[1].away_ms)


func test_an_absence_is_one_signal():
	fighting_game().free()
	heard.clear()
	clock.time_ms += HOUR_MS
	var game = fighting_game()
	same(heard.map(func(event): return event[0]), ["started", "returning", "welcomed_back"])
	same(away_times(), [HOUR_MS])
	same(heard[2][1].report.total.kills, game.snapshots[0].kills)
	holds(game.snapshots[0].kills > 0)


func test_watched_play_is_no_absence_and_no_part_of_one():
	var game = fighting_game()
	for second in 300:
		wait(game, 1000)
	same(away_times(), [])
	wait(game, HOUR_MS)
	same(away_times(), [HOUR_MS])


func test_polls_neither_swallow_nor_repeat_it():
	var game = fighting_game()
	wait(game, HOUR_MS)
	var kills = game.snapshots[0].kills
	for second in 300:
		wait(game, 1000)
	same(away_times(), [HOUR_MS])
	same(game.kingdom.peek().away_ms, HOUR_MS)
	for event in events("killed"):
		kills += event[2]
	same(kills, game.snapshots[0].kills)


func test_a_crash_before_the_acknowledgement_shows_it_again():
	var game = fighting_game()
	wait(game, HOUR_MS)
	wait(game, 250)
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	crash(game)
	game = fighting_game()
	same(away_times(), [HOUR_MS])
	succeeds(game.acknowledge_welcome())
	crash(game)
	fighting_game()
	same(away_times(), [])


func test_a_pause_ends_in_a_welcome():
	var game = fighting_game()
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	clock.time_ms += HOUR_MS
	game.notification(NOTIFICATION_APPLICATION_RESUMED)
	same(away_times(), [HOUR_MS])


func test_a_command_before_the_first_poll_does_not_swallow_it():
	var game = fighting_game()
	clock.time_ms += HOUR_MS
	game.kingdom.collect(game.now_ms(), 0)
	game.poll()
	same(away_times(), [HOUR_MS])


func test_acknowledging_one_night_does_not_swallow_the_next():
	var game = fighting_game()
	wait(game, HOUR_MS)
	clock.time_ms += HOUR_MS
	game.kingdom.collect(game.now_ms(), 0)
	same(game.acknowledge_welcome(), Status.STALE_REPORT)
	game.poll()
	same(away_times(), [HOUR_MS, 2 * HOUR_MS])
	succeeds(game.acknowledge_welcome())
	same(game.acknowledge_welcome(), Status.STALE_REPORT)


func test_a_skip_is_welcomed_and_a_handler_may_acknowledge_it():
	var game = fighting_game()
	game.welcomed_back.connect(func(_unseen): succeeds(game.acknowledge_welcome()))
	for skip in 2:
		game.kingdom.skip(game.now_ms(), HOUR_MS)
		game.poll()
	same(away_times(), [HOUR_MS, HOUR_MS])
