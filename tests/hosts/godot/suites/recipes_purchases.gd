extends "../support/recipe_suite.gd"
# What each recipe of tests/cookbook/gdscript/purchases.gd must achieve.


func test_a_chest_is_delivered_once_and_finished_only_when_saved():
	var finished = []
	reopen()
	storage.writes_left = 0
	await purchases.deliver_a_chest("first", finished.append)
	storage.writes_left = -1
	reopen()
	same([finished, gold(), extras.gems], [[], 0, 0])

	for order in ["first", "second", "first", "second"]:
		await purchases.deliver_a_chest(order, finished.append)
		reopen()
	same([finished.size(), gold(), extras.gems], [4, 10_000, 200])
	succeeds(game.start_over())
	same([extras.orders.size(), extras.gems], [0, 0])


func test_a_night_is_doubled_once():
	reopen()
	reopen(8 * HOUR_MS)
	for attempt in 2:
		purchases.double_it()
		reopen()
		holds(gold() > 0)
		same([gold(), game.kingdom.summary().bag_items], [hero().sack_gold, hero().sack_items])


func test_a_skip_pays_what_was_offered_and_is_welcomed():
	reopen()
	same([purchases.buy_two_hours(50), hero().kills], [false, 0])
	extras.gems = 60
	var offered = game.kingdom.forecast_skip(0, 2 * HOUR_MS)
	holds(offered.gold > 0 and purchases.buy_two_hours(50))
	reopen()
	same([hero().sack_gold, extras.gems], [offered.gold, 10])
	same(shown, ["%d gold, %d levels" % [offered.gold, offered.levels]])
