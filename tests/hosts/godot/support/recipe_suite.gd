extends "game_suite.gd"
# A game made of the recipes in tests/cookbook/gdscript.

const Extras = preload("res://cookbook/extras.gd")

var game: SortieGame
var extras: Extras
var play = preload("res://cookbook/play.gd").new()
var heroes = preload("res://cookbook/heroes.gd").new()
var purchases = preload("res://cookbook/purchases.gd").new()
var cloud = preload("res://cookbook/cloud.gd").new()
var updates = preload("res://cookbook/updates.gd").new()
var play_log = preload("res://cookbook/play_log.gd").new()
# What the game has shown since it was opened.
var shown = []


# Starts from what is stored, as after a crash.
func reopen(after_ms = 0, pack_name = "small", before_start = func(): pass):
	if game:
		crash(game)
	clock.time_ms += after_ms
	game = new_game()
	game.pack = pack(pack_name)
	extras = Extras.new()
	shown = []
	for recipes in [play, heroes, purchases, cloud, updates, play_log]:
		recipes.game = game
	heroes.extras = extras
	purchases.extras = extras
	extras.keep_in(game)
	play.show_welcomes(show)
	before_start.call()
	play.launch(show)


func open_anew(pack_name = "small", before_start = func(): pass):
	storage.stored.clear()
	reopen(0, pack_name, before_start)


func pack(pack_name) -> SortiePack:
	return load("res://keeping/%s.pack" % pack_name)


func show(what):
	shown.append(what)


func hero() -> SortieSnapshot:
	return game.kingdom.snapshot(0)


func gold():
	return game.kingdom.summary().gold
