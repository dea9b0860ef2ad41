class_name SortieGame
extends Node
## Keeps a [SortieKingdom] running: loads it, settles it four times a second, and saves it.
##
## Give commands to [member kingdom], with [method now_ms] as their time. Signals are emitted after
## the native calls have returned, so a handler may call anything. The game runs on while the scene
## tree is paused, whatever [member Engine.time_scale] is.

## The first signal of every load, with the game's [member host_data], which is empty in a first
## game. After a script error in a handler, that game is not taken up.
signal host_data_loaded(bytes: PackedByteArray)
## [member kingdom] is in place: new, loaded, or another instance's. In a new game, recruit the
## first warrior here.
signal started(is_new: bool)
## [member snapshots] are up to date. This is the last signal of a poll.
signal polled(report: SortieReport)
## An absence of so many milliseconds is about to be settled.
signal returning(away_ms: int)
## The clock was wrong, so the kingdom's, which read this, was moved to it. The gap was not played.
signal clock_rebased(from_ms: int)
## With [member holds_clock]: the clock is more than a day behind, and nothing is earned until it
## reads this.
signal clock_held(until_ms: int)
## The player was away, or time was skipped. This stands in for the signals of all that happened,
## and comes again after a restart until [method acknowledge_welcome] is called.
signal welcomed_back(unseen: SortieUnseen)
## A warrior has killed since the last poll.
signal killed(slot: int, kills: int)
## A warrior's kills have gained him this many levels since the last poll.
signal levels_gained(slot: int, levels: int)
## A warrior's standing order has bought this many ranks since the last poll.
signal ranks_bought(slot: int, ranks: int)
## A warrior has reached this many floors for the first time since the last poll.
signal floors_reached(slot: int, floors: int)
## A warrior has finished a dungeon for the first time. It comes for each, in order.
signal conquered(slot: int, dungeon: String)
## A warrior has eaten the last of his provisions in a fight.
signal last_meal_eaten(slot: int)
## A stage's time limit has run out for a warrior.
signal timed_out(slot: int)
## A warrior has fallen.
signal fell(slot: int)
## A fallen warrior is up again.
signal rose(slot: int)
## The save was damaged or gone, so the backup was loaded. The damaged save is kept.
signal recovered(cause: Sortie.Status)
## The save was written under other content, and loading it took these changes.
signal adjusted(adjustments: Array[SortieAdjustment])
## The game that is being loaded may give out receipt numbers that it has given before.
signal receipts_rewound
## Another instance has saved acts that this game lacks, and lacks some of this one's. Its save is
## kept, and this game plays on. With nothing connected, a warning is logged.
signal other_instance_saved
## The number of a copy that holds what was about to be overwritten, loaded with a loss, or settled
## over more than 30 days.
signal copy_kept(number: int)
## The backup cannot be read. Saves go on without it. With nothing connected, a warning is logged.
signal backup_failed(message: String)
## Before each save and [method export_save]: set [member host_data] here. After a script error in
## a handler, the save fails.
signal saving
## The storage holds the game as it is now.
signal saved
## Only in a browser, once: whether it promises not to delete the site's saves by itself. If not,
## urge the player to export.
signal persistence_answered(is_granted: bool)
## A start, an import, a poll or a save failed. With nothing connected, the message is logged.
signal failed(status: Sortie.Status, message: String)

const _Native := preload("internal/native.gd")
const _Page := preload("internal/page.gd")
const _PageStorage := preload("internal/page_storage.gd")
const _Request := preload("internal/request.gd")
const _SaveFiles := preload("internal/save_files.gd")
const _GAMES := &"_sortie_games"

