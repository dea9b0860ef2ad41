extends "../support/game_suite.gd"
# What each recipe of tests/cookbook/gdscript/climber.gd must achieve.

const Recipes = preload("res://cookbook/climber.gd")

var game: SortieGame
var recipes: Recipes


func test_heroes_and_taps_all_hit_the_one_monster():
	reopen()
	var alone = party().atk
	succeeds(game.kingdom.grant_gold(START_MS, 0, 10_000))
	holds(not recipes.tap())
	wait(game, 500)
	holds(recipes.tap() and party().quarry.hp_left < party().quarry.max_hp)
	holds(recipes.buy("pip", 1))
	var with_one = party().atk
	holds(recipes.buy("marla", 1) and alone < with_one and with_one < party().atk)


func test_a_shop_hides_what_is_locked_and_sells_what_it_shows():
	reopen()
	var price = game.kingdom.offer(0, "pip", 10).price
	succeeds(game.kingdom.grant_gold(START_MS, 0, price - 1))
	same([shop(10).pip[1], "marla" in shop(1), recipes.buy("pip", 10)], [false, false, false])
	succeeds(game.kingdom.grant_gold(START_MS, 0, 1))
	holds(shop(Sortie.MOST_RANKS).pip[0].ends_with(" +10: %d" % price))
	holds(shop(10).pip[1] and recipes.buy("pip", 10))
	same([party().sack_gold, "marla" in shop(1)], [0, true])


func test_a_welcome_names_the_nights_floors_and_ranks():
	var panels = []
	reopen()
	recipes.buy_while_away(panels.append)
	wait(game, 8 * HOUR_MS)
	holds(panels[0].begins_with("%d floors, " % (party().quarry.top_floor - 1)))
	holds("Marla the Cook +%d," % game.kingdom.offer(0, "marla", 1).rank in panels[0])


func test_an_advert_doubles_gold_for_four_hours_and_outlasts_a_crash():
	reopen()
	var plain = game.kingdom.forecast_skip(0, HOUR_MS).gold
	same(recipes.boost_left_ms(), 0)
	recipes.reward_the_advert()
	reopen()
	wait(game, HOUR_MS)
	same([recipes.boost_left_ms(), party().sack_gold, plain > 0], [3 * HOUR_MS, 2 * plain, true])


func test_gems_raise_the_cap():
	reopen()
	same(recipes.raise_the_cap(), 8 * HOUR_MS)
	succeeds(game.kingdom.grant(0, [SortieStack.new("gem", 2)]))
	same(recipes.raise_the_cap(), 10 * HOUR_MS)
	reopen()
	wait(game, 24 * HOUR_MS)
	same(game.kingdom.peek().report.total.fought_ms, 10 * HOUR_MS)


func test_a_prestige_starts_again_stronger():
	reopen()
	var first = party().atk
	holds(not recipes.start_again())
	recipes.buy_while_away(func(_panel): pass)
	for night in 3:
		wait(game, 8 * HOUR_MS)
	holds(recipes.start_again())
	reopen()
	same([party().prestiges, party().quarry.floor, party().sack_gold], [1, 1, 0])
	holds(party().atk > first)


func party() -> SortieSnapshot:
	return game.kingdom.snapshot(0)


func shop(ranks):
	var buttons = {}
	recipes.draw_the_shop(ranks, func(upgrade, label, can_pay): buttons[upgrade] = [label, can_pay])
	return buttons


# Starts the climber from what is stored, as after a crash.
func reopen():
	if game:
		crash(game)
	game = new_game()
	game.pack = load("res://keeping/climber.pack")
	recipes = Recipes.new()
	recipes.game = game
	succeeds(game.start())
	if game.is_new_game:
		recipes.form_the_party()
		succeeds(game.save())
