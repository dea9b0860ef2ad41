extends "../support/recipe_suite.gd"
# What each recipe of tests/cookbook/gdscript/play_log.gd must achieve.


func test_a_server_can_follow_the_log_under_either_cap():
	for pack_name in ["one-fall", "capped"]:
		play_log.entries.clear()
		open_anew(pack_name, play_log.log_polls)
		var server = SortieKingdom.init(game.content, 0)
		succeeds(server.load(game.content, game.export_save()))

		# As one settlement, these 13 hours would pass either cap. The day that follows does.
		for poll in 13 * 120:
			wait(game, 30_000)
		holds(hero().falls > 3 and play_log.entries.size() < 13 * 60)
		clock.time_ms += 24 * HOUR_MS
		play_log.collect()
		var lost = game.kingdom.ledger().discarded
		holds(lost.fall_cap_ms + lost.offline_cap_ms > 0 and gold() > 0)

		for entry in play_log.entries:
			server.settle(entry.at_ms)
			if entry.collects:
				server.collect(entry.at_ms, 0)
		same(server.digest(), game.kingdom.digest())
