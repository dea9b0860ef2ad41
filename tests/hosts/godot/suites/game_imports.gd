extends "../support/game_suite.gd"


func test_an_import_replaces_the_game_whole_or_not_at_all():
	store_two_saves()
	var cloud = storage.stored[BACKUP]
	var game = fighting_game()
	same(game.import_save(cloud.slice(0, -1)), Status.SAVE_CUT)
	storage.writes_left = 0
	same(game.import_save(cloud), Status.STORAGE_FAILED)
	same([game.kingdom.summary().gold, gold_in(SAVE)], [2, 2])
	storage.writes_left = -1
	succeeds(game.import_save(cloud))
	same([game.kingdom.summary().gold, gold_in(SAVE), gold_in(SAVE + ".kept-1")], [1, 1, 2])


func test_an_import_keeps_a_save_that_was_never_loaded():
	store_two_saves()
	var cloud = storage.stored[BACKUP]
	succeeds(new_game().import_save(cloud))
	same([gold_in(SAVE), gold_in(SAVE + ".kept-1")], [1, 2])


func test_each_save_name_is_a_game_of_its_own():
	store_two_saves()
	var game = new_game()
	game.save_name = "second"
	succeeds(game.start())
	same([game.is_new_game, gold_in("second"), gold_in(SAVE)], [true, 0, 2])
