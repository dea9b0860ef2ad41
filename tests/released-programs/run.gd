extends SceneTree
# Calls each released script. The caller fails on any error in the output.

const Recipes := preload("res://recipes.gd")
const ServerClock := preload("res://server_clock.gd")
const Fight := preload("res://rules/fight.gd")
const Insurance := preload("res://rules/insurance.gd")
const NoInsuredFog := preload("res://rules/no_insured_fog.gd")
const START_MS := 1_800_000_000_000


func _initialize() -> void:
	await process_frame
	for script: GDScript in [preload("res://quick_start.gd"), preload("res://own_content.gd")]:
		await _play(script.new() as Node)
	await _play((load("res://main.tscn") as PackedScene).instantiate())
	_follow_the_recipes()
	_launch()
	var fight := Fight.new()
	while not fight.is_over():
		fight.tick()
	_expect(fight.player.health > 0, "the hero lives")
	print("the released GDScript runs")
	quit()


func _expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("Expected that %s." % what)


# Shows each page of a new game.
func _play(scene: Node) -> void:
	root.add_child(scene)
	await process_frame
	for button: Button in scene.find_children("*", "Button", true, false):
		if is_instance_valid(button) and button.button_group:
			button.button_pressed = true
			await process_frame
	scene.free()
	for file: String in DirAccess.get_files_at("user://sortie"):
		DirAccess.remove_absolute("user://sortie/" + file)


func _follow_the_recipes() -> void:
	var game := SortieGame.new()
	game.autostart = false
	game.pack = load("res://content.pack")
	game.clock = ServerClock.new(START_MS)
	root.add_child(game)
	var recipes := Recipes.new()
	var said: Array[String] = []
	recipes.game = game
	recipes.keep_orders_in_the_save()
	recipes.show_welcomes(said.append)
	game.start()
	game.kingdom.grant(0, [SortieStack.new("bread", 500)])
	game.kingdom.recruit(game.now_ms(), 0, SortieRecruit.new(1))
	game.kingdom.dispatch(game.now_ms(), 0, "meadow")
	var cloud := game.export_save()

	for attempt: int in 2:
		recipes.deliver_a_chest("first", said.append)
	recipes.meet_the_cloud_save(cloud, func() -> void: pass)
	_expect(said.size() == 2 and game.kingdom.summary().gold == 5000, "a chest is delivered once")
	_expect(recipes.send_off_for_the_night(0, 500) == Sortie.Status.OK, "he has his meals")
	_expect(recipes.xp_bar(0) < 1 and recipes.when_to_notify() > START_MS, "a night is planned")
	for answer: Callable in [recipes.double_it, recipes.close_the_panel]:
		game.kingdom.skip(game.now_ms(), 8 * 3_600_000)
		game.poll()
		answer.call()
	_expect(said.size() == 4 and game.kingdom.summary().gold > 5000, "a night is doubled")
	game.free()


func _launch() -> void:
	var kingdom := SortieKingdom.init(SortieContent.builtin(), 1)
	kingdom.recruit(START_MS, 0, SortieRecruit.new(5))
	kingdom.grant(500)
	var insurance := Insurance.new()
	insurance.cover_percent = 25
	var launcher := SortieLauncher.new("sixteen byte key".to_utf8_buffer())
	launcher.add_contributor("insurance", insurance)
	launcher.add_validator(NoInsuredFog.new())
	var order := SortieOrder.new()
	order.scale = "raid"
	order.region = "meadow"
	order.difficulty = "hard"
	order.loadout.weapons.append(SortieWeapon.new("sword", 2))
	order.penalties.append("fog")
	var reasons := launcher.preflight(kingdom, START_MS, order).reasons()
	_expect(reasons.size() == 1 and reasons[0].code == "uninsurable", "nobody insures fog")
