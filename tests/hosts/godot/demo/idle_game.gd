extends RefCounted
# One game on the starter, from its first kill to its last level. Each part goes on from the last.

const Player := preload("player.gd")
const NIGHT_MS := 8 * Words.HOUR_MS

var _player: Player
var _event: SortieTimedEvent
var _view: SortieBattleView
var _game: SortieGame:
	get:
		return _player.game
var _knight: SortieSnapshot:
	get:
		return _game.snapshots[0]


func _init(player: Player) -> void:
	_player = player


func found() -> bool:
	# The event begins in the first night.
	var pack: SortiePack = load("res://starter.pack")
	_event = SortieContent.open(pack.bytes).events()[1]
	_player.clock.time_ms = _event.start_ms - 5 * Words.HOUR_MS
	await _player.open()
	_view = (_player.find("Vignette") as Vignette).view
	_player.expect_text("Event", _event.name)
	_player.expect_text("Event", "Starts in 5 h")
	_player.expect_text("Loot", "Thistle Fluff 40%")
	await _player.shoot("start")
	return true


func kill() -> bool:
	await _player.watch_until(_game.kingdom.forecast(0).kill_at_ms - 1)
	var victim := _knight.quarry
	await _player.frames(20)
	_player.expect(_view.quarry.hp_left == victim.hp_left, "blows to leave the gauge alone")
	await _player.watch_until(_game.now_ms() + 1)
	_player.expect(_shows(victim) and _view.quarry.hp_left == 0, "the victim at zero")
	await _player.shoot("kill")
	await _player.frames(8)
	_player.expect(_shows(_knight.quarry), "the next monster")
	var bar: ProgressBar = _player.find("Knight/Xp")
	var shown := roundi(bar.value * _knight.xp_to_next)
	_player.expect(shown > 0 and shown == _knight.xp, "his XP on the bar")
	return true


func closed_dungeons() -> bool:
	var gate := _game.content.dungeon("forest").gate_level
	_player.expect_text("Forest/Note", "Conquer Thistledown Pasture, reach level %d" % gate)
	await _player.click("Side")
	_player.expect_text("Larder/Note", "Conquer Owlhollow Wood")
	_player.expect_text("Fair/Note", "An hour")
	await _player.shoot("side")
	await _player.click("Main")
	await _player.click("Forest")
	_player.expect(_knight.quarry.dungeon == "meadow", "a shut gate")
	await _player.watch_until(_game.kingdom.forecast(0).conquest_at_ms)
	_player.expect(_player.read("Forest/Note") == "Reach level %d" % gate, "only the gate left")
	return true


func fall_and_rise() -> bool:
	await _player.click("Camp")
	await _player.click("Unpack")
	_player.expect_text("Carried", "no meals")
	await _player.click("Kingdom")
	var fall_at_ms := _game.kingdom.forecast(0).fall_at_ms
	await _player.watch_until(mini(fall_at_ms, _game.now_ms() + Words.HOUR_MS))
	await _player.frames(12)
	_player.expect(_knight.health == 0 and _view.warrior_pose == Vignette.FALLEN, "a fall")
	await _player.shoot("fall")
	await _player.watch_until(_game.now_ms() + _knight.rises_in_ms)
	_player.expect(_view.warrior_pose == Vignette.FIGHTING and _view.quarry.offset == 0, "a rise")
	return true


func first_hour() -> bool:
	var gold := _knight.sack_gold
	await _player.click("Collect")
	_player.expect(gold > 0 and _gold() == Guild.FIRST_GOLD + gold, "the gold in the wallet")
	for visit: int in range(2, -1, -1):
		if visit > 0:
			await _tend()
		await _player.watch_until(_event.start_ms - 4 * Words.HOUR_MS - visit * 1_200_000)
		await _player.click("Collect")
	_player.expect(not _player.find("Welcome").visible, "no welcome for a player who stayed")
	_player.expect(_knight.quarry.dungeon == "forest", "the standing order to move him on")
	_player.expect(_knight.level in range(5, 9), "about level 6, not %d" % _knight.level)
	await _player.frames(8)
	await _player.shoot("hour")
	return true


