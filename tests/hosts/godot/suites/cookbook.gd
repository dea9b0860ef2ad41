extends "../support/game_suite.gd"
# What each recipe of tests/cookbook/recipes.gd must achieve.

const Recipes = preload("res://recipes.gd")

var game: SortieGame
var recipes: Recipes
var said = []


func test_a_chest_is_delivered_once_and_finished_only_when_saved():
	reopen()
	storage.writes_left = 0
	recipes.deliver_a_chest("first", say)
	storage.writes_left = -1
	reopen()
	same([said, game.kingdom.summary().gold], [[], 0])

	for order in ["first", "second", "first", "second"]:
		recipes.deliver_a_chest(order, say)
		reopen()
	same([said.size(), game.kingdom.summary().gold], [4, 10_000])


func test_a_night_is_shown_until_it_is_closed_or_doubled_once():
	reopen()
	clock.time_ms += 8 * HOUR_MS
	reopen()
	succeeds(game.save())
	for attempt in 2:
		reopen()
		recipes.double_it()
	var hero = game.kingdom.snapshot(0)
	var panel = "%d gold, %d levels" % [hero.sack_gold, hero.level - 1]
	same(said, [panel, panel])
	var summary = game.kingdom.summary()
	same([summary.gold, summary.bag_items], [hero.sack_gold, 500 + hero.sack_items])

	wait(game, HOUR_MS)
	recipes.close_the_panel()
	reopen()
	same([said.size(), game.has_welcome_back], [3, false])


func test_a_warrior_grows_overnight_and_the_last_meal_is_notified():
	reopen()
	succeeds(game.kingdom.grant_xp(START_MS, 0, 10))
	same(recipes.xp_bar(0), 0.25)
	same(recipes.send_off_for_the_night(0, 501), Status.NOT_IN_BAG)
	succeeds(recipes.send_off_for_the_night(0, 500))

	clock.time_ms = recipes.when_to_notify() - 1
	reopen()
	same(game.kingdom.snapshot(0).meals, 1)
	wait(game, 1)
	var hero = game.kingdom.snapshot(0)
	holds(hero.meals == 0 and hero.level > 3 and hero.quarry.dungeon != "meadow")


func test_a_cloud_save_loses_no_purchase_and_the_player_is_asked_once():
	for takes_the_cloud in [false, true]:
		storage.stored.clear()
		reopen()
		var stale = storage.stored.duplicate(true)
		recipes.deliver_a_chest("first", func(_order): pass)
		var first = game.export_save()
		recipes.deliver_a_chest("second", func(_order): pass)
		var phone = game.export_save()

		# The stale tablet has fought longer.
		storage.stored = stale
		clock.time_ms += 30_000
		reopen()
		said.clear()
		recipes.meet_the_cloud_save(first, say, say.bind("ask"))
		same([game.kingdom.summary().gold, said], [5000, []])
		succeeds(game.kingdom.grant(1))
		recipes.meet_the_cloud_save(phone, say, say.bind("ask"))
		recipes.the_player_chose(phone, takes_the_cloud, say)
		same(
			[said[0], Sortie.save_info(said[1]).gold], ["ask", 10_000 if takes_the_cloud else 5001]
		)
		same(Sortie.save_compare(phone, said[1]), Sortie.SaveChoice.TAKE_OTHER)
		recipes.meet_the_cloud_save(phone, say, say.bind("ask"))
		same(said[2], said[1])


func say(words):
	said.append(words)


# Starts the small game from what is stored, as after a crash.
func reopen():
	if game:
		crash(game)
	game = new_game()
	game.pack = SortiePack.new()
	game.pack.bytes = FileAccess.get_file_as_bytes("res://golden/small-game.pack")
	recipes = Recipes.new()
	recipes.game = game
	recipes.keep_orders_in_the_save()
	recipes.show_welcomes(say)
	succeeds(game.start())
	if game.is_new_game:
		succeeds(game.kingdom.grant(0, [SortieStack.new("bread", 500)]))
		succeeds(game.kingdom.recruit(START_MS, 0, SortieRecruit.new(1)))
		succeeds(game.kingdom.dispatch(START_MS, 0, "meadow"))
		succeeds(game.save())
