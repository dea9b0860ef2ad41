extends "../support/recipe_suite.gd"
# What each recipe of tests/cookbook/gdscript/play.gd must achieve.


func test_a_first_launch_recruits_once_and_a_refused_save_is_left_alone():
	reopen()
	reopen(HOUR_MS)
	holds(hero().kills > 0 and hero().quarry.dungeon == "meadow")

	storage.stored = {SAVE: PackedByteArray([1, 2, 3])}
	reopen()
	holds(SAVE in shown[0] and game.kingdom == null and storage.stored[SAVE].size() == 3)


func test_a_night_is_shown_until_it_is_closed():
	reopen()
	for after_ms in [8 * HOUR_MS, 0]:
		reopen(after_ms)
		same(shown, ["%d gold, %d levels" % [hero().sack_gold, hero().level - 1]])
		succeeds(game.save())
	play.close_the_panel()
	reopen()
	same(shown, [])


func test_the_last_meal_or_the_cap_is_notified():
	reopen()
	same(play.when_to_notify(), Sortie.NEVER)
	succeeds(game.kingdom.grant(0, [SortieStack.new("bread", 500)]))
	succeeds(heroes.send_off_for_the_night(0, 500))
	reopen(play.when_to_notify() - START_MS - 1)
	same(hero().meals, 1)
	wait(game, 1)
	same(hero().meals, 0)

	open_anew("capped")
	same(play.when_to_notify(), clock.time_ms + 12 * HOUR_MS)


func test_a_banner_is_drawn_only_during_the_event():
	var banners = []
	reopen()
	for day in 4:
		play.draw_the_event(func(title, left_ms): banners.append([title, left_ms]))
		wait(game, 24 * HOUR_MS)
	same(banners, [["Harvest Weekend", 40 * HOUR_MS], ["Harvest Weekend", 16 * HOUR_MS]])


func test_a_name_falls_back_to_the_tables():
	var translation = Translation.new()
	translation.locale = TranslationServer.get_locale()
	translation.add_message("rat", "쥐")
	TranslationServer.add_translation(translation)
	reopen()
	same([play.monster_name(hero().quarry.monster), play.monster_name("wolf")], ["쥐", "Wolf"])
	TranslationServer.remove_translation(translation)


func test_a_clock_that_was_set_back_earns_nothing_until_it_is_repaired():
	var pauses = []
	reopen()
	play.hold_the_clock(pauses.append)
	wait(game, 240 * HOUR_MS)
	var kills = hero().kills
	wait(game, -240 * HOUR_MS)
	wait(game, HOUR_MS)
	same([pauses, hero().kills], [[START_MS + 240 * HOUR_MS], kills])
	play.repair_the_clock()
	same(Sortie.save_info(storage.stored[SAVE]).clock_ms, clock.time_ms)
	wait(game, HOUR_MS)
	holds(hero().kills > kills and game.holds_clock)
