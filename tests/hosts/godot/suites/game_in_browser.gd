extends "../support/game_suite.gd"

const Browser := preload("../support/browser.gd")
const Page := preload("res://addons/sortie/internal/page.gd")

var browser := Browser.new()
var key := "sortie/%s/%s" % [ProjectSettings.get_setting("application/config/name"), SAVE]


func _init() -> void:
	Page.bridge = browser
	var game := SortieGame.new()
	storage = game.storage
	storage.folder = "user://mirror-%d" % get_instance_id()
	game.free()


func _exit_tree() -> void:
	Page.bridge = null


func stored_gold() -> int:
	return Sortie.save_info(Marshalls.base64_to_raw(browser.local.items[key])).gold


func test_a_page_saves_without_a_frame_only_as_it_goes_out_of_sight() -> void:
	var game: SortieGame = fighting_game()
	game.kingdom.grant(1)
	browser.send("visibilitychange", true)
	same(stored_gold(), 1)
	game.kingdom.grant(1)
	browser.send("pagehide", true)
	browser.send("visibilitychange", false)
	same(stored_gold(), 1)
	browser.send("pagehide", false)
	same(stored_gold(), 2)
	crash(game)
	same(browser.listeners, {})


func test_a_full_storage_loses_nothing_and_a_blocked_one_is_not_a_new_game() -> void:
	var game: SortieGame = fighting_game()
	game.kingdom.grant(1)
	browser.local.is_full = true
	same(game.save(), Status.STORAGE_FAILED)
	holds("storage for this site is full" in events("failed")[0][2])
	same(stored_gold(), 0)
	crash(game)
	browser.is_blocked = true
	same(new_game().start(), Status.STORAGE_FAILED)
	holds("blocks storage" in events("failed")[0][2])


func test_a_template_that_cannot_reach_the_browser_is_named() -> void:
	browser.is_reachable = false
	same(new_game().start(), Status.STORAGE_FAILED)
	holds("javascript_eval=no" in events("failed")[0][2])


func test_a_hidden_page_neither_polls_nor_saves() -> void:
	browser.hidden = true
	var game: SortieGame = fighting_game()
	game.kingdom.grant(1)
	clock.time_ms += 120_000
	for what: int in [NOTIFICATION_PROCESS, NOTIFICATION_APPLICATION_FOCUS_OUT]:
		game.notification(what)
	same([stored_gold(), events("returning").size()], [0, 0])
	browser.send("visibilitychange", false)
	same(events("returning").size(), 1)
	crash(game)


func test_a_browser_that_cannot_persist_is_told_once() -> void:
	var game: SortieGame = fighting_game()
	remove_child(game)
	add_child(game)
	await get_tree().process_frame
	same(events("persistence_answered"), [["persistence_answered", false, null]])
	crash(game)


func test_what_local_storage_forgot_comes_back_from_the_mirror() -> void:
	store_two_saves()
	browser.local.items.clear()
	var game: SortieGame = fighting_game()
	same(stored_gold(), 2)
	crash(game)


func test_text_that_is_not_base64_is_read_as_it_is() -> void:
	for text: String in ["?!", "ab_d", "abcé", "====", "a=bc", "abc"]:
		var read := PackedByteArray()
		browser.local.items[key] = text
		same([storage.read(SAVE, read), read], [OK, text.to_utf8_buffer()])


func test_damaged_text_is_kept_and_the_backup_is_loaded() -> void:
	store_two_saves()
	storage.has_mirror = false
	browser.local.items[key] = "?!"
	var game: SortieGame = new_game()
	succeeds(game.start())
	same(events("recovered").size(), 1)
	same(Sortie.save_info(game.export_save()).gold, 1)
	succeeds(game.save())
	same(browser.local.items[key + ".kept-1"], Marshalls.utf8_to_base64("?!"))
	crash(game)


func test_any_key_and_any_bytes_come_back() -> void:
	for bytes: PackedByteArray in [PackedByteArray(range(256)), PackedByteArray()]:
		var read := PackedByteArray()
		same(storage.write('왕국 "%s\\\n', bytes), OK)
		same(storage.read('왕국 "%s\\\n', read), OK)
		same(read, bytes)
