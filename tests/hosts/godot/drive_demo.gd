extends SceneTree
# Plays the demo in a window with mouse clicks and a clock of its own, checks what is on screen, and
# saves screenshots into the folder named after `--`.

const Status = Sortie.WarriorStatus

var clock = ManualClock.new()
var main = load("res://main.tscn").instantiate()
var game = main.get_node("Game")
var vignette
var gauge = {"entrance": 0, "hp": 0}


class ManualClock:
	extends SortieClock
	var time_ms = 1_800_000_000_000

	func now_ms() -> int:
		return time_ms


func _initialize():
	game.clock = clock
	game.new_game_seed = 7
	root.add_child(main)
	await frames(3)
	vignette = find("Vignette")
	vignette.quarry_shown.connect(watch_gauge)
	# A part that a script error has ended returns null.
	for part in [kill, fall_and_rise, collect, absence, briefing, crossroads, volley, self_care]:
		expect(await part.call(), "the end of " + part.get_method())
	print("drove the demo")
	quit()


func expect(holds, what):
	if not holds:
		push_error("expected " + what)


func frames(count):
	for frame in count:
		await process_frame


func find(name):
	return main.find_child(name, true, false)


func find_button(text):
	for button in main.find_children("*", "Button", true, false):
		if button.is_visible_in_tree() and (button.text.begins_with(text) or button.name == text):
			return button
	return null


func click_at(position):
	for pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = position
		event.pressed = pressed
		root.push_input(event, true)
	await frames(2)


func click(text):
	await click_at(find_button(text).get_global_rect().get_center())


func shoot(name):
	root.gui_release_focus()
	await RenderingServer.frame_post_draw
	expect(root.get_visible_rect().encloses(main.get_global_rect()), name + " to fit the window")
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0].path_join(name + ".png"))


func play_to(time_ms):
	while clock.time_ms < time_ms:
		clock.time_ms = mini(clock.time_ms + 2000, time_ms)
		game.poll()
		await frames(1)


func watch_gauge():
	var is_same = vignette.entrances == gauge.entrance
	expect(not is_same or vignette.quarry.hp_left <= gauge.hp, "no monster's gauge to rise")
	gauge = {"entrance": vignette.entrances, "hp": vignette.quarry.hp_left}


func shows_quarry(quarry):
	var name = game.content.monster(quarry.monster).name
	return vignette.quarry.stage == quarry.stage and find("Enemy").text.begins_with(name)


func kill():
	await play_to(game.kingdom.forecast(0).kill_at_ms - 1)
	var victim = game.snapshots[0].quarry
	await frames(20)
	expect(vignette.quarry.hp_left == victim.hp_left, "blows to leave the gauge alone")
	await play_to(clock.time_ms + 1)
	expect(shows_quarry(victim) and vignette.quarry.hp_left == 0, "the victim at zero")
	await shoot("kill")
	await frames(8)
	expect(shows_quarry(game.snapshots[0].quarry), "the next monster")
	return true


func fall_and_rise():
	await play_to(game.kingdom.forecast(0).fall_at_ms)
	await frames(12)
	expect(game.snapshots[0].status == Status.DOWN and not vignette.is_fighting(), "a fall")
	await shoot("fall")
	await play_to(game.kingdom.forecast(0).rise_at_ms)
	expect(vignette.is_fighting() and vignette.quarry.offset == 0, "a rise at the entrance")
	await shoot("rise")
	return true


func collect():
	var gold = game.snapshots[0].sack_gold
	await click("Move to bag")
	expect(gold > 0 and game.kingdom.summary().gold == 300 + gold, "the gold in the wallet")
	expect(find("Receipt").get_parsed_text().begins_with("Receipt 1: %d gold" % gold), "a receipt")
	await click("Starless Abyss")
	expect(find("Refusal").text == Sortie.status_text(Sortie.Status.UNREACHED), "a shut gate")
	await shoot("collect")
	return true


func absence():
	await click("Lancer")
	await click("Train")
	await click("Clover Meadow")
	expect(
		game.snapshots[4].level == 2 and game.snapshots[4].quarry.dungeon == "meadow", "a recruit"
	)
	await click("Cleric")
	await click("Skip 1 h")
	expect(find("Welcome").visible, "a welcome")
	await shoot("welcome")
	await click("Carry on")
	expect(not find("Welcome").visible and game.kingdom.peek().away_ms == 0, "it acknowledged")
	await click("Move to bag")
	for level in 3:
		await click("Train")
	await click("Boar Stew")
	await click("Skip 1 h")
	await click("Carry on")
	await frames(8)
	expect(game.snapshots[3].status == Status.PATROLLING and vignette.is_fighting(), "a patrol")
	await play_to(clock.time_ms + 20_000)
	await shoot("patrol")
	await click("Ranger")
	await click("Move to bag")
	await click("Boar Stew")
	await click("Bone Broth")
	await play_to(clock.time_ms + 56_000)
	await frames(16)
	for frame in 4:
		await play_to(clock.time_ms + 2000)
	while fmod(vignette.time_s, vignette.EXCHANGE_S) > 0.15:
		await play_to(clock.time_ms + 250)
	await shoot("kingdom")
	return true


func briefing():
	var gold = game.kingdom.summary().gold
	for text in ["Briefing", "Raid", "Sunken Marsh", "On the grip", "Thick Fog", "Half cover"]:
		await click(text)
	var reasons = find("Details").get_parsed_text()
	expect("Nobody insures" in reasons and "socket" in reasons, "every reason")
	await shoot("briefing-refused")
	await click("Pay and launch")
	expect(game.kingdom.summary().gold == gold, "nothing paid")
	for text in ["Whispering Forest", "On the edge", "None"]:
		await click(text)
	expect(find("Verdict").text.ends_with("150 gold"), "the price")
	await shoot("briefing")
	await click("Pay and launch")
	expect(game.kingdom.summary().gold == gold - 150, "the price paid")
	await click("Return to the hub")
	expect(not game.snapshots[1].in_operation, "a return")
	return true


func crossroads():
	await click("Crossroads")
	expect(find_button("Ask the way").text.ends_with("70%]"), "the chance on the option")
	await shoot("crossroads")
	var page = main.find_children("*", "CrossroadsPage", true, false)[0]
	page.generator.state = 7
	await click("Ask the way")
	expect(find("Speech").text.begins_with("A 4 does not move her"), "a snub")
	await shoot("crossroads-rolled")
	return true


func volley():
	await click("Volley")
	var field = find("Field")
	var explosions = []
	field.exploded.connect(func(explosion, _hits): explosions.append(explosion))
	await click_at(field.global_position + field.size * Vector2(0.46, 0.66))
	await frames(11)
	await shoot("volley")
	await frames(15)
	expect(explosions.size() == 9 and field.wounds.max() == 1, "nine blasts, and nobody hit twice")
	expect(0 in field.wounds, "somebody out of reach")
	return true


func self_care():
	await click("Self-care")
	var page = main.find_children("*", "SelfCarePage", true, false)[0]
	Engine.time_scale = 8.0
	await frames(12)
	Engine.time_scale = 1.0
	await frames(11)
	await shoot("self-care")
	Engine.time_scale = 20.0
	await frames(12)
	expect(page.fight.is_over() and page.fight.player.health > 0, "him to survive")
	await click("Fight without it")
	await frames(12)
	expect(page.fight.player.health == 0, "him to die without the loop")
	return true
