extends RefCounted
# Recipes for starting a game, leaving it and coming back.

var game: SortieGame


func launch(show_error: Callable) -> void:
	game.started.connect(
		func(is_new: bool) -> void:
			if is_new:
				game.kingdom.recruit(game.now_ms(), 0, SortieRecruit.new(1))
				game.kingdom.dispatch(game.now_ms(), 0, "meadow")
	)
	game.failed.connect(func(_status: Sortie.Status, text: String) -> void: show_error.call(text))
	game.start()


func show_welcomes(show_panel: Callable) -> void:
	game.welcomed_back.connect(
		func(night: SortieUnseen) -> void:
			var total := night.report.total
			show_panel.call("%d gold, %d levels" % [total.gold, total.levels])
	)


func close_the_panel() -> void:
	game.acknowledge_welcome()


func when_to_notify() -> int:
	var first := Sortie.NEVER
	game.poll()
	for slot: int in Sortie.WARRIORS:
		var next := game.kingdom.forecast_within(slot, 7 * 24 * 3_600_000)
		if next:
			first = mini(first, mini(next.cap_at_ms, next.last_meal_at_ms))
	game.save()
	return first


func draw_the_event(draw_banner: Callable) -> void:
	var now_ms := game.now_ms()
	var event := game.content.current_event(now_ms)
	if event.id:
		draw_banner.call(event.name, event.end_ms - now_ms)


func monster_name(id: String) -> String:
	var translated := tr(id)
	return translated if translated != id else game.content.monster(id).name


func hold_the_clock(show_paused_until: Callable) -> void:
	game.holds_clock = true
	game.clock_held.connect(show_paused_until)


func repair_the_clock() -> void:
	game.holds_clock = false
	game.poll()
	game.holds_clock = true
	game.save()