func night() -> bool:
	await _player.click("Ranger")
	await _player.click("Standing order")
	_player.expect(not _game.snapshots[1].advances, "the order lifted")
	await _player.click("Call home")
	await _player.click("Knight")
	await _player.click("Camp")
	for title: String in ["BuyHearthBread", "BuyHearthBread", "PackHearthBread"]:
		await _player.click(title)
	_player.expect(_knight.meals > 2 * LarderView.HAMPER_MEALS, "two hampers in his pack")
	await _player.shoot("camp")
	var promised := _player.read("Weapon/GoldWith")
	var without := _player.read("Weapon/GoldWithout")
	var gold := _gold()
	await _player.click("BuyWeapon")
	_player.expect(_gold() < gold and promised != without, "a weapon that costs, and matters")
	await _player.click("Kingdom")
	var level := _knight.level
	await _player.stay_away(NIGHT_MS)
	var tally := _game.kingdom.peek().report.warriors[0]
	for words: String in [
		"for %s gold" % promised,
		"from level %d to %d" % [level, _knight.level],
		"conquered Tinker's Delve",
		"%s meals" % Words.amount(tally.meals),
		"fell %s times" % Words.amount(tally.falls),
	]:
		_player.expect_text("KnightStory", words)
	_player.expect_text("RangerStory", "earned nothing: he was at home")
	_player.expect_text("Finds", "Rare finds: ")
	_player.expect(_knight.level in range(11, 18), "about level 14, not %d" % _knight.level)
	await _player.shoot("night")
	await _player.click("Take it all")
	_player.expect(_game.kingdom.peek().away_ms == 0 and _knight.sack_gold == 0, "it all taken")
	_player.expect_text("Event", "On now")
	for step: int in 100:
		if _knight.quarry.monster == "slag_golem":
			break
		await _player.watch_until(_game.now_ms() + 5000)
	await _player.frames(8)
	await _player.shoot("morning")
	for title: String in ["Ranger", "Standing order", "Meadow"]:
		await _player.click(title)
	return true


func week() -> bool:
	for day: int in 7:
		await _tend()
		await _player.stay_away(Words.DAY_MS)
		if day in [0, 6]:
			await _player.shoot("day-%d" % (day + 1))
		await _player.click("Take it all")
	_player.expect(_game.snapshots.all(is_instance_valid), "a full roster")
	await _tend()
	for title: String in ["Camp", "EatBoarStew"]:
		await _player.click(title)
	await _player.shoot("camp-week")
	await _player.click("Kingdom")
	for frame: int in 30:
		await _player.watch_until(_game.now_ms() + 500)
	await _player.shoot("week")
	return true


func bestiary() -> bool:
	await _player.click("Bestiary")
	await _player.click("SleepingSun")
	_player.expect(_player.read("Odds").is_empty(), "an unmet monster to keep its secrets")
	await _player.click("SlagGolem")
	var kills := _game.kingdom.kills_of(0, "slag_golem")
	_player.expect_text("Kills", "Knight " + Words.amount(kills))
	_player.expect_text("Odds", "Garnet 2%")
	await _player.shoot("bestiary")
	await _player.click("Kingdom")
	return true


func restart() -> bool:
	var wares := _wares()
	_player.expect("Ash Cudgel" not in wares, "him to have bought a weapon")
	await _player.click("Skip 1 h")
	await _player.open()
	_player.expect_text("Welcome", "You were away for 1 h")
	_player.expect(_wares() == wares, "his purchases back")
	await _player.click("Take it all")
	return true


func season() -> bool:
	await _player.stay_away(90 * Words.DAY_MS)
	await _player.shoot("season")
	await _player.click("Take it all")
	_player.expect(_knight.xp_to_next == 0, "the top level")
	await _player.frames(4)
	await _player.shoot("top")
	await _player.click("Bestiary")
	await _player.shoot("bestiary-top")
	return true


# The starter has no caps. This pack stops a warrior who keeps falling.
func capped_night() -> bool:
	await _player.open({"pack": load("res://capped.pack"), "save_name": "capped.save"})
	await _player.stay_away(NIGHT_MS)
	var lost := Words.span(_game.kingdom.peek().report.total.discarded.fall_cap_ms)
	_player.expect_text("KnightStory", lost + " earned nothing: he gave up after too many falls")
	await _player.shoot("capped")
	return true


# Recruits whom he can, then buys and packs for each warrior.
func _tend() -> void:
	await _player.click("Camp")
	for name: String in Guild.NAMES:
		if _player.button(name).disabled:
			break
		await _player.click(name)
		for title: String in ["BuyWeapon", "BuyArmour"]:
			if _player.button(title) and not _player.button(title).disabled:
				await _player.click(title)
	for title: String in ["ShareBoneBroth", "ShareHearthBread"]:
		if not _player.button(title).disabled:
			await _player.click(title)
			var members := _player.main.guild.members()
			var meals := members.map(func(slot: int) -> int: return _game.snapshots[slot].meals)
			_player.expect(0 not in meals, "a share for everyone")
			break
	await _player.click("Knight")
	await _player.click("Kingdom")


func _gold() -> int:
	return _game.kingdom.summary().gold


func _wares() -> Array[String]:
	var smith := _player.main.guild.smith
	return [smith.owned(0, Smith.Rack.WEAPON).name, smith.owned(0, Smith.Rack.ARMOUR).name]


func _shows(quarry: SortieQuarry) -> bool:
	var name := _game.content.monster(quarry.monster).name
	return _view.quarry.stage == quarry.stage and _player.read("Enemy").begins_with(name)
