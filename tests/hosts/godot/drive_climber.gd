extends SceneTree
# Plays the climber in a window, checks what is on screen, and saves screenshots into the folder
# named after `--`. No figure of the tables is pinned: the screen is compared with the kingdom.

const Art := preload("res://art.gd")
const Game := preload("res://game.gd")
const Player := preload("demo/player.gd")
const Words := preload("res://words.gd")
const MINUTE_MS := 60_000
const HOUR_MS := 60 * MINUTE_MS

var _player: Player
var _game: Game:
	get:
		return _player.game
var _party: SortieSnapshot:
	get:
		return _game.kingdom.snapshot(Game.PARTY)


func _initialize() -> void:
	_player = Player.new(self)
	await _player.open()
	var parts: Array[Callable] = [
		_pictures,
		_taps,
		_wall,
		_shop,
		_advert,
		_ten_minutes,
		_night,
		_gems,
		_prestige,
		_months,
		_bad_pack
	]
	for part: Callable in parts:
		# A part that a script error has ended does not return true.
		var has_ended: bool = await part.call()
		_player.expect(has_ended, "the end of " + part.get_method())
	print("drove the climber")
	quit()


func _pictures() -> bool:
	var missing := Art.icon("lantern")
	for index: int in _game.content.info().monster_count:
		var id := _game.content.monster_at(index).id
		_player.expect(Art.monster(id) != missing, "a picture of " + id)
	for upgrade: SortieUpgrade in _game.content.upgrades():
		_player.expect(Art.of_upgrade(upgrade) != missing, "a picture of " + upgrade.id)
	return true


func _taps() -> bool:
	_player.expect_text("Stage/Floor", "Floor 1 ")
	_player.expect(_buy_button("pip").disabled, "no hero without gold")
	_player.expect(_buy_button("marla").text.begins_with("Needs Pip"), "the next hero, locked")
	await _player.shoot("01-start")
	await _watch(1000)
	var before := _player.read("Stage/Monster")
	await _tap()
	_player.expect(_player.read("Stage/Monster") != before, "a tap to move the gauge")
	await _player.shoot("02-tap")
	for tap: int in 100:
		if _party.kills == 0:
			await _tap()
	_player.expect(_party.sack_gold > 0, "taps alone to earn gold")
	_player.expect_text("Header/Gold", str(_party.sack_gold))
	return true


# With no hero hired, the first boss outlasts its timer.
func _wall() -> bool:
	_player.expect(_player.button("Challenge") == null, "no challenge without a wall")
	while _party.timeouts == 0 and _player.clock.time_ms < 9 * MINUTE_MS:
		await _watch(5000)
	var wall := _party.wall.floor
	_player.expect(_player.find("Wall").visible, "a wall")
	_player.expect_text("Wall", "holds floor %d" % wall)
	_player.expect(not _player.find("Timer").visible, "no timer short of the boss")
	await _shoot("03-wall")
	await _press(_player.button("Challenge"))
	await _watch(4000)
	await _player.frames(5)
	_player.expect_text("Stage/Floor", "Floor %d Boss" % wall)
	_player.expect(_player.find("Timer").visible, "the boss's timer")
	_player.expect_text("Timer", "%d s left" % ceili(_party.quarry.limit_left_ms / 1000.0))
	await _shoot("04-boss")
	for tap: int in 500:
		if _party.quarry.floor == wall:
			await _tap()
	_player.expect(_party.quarry.floor == wall + 1, "taps to beat the boss")
	return true


func _shop() -> bool:
	await _buy("×1", "pip")
	_player.expect_text("pip", "Rank 1 ")
	await _press(_player.button("×10"))
	while _buy_button("pip").disabled and _player.clock.time_ms < 9 * MINUTE_MS:
		await _watch(5000)
	await _buy("×10", "pip")
	_player.expect_text("pip", "Rank 11 ")
	await _watch(40_000)
	await _buy("Max", "pip")
	_player.expect(_buy_button("pip").disabled, "no gold for another rank after Max")
	await _shoot("05-shop")
	return true


func _advert() -> bool:
	await _press(_player.button("Advert"))
	await _press(_player.button("Not now"))
	_player.expect(_party.gold_buff.amount == 0, "no boost for an advert that was declined")
	await _press(_player.button("Advert"))
	await _shoot("06-advert")
	await _press(_player.button("Take the reward"))
	var boost := "%d%% gold" % _party.gold_buff.amount
	_player.expect(_player.button("Advert").text.begins_with(boost), "the boost on its button")
	return true


func _ten_minutes() -> bool:
	var atk := _party.atk
	await _press(_player.button("Auto-buy: off"))
	_player.expect(_player.button("Auto-buy: on") != null, "auto-buy to be on")
	await _player.watch_until(10 * MINUTE_MS)
	_player.expect(_party.atk > atk, "auto-buy to raise ATK")
	_player.expect(not _player.find("Welcome").visible, "no welcome for watched time")
	await _press(_player.button("×1"))
	await _shoot("07-ten-minutes")
	await _press(_player.button("Skills"))
	_player.expect(_player.find("hot_wick").visible, "a skill among the skills")
	_player.expect(not _player.find("pip").visible, "no hero among the skills")
	await _shoot("08-skills")
	await _press(_player.button("Heroes"))
	return true