## The game's content. Without a pack, it is the built-in content.
@export var pack: SortiePack
## The save's key in [member storage]. Keep one game for each, and set it before the start.
@export var save_name := "kingdom.save"
## Starts at the end of the frame in which the node is ready. Turn it off to wait for a login or a
## server's time, then call [method start].
@export var autostart := true
## How often to settle, on [member clock] or in real time. At 0, only [method poll] does.
@export_range(0, 5000, 1, "or_greater", "suffix:ms") var poll_interval_ms := 250
## How often to save, besides on pause, lost focus and close. At 0, only then.
@export_range(0, 600000, 1, "or_greater", "suffix:ms") var autosave_interval_ms := 30_000
## The shortest gap between two polls that counts as an absence.
@export_range(1000, 3600000, 1, "or_greater", "suffix:ms") var welcome_after_ms := 60_000
## Decides the drops of a new game. At 0, it is random each time.
@export var new_game_seed := 0
## Whether to load a save that would lose progress under older or unrelated content. A copy is kept
## first.
@export var accepts_loss := false
## Whether to wait for a clock that is more than a day behind, so that setting it ahead and back
## gains nothing.
@export var holds_clock := false

## Where the time comes from.
var clock: SortieClock = SortieClock.new()
## Where saves are kept: files, or in a browser its own storage. Set it before the start.
var storage: SortieStorage = SortieStorage.new()
## The game, or null if none is loaded.
var kingdom: SortieKingdom
## The content of [member kingdom], or null if none is loaded.
var content: SortieContent:
	get:
		return kingdom.get_content() if kingdom else null
## Up to 1 MiB of the game's own, which every save holds and every load replaces. A change to it
## is an act.
var host_data := PackedByteArray()
## Whether nothing had been set up in the game when it started.
var is_new_game := false
## Whether a [signal welcomed_back] waits for [method acknowledge_welcome].
var has_welcome_back: bool:
	get:
		return _has_welcome
## Each slot's warrior as of the last poll, or null where a slot is empty.
var snapshots: Array[SortieSnapshot] = []:
	get:
		if not _snapshots_are_read:
			_snapshots_are_read = true
			_refresh_snapshots()
		return snapshots

var _session: _SortieSession
# What the library is shown while there is no game. Games are loaded under its content.
var _no_kingdom: SortieKingdom
var _has_game := false
var _has_welcome := false
var _autostart_is_due := true
var _has_told_of_no_pack := false
var _page := _join_page()
# From the first read on, since the reader may hold on to the array.
var _snapshots_are_read := false


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	add_to_group(_GAMES)


# Unlike _ready and _process, this is still called when a script that extends the class has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_watch_page()
		NOTIFICATION_READY:
			set_process(true)
			# Deferred, so that parents can connect to the signals in their own _ready.
			_autostart.call_deferred()
		NOTIFICATION_PROCESS:
			if not is_queued_for_deletion():
				_ask(Sortie._SessionRequest.UPDATE)
		NOTIFICATION_APPLICATION_RESUMED, NOTIFICATION_APPLICATION_FOCUS_IN:
			_ask(Sortie._SessionRequest.RESUME)
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_FOCUS_OUT:
			if not _page.is_hidden:
				save()
		NOTIFICATION_WM_CLOSE_REQUEST:
			_ask(Sortie._SessionRequest.LEAVE)
		NOTIFICATION_EXIT_TREE:
			_page.unwatch()
			_ask(Sortie._SessionRequest.LEAVE)


## Loads the save, or begins a new game if there is none, and polls. If there is a save that cannot
## be loaded, the game stays stopped and writes nothing. A running game just polls.
func start() -> Sortie.Status:
	_autostart_is_due = false
	return _bring(Sortie._SessionRequest.START, null)


## Begins a new game, as [method import_save] takes up a saved one.
func start_over() -> Sortie.Status:
	return _bring(Sortie._SessionRequest.IMPORT, null)


## Keeps a copy of the game, unsaved play included, and takes up another save in its place, such as
## one from the cloud. If the bytes cannot be loaded or the storage fails, the game is as it was.
## A node that has not been started, or was stopped, goes on waiting for [method start].
func import_save(bytes: PackedByteArray) -> Sortie.Status:
	return _bring(Sortie._SessionRequest.IMPORT, bytes)


## The bytes that [method save] would store, host data included: what to send to the cloud. It is
## empty if there is no game, or after [signal failed].
func export_save() -> PackedByteArray:
	var request := _Request.new(self)
	if kingdom:
		request.run(Sortie._SessionRequest.EXPORT)
	return request.files.bytes_of("running")


