extends "../support/recipe_suite.gd"
# What each recipe of tests/cookbook/gdscript/updates.gd must achieve.


func test_old_tables_pay_up_to_the_cut_over_and_new_ones_after_it():
	var cut_over_ms = START_MS + 4 * HOUR_MS
	for start in 2:
		open_across(0, cut_over_ms)
	var early = game.kingdom.forecast_skip(0, 4 * HOUR_MS).gold
	var all = game.kingdom.forecast_skip(0, 8 * HOUR_MS).gold
	for after_ms in [8 * HOUR_MS, 0]:
		open_across(after_ms, cut_over_ms)
		same(hero().sack_gold, early + 10 * (all - early))
		holds(shown[0].begins_with("%d gold" % hero().sack_gold))
		succeeds(game.save())
	open_across(-5 * HOUR_MS, cut_over_ms)
	same(game.content.info().revision, 2)


func test_a_player_who_went_on_under_old_tables_is_paid_nothing_twice():
	reopen()
	reopen(72 * HOUR_MS)
	succeeds(game.save())
	var earned = hero().sack_gold
	open_across(0, START_MS + HOUR_MS)
	same(hero().sack_gold, earned)


func test_a_warrior_at_a_retired_fair_earns_his_absence_at_home():
	reopen(0, "fair-as-side")
	heroes.import_hero(1, 101, 10, "mine")
	succeeds(game.kingdom.dispatch(START_MS, 1, "fair"))
	succeeds(game.save())
	reopen(HOUR_MS, "fair-retired", updates.send_the_stranded_home)
	# An hour is 120 kills of 30 seconds.
	same([game.kingdom.kills_of(1, "rat"), game.kingdom.kills_of(1, "wolf")], [80, 40])


func open_across(after_ms, cut_over_ms):
	var choose = func():
		game.pack = updates.cross_the_update(pack("small"), pack("richer"), cut_over_ms)
	reopen(after_ms, "small", choose)
