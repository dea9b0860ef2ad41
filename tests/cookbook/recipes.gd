extends RefCounted
# The most used recipes, on a SortieGame. The suite cookbook.gd says what each must achieve.

var game: SortieGame
var orders: PackedStringArray = []


func keep_orders_in_the_save() -> void:
	game.saving.connect(func() -> void: game.host_data = var_to_bytes(orders))
	game.host_data_loaded.connect(
		func(bytes: PackedByteArray) -> void: orders = bytes_to_var(bytes) if bytes else []
	)


func deliver_a_chest(order: String, finish_with_the_store: Callable) -> void:
	if order not in orders:
		game.kingdom.grant(5000)
		orders.append(order)
	if await game.save_durably() == Sortie.Status.OK:
		finish_with_the_store.call(order)


func show_welcomes(show_panel: Callable) -> void:
	game.welcomed_back.connect(
		func(night: SortieUnseen) -> void:
			var total := night.report.total
			show_panel.call("%d gold, %d levels" % [total.gold, total.levels])
	)


func close_the_panel() -> void:
	game.acknowledge_welcome()


func double_it() -> void:
	game.acknowledge_welcome(
		func(night: SortieUnseen) -> void:
			game.kingdom.grant(night.report.total.gold, game.kingdom.peek_items())
	)


func send_off_for_the_night(slot: int, meals: int) -> Sortie.Status:
	game.kingdom.set_advance(game.now_ms(), slot, true)
	return game.kingdom.provision(game.now_ms(), slot, "bread", meals)


func xp_bar(slot: int) -> float:
	var hero := game.kingdom.snapshot(slot)
	return float(hero.xp) / hero.xp_to_next if hero.xp_to_next > 0 else 1.0


func when_to_notify() -> int:
	var first := Sortie.NEVER
	game.poll()
	for slot: int in Sortie.WARRIORS:
		var next := game.kingdom.forecast_within(slot, 7 * 24 * 3_600_000)
		if next:
			first = mini(first, mini(next.cap_at_ms, next.last_meal_at_ms))
	game.save()
	return first


func meet_the_cloud_save(
	cloud: PackedByteArray, upload: Callable, ask_the_player: Callable
) -> void:
	match Sortie.save_compare(game.export_save(), cloud):
		Sortie.SaveChoice.KEEP_LOCAL:
			upload.call(game.export_save())
		Sortie.SaveChoice.TAKE_OTHER:
			game.import_save(cloud)
		Sortie.SaveChoice.ASK_PLAYER:
			ask_the_player.call()


func the_player_chose(cloud: PackedByteArray, takes_the_cloud: bool, upload: Callable) -> void:
	var status := game.import_save(cloud) if takes_the_cloud else game.kingdom.supersede(cloud)
	if status == Sortie.Status.OK and game.save() == Sortie.Status.OK:
		upload.call(game.export_save())