## [method import_save] of a text that the player has pasted, whatever spaces, line breaks and
## quotes it has gained.
func import_text(text: String) -> Sortie.Status:
	var bytes := Sortie.save_from_text(text)
	return import_save(bytes) if bytes else _fail(Sortie.last_status(), Sortie.last_error())


## [method export_save] as one line of text, for the player to copy.
func export_text() -> String:
	return Sortie.save_to_text(export_save())


## The copies that have been kept, by number. It needs no running game. If the storage fails, it
## emits [signal failed] and lists none.
func kept_copies() -> Array[SortieKeptCopy]:
	var files := _SaveFiles.new(storage, save_name)
	var copies: Array[SortieKeptCopy] = []
	for number: int in range(1, Sortie.MAX_KEPT_COPIES + 1):
		match files.read(".kept-%d" % number):
			Sortie._KeeperAnswer.READ:
				copies.append(SortieKeptCopy.new(number, files.bytes_of(".kept-%d" % number)))
			Sortie._KeeperAnswer.FAILED:
				_fail(files.status, files.problem)
				return []
	return copies


## [method import_save] of one of the [method kept_copies].
func restore_copy(number: int) -> Sortie.Status:
	var files := _SaveFiles.new(storage, save_name)
	match files.read(".kept-%d" % number):
		Sortie._KeeperAnswer.ABSENT:
			return _fail(Sortie.Status.OUT_OF_RANGE, "No kept copy has the number %d." % number)
		Sortie._KeeperAnswer.FAILED:
			return _fail(files.status, files.problem)
	return import_save(files.bytes_of(".kept-%d" % number))


## Saves and stops. If the save fails, the game runs on.
func stop() -> Sortie.Status:
	_autostart_is_due = false
	return _Request.new(self).run(Sortie._SessionRequest.CLOSE) if _session else Sortie.Status.OK


## The time to give to a command.
func now_ms() -> int:
	if kingdom == null or _session == null:
		return clock.now_ms()
	var outputs: Array[StreamPeerBuffer] = []
	var status := _Native.status(&"sortie_session_now", [_session, kingdom, _host(), null], outputs)
	return outputs[0].get_64() if status == Sortie.Status.OK else 0


## Settles now, and emits what has happened. Call it after a command to show its effect at once.
func poll() -> Sortie.Status:
	return _ask(Sortie._SessionRequest.POLL)


## Says that the player has seen the last [signal welcomed_back], and saves. If another absence has
## joined that report since, it is kept for the next poll to show, and this returns
## [code]STALE_REPORT[/code], as it does when there is no welcome.
## [param reward] is given the [SortieUnseen], to grant a bonus for it, and
## [method SortieKingdom.peek_items] still lists its loot there. It runs at most once for each
## report, and one save holds both.
func acknowledge_welcome(reward: Callable = Callable()) -> Sortie.Status:
	if kingdom == null:
		return Sortie.Status.NOT_STARTED
	var request := _Request.new(self)
	request.reward = kingdom._reward.bind(reward, kingdom.peek(), kingdom.peek_items())
	return request.run(Sortie._SessionRequest.ACKNOWLEDGE)


## Saves now. The save before becomes the backup. If another instance has played on from this game,
## that game is taken up instead.
func save() -> Sortie.Status:
	return _ask(Sortie._SessionRequest.SAVE)


## [method save], for a purchase. Await it: it succeeds once the save would outlast a crash, which
## is at once with files, and later in a browser.
func save_durably() -> Sortie.Status:
	var status := save()
	@warning_ignore("redundant_await")
	if status == Sortie.Status.OK and await storage.wait_until_durable() != OK:
		return _fail(Sortie.Status.STORAGE_FAILED, "The save is written, but a crash may lose it.")
	return status


## Sets [member host_data] to bytes that differ from it only in bookkeeping, such as a count of time
## played. That is no act, so it never makes the player choose between two saves.
func set_bookkeeping(bytes: PackedByteArray) -> void:
	if kingdom:
		kingdom.record_host_data(host_data, Sortie.HostChange.ACT)
		kingdom.record_host_data(bytes, Sortie.HostChange.BOOKKEEPING)
	host_data = bytes