# The game is closed for the night, which is an hour longer than the party can stay awake.
func _night() -> bool:
	var before := _party
	var ranks := _ranks_owned()
	var pip := _rank_of("pip")
	_game.stop()
	_player.clock.time_ms += before.offline_cap_ms + HOUR_MS
	await _player.open()
	var floors := _party.quarry.top_floor - before.quarry.top_floor
	_player.expect(floors > 1 and _player.find("Welcome").visible, "a welcome after a climb")
	_player.expect_text("Welcome", " %d floors up" % floors)
	_player.expect_text("Welcome", " %d ranks bought" % (_ranks_owned() - ranks))
	_player.expect_text("Welcome", "Pip +%d " % (_rank_of("pip") - pip))
	_player.expect_text("Welcome", "slept for 1 h.")
	await _shoot("09-welcome")
	await _press(_player.button("Climb on"))
	await _player.open()
	_player.expect(not _player.find("Welcome").visible, "a welcome to be told once")
	_player.expect(_player.button("Auto-buy: on") != null, "auto-buy to outlast a restart")
	await _shoot("10-morning")
	return true


func _gems() -> bool:
	var found := _party.sack_items
	await _press(_player.button("Pick up %d" % found))
	_player.expect(_player.read("Header/Gem") == str(found), "the gems in the header")
	_player.expect(_player.button("Pick up") == null, "no gems left to pick up")
	return true


func _prestige() -> bool:
	for night: int in 3:
		if _party.unclaimed_renown == 0:
			await _player.stay_away(8 * HOUR_MS)
			await _press(_player.button("Climb on"))
	var renown := Words.amount(_party.unclaimed_renown)
	await _press(_player.button("Renown"))
	_player.expect_text("PrestigeCard", renown + " renown to claim")
	await _press(_player.button("Prestige"))
	_player.expect_text("Dialog", "You gain %s renown" % renown)
	await _shoot("11-prestige")
	await _press(_player.button("Start again"))
	_player.expect_text("Stage/Floor", "Floor 1 ")
	_player.expect(_player.read("Header/Gold") == "0", "no gold after a prestige")
	_player.expect(_player.read("Header/Renown") == renown, "the renown in the header")
	_player.expect(_player.button("Prestige").disabled, "nothing more to claim")
	await _buy("Max", "legend")
	await _shoot("12-renown")
	return true


# These go by without the mouse, to reach numbers that no double can hold.
func _months() -> bool:
	for night: int in 1000:
		if Sortie.amount_exponent(_party.atk) > 308:
			break
		if night % 3 == 2:
			_game.prestige()
			for upgrade: SortieUpgrade in _game.content.upgrades():
				if upgrade.currency == Sortie.Currency.RENOWN:
					_game.buy(upgrade.id, Sortie.MOST_RANKS)
		_game.acknowledge_welcome()
		_player.clock.time_ms += 8 * HOUR_MS
		_game.poll()
	var exponent := Sortie.amount_exponent(_party.atk)
	_player.expect(exponent > 308, "an ATK past 1e308, not 1e%d" % exponent)
	_player.expect_text("Header/Atk", "e%d ATK" % exponent)
	await _shoot("13-late-welcome")
	await _press(_player.button("Climb on"))
	await _press(_player.button("Pick up"))
	var cap_ms := _party.offline_cap_ms
	await _buy("×1", "night_watch")
	_player.expect(_party.offline_cap_ms > cap_ms, "gems to raise the cap")
	await _shoot("14-late-renown")
	await _press(_player.button("Heroes"))
	await _shoot("15-late-heroes")
	return true


func _bad_pack() -> bool:
	await _player.open({"pack": SortiePack.new()})
	_player.expect_text("Dialog", "pack")
	_player.expect(_player.button("Advert") == null, "nothing to press without a game")
	await _shoot("16-bad-pack")
	return true


# Buys what a row offers, which must be what its button said.
func _buy(quantity: String, upgrade: String) -> void:
	await _press(_player.button(quantity))
	var button := _buy_button(upgrade)
	var said := button.text
	var rank := _rank_of(upgrade)
	var list := _player.find("List").get_global_rect()
	for turn: int in 40:
		if not list.encloses(button.get_global_rect()):
			await _player.click_at(list.get_center(), MOUSE_BUTTON_WHEEL_DOWN)
	await _press(button)
	var bought := _rank_of(upgrade) - rank
	_player.expect(said.begins_with("Buy ×%d\n" % bought), "%s, not %d ranks" % [said, bought])


func _buy_button(upgrade: String) -> Button:
	return _player.find(upgrade + "/Buy")


func _rank_of(upgrade: String) -> int:
	return _game.kingdom.offer(Game.PARTY, upgrade, 1).rank


func _ranks_owned() -> int:
	var total := 0
	for owned: SortieRanks in _game.kingdom.ranks(Game.PARTY):
		total += owned.count
	return total


func _press(button: Button) -> void:
	await _player.click_at(button.get_global_rect().get_center())


func _tap() -> void:
	await _player.click_at(_player.find("Stage").get_global_rect().get_center() + Vector2(90, 0))


func _watch(span_ms: int) -> void:
	await _player.watch_until(_player.clock.time_ms + span_ms)


# Lets the animations end first.
func _shoot(title: String) -> void:
	await _player.frames(12)
	await _player.shoot(title)
