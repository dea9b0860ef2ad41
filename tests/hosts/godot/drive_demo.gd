extends SceneTree
# Plays the demo in a window, checks what is on screen, and saves screenshots into the folder named
# after `--`.

const Player := preload("demo/player.gd")
const IdleGame := preload("demo/idle_game.gd")
const Odds := preload("demo/odds.gd")
const OtherPages := preload("demo/other_pages.gd")


func _initialize() -> void:
	var player := Player.new(self)
	var idle := IdleGame.new(player)
	var pages := OtherPages.new(player)
	var odds := Odds.new(player)
	var parts: Array[Callable] = [
		odds.worded,
		odds.of_several_rows,
		idle.found,
		idle.kill,
		idle.closed_dungeons,
		idle.fall_and_rise,
		idle.first_hour,
		pages.briefing,
		idle.night,
		idle.week,
		idle.bestiary,
		idle.restart,
		idle.season,
		pages.crossroads,
		pages.volley,
		pages.self_care,
		idle.capped_night,
	]
	for part: Callable in parts:
		# A part that a script error has ended does not return true.
		var has_ended: bool = await part.call()
		player.expect(has_ended, "the end of " + part.get_method())
	print("drove the demo")
	quit()