# Not in _init, which a script that extends the class may replace.
func _join_page() -> _Page:
	if _Page.bridge:
		storage = _PageStorage.new()
	var page := _Page.new()
	page.hidden_changed.connect(_follow_page)
	page.handed_over.connect(_ask.bind(Sortie._SessionRequest.RESUME))
	page.persistence_answered.connect(persistence_answered.emit)
	return page


# Not before there is a session, when the save's name may still change.
func _watch_page() -> void:
	if _session and is_inside_tree():
		_page.watch(save_name)


func _follow_page() -> void:
	var request := Sortie._SessionRequest.HIDE if _page.is_hidden else Sortie._SessionRequest.SHOW
	if _session and (kingdom or not _has_game):
		_Request.new(self).run(request)


func _autostart() -> void:
	if autostart and _autostart_is_due:
		start()


func _ask(request: Sortie._SessionRequest) -> Sortie.Status:
	return _Request.new(self).run(request) if kingdom and _session else Sortie.Status.NOT_STARTED


# A request that may load `incoming`, or without that a new kingdom.
func _bring(request: Sortie._SessionRequest, incoming: Variant) -> Sortie.Status:
	var opened := _open_pack()
	var chosen := new_game_seed if new_game_seed != 0 else RandomNumberGenerator.new().seed
	var fresh := SortieKingdom.init(opened, chosen) if opened else null
	# A session must never take a blank kingdom for the one that a script has dropped.
	if fresh and (_session == null or (_has_game and kingdom == null)):
		_session = _SortieSession.init()
		_has_game = false
	if fresh == null or _session == null:
		return _fail(Sortie.last_status(), Sortie.last_error())
	_no_kingdom = fresh
	if kingdom == null:
		_let_others_save()
		_watch_page()
		_follow_page()
	var bringing := _Request.new(self)
	bringing.files.held["incoming"] = fresh.save() if incoming == null else incoming
	return bringing.run(request)


func _open_pack() -> SortieContent:
	if pack:
		return SortieContent.open(pack.bytes)
	if not _has_told_of_no_pack:
		_has_told_of_no_pack = true
		push_warning("Sortie: this SortieGame has no pack, so it plays the built-in content.")
	return SortieContent.builtin()


# A node that is replaced within one frame would save only after this one has loaded.
func _let_others_save() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree == null:
		return
	for other: SortieGame in tree.get_nodes_in_group(_GAMES):
		if other.save_name == save_name:
			other._ask(Sortie._SessionRequest.LEAVE)


# The bytes of a SortieSessionHost, which every frame needs.
func _host() -> PackedByteArray:
	var poll_ms := poll_interval_ms if poll_interval_ms > 0 else Sortie.NEVER
	var autosave_ms := autosave_interval_ms if autosave_interval_ms > 0 else Sortie.NEVER
	var times: PackedInt64Array = [clock.now_ms(), poll_ms, autosave_ms, maxi(welcome_after_ms, 1)]
	var rest: PackedInt32Array = [
		Time.get_ticks_msec(),
		int(accepts_loss),
		int(holds_clock),
		int(not clock.is_system_clock()),
		int(storage.has_mirror),
		0,
	]
	return times.to_byte_array() + rest.to_byte_array()


func _put_in_place(played: SortieKingdom, data: PackedByteArray) -> void:
	kingdom = played
	_has_game = played != null
	host_data = data
	_refresh_snapshots()


func _refresh_snapshots() -> void:
	if not _snapshots_are_read:
		return
	var slots := snapshots
	slots.resize(Sortie.WARRIORS)
	slots.fill(null)
	if kingdom == null:
		return
	var played := kingdom._storage.get_instance_id()
	var arguments := [played, kingdom._content._storage.get_instance_id(), 0, null]
	for slot: int in Sortie.WARRIORS:
		arguments[2] = slot
		var reply := _Native.direct(&"sortie_snapshot", arguments)
		if reply[0] == Sortie.Status.OK:
			var bytes: PackedByteArray = reply[1]
			slots[slot] = SortieSnapshot.new()._view(bytes, 0)


func _fail(status: Sortie.Status, message: String) -> Sortie.Status:
	if failed.get_connections().is_empty():
		push_error("Sortie: " + message)
	failed.emit(status, message)
	return status
