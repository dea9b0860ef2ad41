extends "../support/game_suite.gd"


func damage(key):
	var bytes = storage.stored[key]
	bytes[bytes.size() - 9] ^= 1
	return bytes.duplicate()


func test_saves_on_pause_on_close_and_on_leaving_the_tree():
	var game = fighting_game()
	game.kingdom.grant(1)
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	same(gold_in(SAVE), 1)
	game.kingdom.grant(1)
	game.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	same(gold_in(SAVE), 2)
	game.kingdom.grant(1)
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	same([gold_in(SAVE), gold_in(BACKUP)], [3, 2])
	game.kingdom.grant(1)
	game.free()
	same(gold_in(SAVE), 4)


func test_saves_by_itself():
	var game = fighting_game()
	game.autosave_interval_ms = 1
	game.kingdom.grant(5)
	await sleep(5)
	await get_tree().process_frame
	await get_tree().process_frame
	same(gold_in(SAVE), 5)


func test_a_damaged_save_falls_back_to_the_backup_and_is_kept():
	store_two_saves()
	var damaged = damage(SAVE)
	var game = fighting_game()
	same(game.kingdom.summary().gold, 1)
	same(events("recovered"), [["recovered", Status.SAVE_DAMAGED, null]])
	succeeds(game.save())
	same([gold_in(SAVE), gold_in(BACKUP)], [1, 1])
	same(storage.stored[SAVE + ".kept-1"], damaged)


func test_a_damaged_save_is_kept_once_however_often_it_is_met():
	store_two_saves()
	damage(SAVE)
	for start in 2:
		crash(fighting_game())
	same(storage.stored.size(), 3)


func test_saves_on_lost_focus():
	var game = fighting_game()
	game.kingdom.grant(1)
	game.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	same(gold_in(SAVE), 1)


func test_a_welcome_reward_is_granted_once_and_saved_with_the_acknowledgement():
	var game = fighting_game()
	wait(game, 3_600_000)
	holds(game.has_welcome_back)
	var reward = func(unseen): game.kingdom.grant(unseen.away_ms)
	succeeds(game.acknowledge_welcome(reward))
	same(game.acknowledge_welcome(reward), Status.STALE_REPORT)
	same([game.has_welcome_back, gold_in(SAVE)], [false, 3_600_000])


func test_an_emptied_or_missing_save_falls_back_too():
	for spoil in [func(): storage.stored[SAVE].clear(), func(): storage.stored.erase(SAVE)]:
		storage.stored.clear()
		store_two_saves()
		spoil.call()
		var game = fighting_game()
		same([game.kingdom.summary().gold, events("recovered").size()], [1, 1])
		crash(game)


func refuses_to_start(status):
	var before = storage.stored.duplicate(true)
	var game = new_game()
	same(game.start(), status)
	same(events("failed").map(func(event): return event[1]), [status])
	game.notification(NOTIFICATION_APPLICATION_PAUSED)
	same(game.save(), Status.NOT_STARTED)
	same(storage.stored, before)
	return game


func test_with_both_damaged_nothing_is_written_until_the_host_starts_over():
	store_two_saves()
	var damaged = [damage(SAVE), damage(BACKUP)]
	var game = refuses_to_start(Status.SAVE_DAMAGED)
	succeeds(game.start_over())
	same([game.is_new_game, gold_in(SAVE)], [true, 0])
	holds(damaged.all(func(bytes): return bytes in storage.stored.values()))


func test_a_damaged_save_with_no_backup_is_not_a_new_game():
	storage.stored[SAVE] = "not a save at all, but a text".to_utf8_buffer()
	refuses_to_start(Status.NOT_A_SAVE)


func test_a_newer_save_is_not_replaced_by_its_backup():
	store_two_saves()
	storage.stored[SAVE] = from_the_future(storage.stored[SAVE])
	refuses_to_start(Status.SAVE_TOO_NEW)


func test_a_storage_that_cannot_be_read_is_not_a_new_game():
	store_two_saves()
	storage.read_error = ERR_BUSY
	refuses_to_start(Status.STORAGE_FAILED)


func test_a_save_that_fails_at_either_write_says_so_and_loses_nothing():
	store_two_saves()
	for writes in 2:
		var game = fighting_game()
		game.kingdom.grant(10)
		storage.writes_left = writes
		same(game.stop(), Status.STORAGE_FAILED)
		same([events("failed").size(), gold_in(SAVE), game.kingdom.summary().gold], [1, 2, 12])
		crash(game)


func test_a_start_after_a_script_has_dropped_the_kingdom_loads_it_again():
	store_two_saves()
	var game = fighting_game()
	game.kingdom = null
	succeeds(game.start())
	succeeds(game.save())
	same(gold_in(SAVE), 2)


func test_other_content_is_reported():
	fighting_game(30).free()
	var game = new_game()
	game.pack = load("res://small.pack")
	succeeds(game.start())
	var first = events("adjusted")[0][1][0]
	same([first.kind, first.from, first.to], [Sortie.AdjustmentKind.LEVEL_CLAMPED, 30, 5])


# The format number follows the four bytes of magic, and a CRC-32 ends the save.
func from_the_future(save):
	save.encode_u32(4, 999)
	var gzip = save.slice(0, -4).compress(FileAccess.COMPRESSION_GZIP)
	return save.slice(0, -4) + gzip.slice(-8, -4)
