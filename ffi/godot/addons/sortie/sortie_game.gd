class_name SortieGame
extends Node
## Keeps a [SortieKingdom] running: loads it, settles it four times a second, and saves it.
##
## Give commands to [member kingdom], with [method now_ms] as their time. Signals are emitted after
## the native calls have returned, so a handler may call anything. The game runs on while the scene
## tree is paused, whatever [member Engine.time_scale] is.

## [member kingdom] is ready. In a new game, recruit the first warrior here.
signal started(is_new: bool)
## [member snapshots] are up to date. This is the last signal of a poll.
signal polled(report: SortieReport)
## The player was away, or time was skipped. This stands in for the signals of all that happened,
## and comes again after a restart until [method acknowledge_welcome] is called.
signal welcomed_back(unseen: SortieUnseen)
## A warrior has killed since the last poll.
signal killed(slot: int, kills: int)
## A warrior has finished a dungeon for the first time.
signal conquered(slot: int, dungeon: String)
## A warrior has fallen.
signal fell(slot: int)
## A fallen warrior is up again.
signal rose(slot: int)
## The save was damaged or gone, so the backup was loaded. The damaged save is kept.
signal recovered(cause: Sortie.Status)
## The save was written under other content, and loading it took these changes.
signal adjusted(adjustments: Array[SortieAdjustment])
## The storage holds the game as it is now.
signal saved
## A start, an import, a poll or a save failed. With nothing connected, the message is logged.
signal failed(status: Sortie.Status, message: String)

const _SaveKeeper := preload("internal/save_keeper.gd")

## The game's content. Without a pack, it is the built-in content.
@export var pack: SortiePack
## The save's key in [member storage]. Keep one game for each, and set it before the start.
@export var save_name := "kingdom.save"
## Starts at the end of the frame in which the node is ready. Turn it off to wait for a login or a
## server's time, then call [method start].
@export var autostart := true
## How often to settle. At 0, only [method poll] does.
@export_range(0, 5000, 1, "or_greater", "suffix:ms") var poll_interval_ms := 250
## How often to save, besides on pause, lost focus and close. At 0, only then.
@export_range(0, 600000, 1, "or_greater", "suffix:ms") var autosave_interval_ms := 30_000
## The shortest gap between two polls that counts as an absence.
@export_range(1000, 3600000, 1, "or_greater", "suffix:ms") var welcome_after_ms := 60_000
## Decides the drops of a new game. At 0, it is random.
@export var new_game_seed := 0

## Where the time comes from.
var clock: SortieClock = SortieClock.new()
## Where saves are kept. Set it before the start.
var storage: SortieStorage = SortieStorage.new()
## The game, or null unless it is running.
var kingdom: SortieKingdom
## The content of [member kingdom], or null unless it is running.
var content: SortieContent:
	get:
		return kingdom.get_content() if kingdom else null
## Whether the start found no save.
var is_new_game := false
## Whether a [signal welcomed_back] waits for [method acknowledge_welcome].
var has_welcome_back: bool:
	get:
		return _welcome != null
## Each slot's warrior as of the last poll, or null where a slot is empty.
var snapshots: Array[SortieSnapshot] = []

var _keeper: _SaveKeeper
var _start_was_asked := false
var _polls_are_failing := false
var _polled_at_ticks := 0
var _saved_at_ticks := 0
# The unseen report as of the last poll, while a welcome waits to be acknowledged.
var _welcome: SortieUnseen


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	snapshots.resize(Sortie.WARRIORS)


# Unlike _ready and _process, this is still called when a script that extends the class has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_process(true)
			# Deferred, so that parents can connect to the signals in their own _ready.
			_autostart.call_deferred()
		NOTIFICATION_PROCESS:
			_keep_time()
		NOTIFICATION_APPLICATION_RESUMED:
			if poll_interval_ms > 0:
				poll()
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_FOCUS_OUT:
			save()
		NOTIFICATION_WM_CLOSE_REQUEST, NOTIFICATION_EXIT_TREE:
			save()


## Loads the save, or begins a new game if there is none, and polls. If there is a save that cannot
## be loaded, the game stays stopped and writes nothing. A running game just runs on.
func start() -> Sortie.Status:
	return Sortie.Status.OK if kingdom else _start(false)


## Begins a new game in place of the stored one, of which a copy is kept in [member storage].
func start_over() -> Sortie.Status:
	var status := stop()
	return _start(true) if status == Sortie.Status.OK else status


## Takes up another save, such as one from the cloud, and starts from it. The save that it replaces
## becomes the backup, or is kept if it was not running. Bytes that cannot be loaded change nothing.
func import_save(bytes: PackedByteArray) -> Sortie.Status:
	var trial := _new_kingdom()
	if trial == null or trial.load(trial.get_content(), bytes) != Sortie.Status.OK:
		return _fail(Sortie.last_status(), Sortie.last_error())
	var keeper := _keeper if kingdom else _SaveKeeper.new(storage, save_name)
	var status := Sortie.Status.OK if kingdom else keeper.set_all_aside()
	if status == Sortie.Status.OK:
		status = keeper.write(bytes)
	if status != Sortie.Status.OK:
		return _fail(status, keeper.problem)
	_forget()
	return _start(false)


## Saves and stops. If the save fails, the game runs on.
func stop() -> Sortie.Status:
	_start_was_asked = true
	var status := save() if kingdom else Sortie.Status.OK
	if status == Sortie.Status.OK:
		_forget()
	return status


## The time to give to a command.
func now_ms() -> int:
	return clock.now_ms()


## Settles now, and emits what has happened. Call it after a command to show its effect at once.
func poll() -> Sortie.Status:
	if kingdom == null:
		return Sortie.Status.NOT_STARTED
	_polled_at_ticks = Time.get_ticks_msec()
	var now := now_ms()
	var report := kingdom.settle(now)
	var was_failing := _polls_are_failing
	_polls_are_failing = report == null
	if report == null:
		var status := Sortie.last_status()
		if not was_failing:
			_fail(status, "Could not settle at %d ms: %s" % [now, Sortie.last_error()])
		return status
	_announce()
	if kingdom:
		polled.emit(report)
	return Sortie.Status.OK


## Says that the player has seen the last [signal welcomed_back], and saves. If another absence has
## joined that report since, it is kept for the next poll to show, and this returns
## [code]STALE_REPORT[/code], as it does when there is no welcome.
## [param reward] is given the [SortieUnseen], to grant a bonus for it. It runs at most once for
## each report, and one save holds both.
func acknowledge_welcome(reward: Callable = Callable()) -> Sortie.Status:
	if kingdom == null:
		return Sortie.Status.NOT_STARTED
	var unseen := kingdom.peek()
	if _welcome == null or _is_absence(_welcome, unseen):
		return Sortie.Status.STALE_REPORT
	var status := kingdom.acknowledge(_welcome.number)
	_welcome = null
	if status != Sortie.Status.OK:
		return status
	if reward.is_valid():
		reward.call(unseen)
	return save()


## Saves now. The save before becomes the backup.
func save() -> Sortie.Status:
	if kingdom == null:
		return Sortie.Status.NOT_STARTED
	_saved_at_ticks = Time.get_ticks_msec()
	var bytes := kingdom.save()
	if bytes.is_empty():
		return _fail(Sortie.last_status(), Sortie.last_error())
	var status := _keeper.write(bytes)
	if status != Sortie.Status.OK:
		return _fail(status, _keeper.problem)
	saved.emit()
	return status


func _autostart() -> void:
	if autostart and not _start_was_asked:
		start()


func _start(afresh: bool) -> Sortie.Status:
	_start_was_asked = true
	var loaded := _new_kingdom()
	if loaded == null:
		return _fail(Sortie.last_status(), Sortie.last_error())
	var keeper := _SaveKeeper.new(storage, save_name)
	var status := keeper.set_all_aside() if afresh else keeper.load_into(loaded)
	if status != Sortie.Status.OK:
		return _fail(status, keeper.problem)

	_keeper = keeper
	kingdom = loaded
	is_new_game = keeper.sound.is_empty()
	_saved_at_ticks = Time.get_ticks_msec()
	var adjustments: Array[SortieAdjustment] = []
	if not is_new_game:
		adjustments = content.save_adjustments(keeper.sound)
	if keeper.damage != Sortie.Status.OK:
		if recovered.get_connections().is_empty():
			push_warning("Sortie's save was damaged or gone, so its backup was loaded.")
		recovered.emit(keeper.damage)
	if adjustments:
		adjusted.emit(adjustments)
	started.emit(is_new_game)
	# Or a crash before the first autosave would lose a new game's first night.
	if is_new_game:
		save()
	poll()
	return Sortie.Status.OK


func _forget() -> void:
	kingdom = null
	_welcome = null
	snapshots.fill(null)


func _new_kingdom() -> SortieKingdom:
	var opened := SortieContent.open(pack.bytes) if pack else SortieContent.builtin()
	var chosen := new_game_seed if new_game_seed != 0 else RandomNumberGenerator.new().seed
	return SortieKingdom.init(opened, chosen) if opened else null


func _keep_time() -> void:
	var ticks := Time.get_ticks_msec()
	if poll_interval_ms > 0 and ticks - _polled_at_ticks >= poll_interval_ms:
		poll()
	if autosave_interval_ms > 0 and ticks - _saved_at_ticks >= autosave_interval_ms:
		save()


# Events come from the unseen report and not from the poll's own, which would miss whatever a
# command has settled in between. Play that was watched is acknowledged at once, so that the report
# only ever grows long in an absence.
func _announce() -> void:
	var unseen := kingdom.peek()
	if _welcome and _welcome.number != unseen.number:
		_welcome = null
	var before := _welcome if _welcome else SortieUnseen.new()
	var was_away := _is_absence(before, unseen)
	if was_away or _welcome:
		_welcome = unseen
	else:
		kingdom.acknowledge(unseen.number)

	var events: Array[Callable] = []
	for slot: int in Sortie.WARRIORS:
		var was_down := _is_down(slot)
		snapshots[slot] = kingdom.snapshot(slot)
		events += _events(
			slot, before.report.warriors[slot], unseen.report.warriors[slot], was_down
		)
	if was_away:
		welcomed_back.emit(unseen)
		return
	for event: Callable in events:
		if kingdom:
			event.call()


func _events(slot: int, before: SortieTally, after: SortieTally, was_down: bool) -> Array[Callable]:
	var events: Array[Callable] = []
	var has_fallen := after.falls > before.falls
	var is_up := snapshots[slot] != null and not _is_down(slot)
	if was_down and (is_up or has_fallen):
		events.append(rose.emit.bind(slot))
	if after.kills > before.kills:
		events.append(killed.emit.bind(slot, after.kills - before.kills))
	if after.conquests > before.conquests:
		events.append(conquered.emit.bind(slot, after.conquered))
	if has_fallen:
		events.append(fell.emit.bind(slot))
	if has_fallen and is_up:
		events.append(rose.emit.bind(slot))
	return events


func _is_absence(before: SortieUnseen, after: SortieUnseen) -> bool:
	return after.away_ms - before.away_ms >= maxi(welcome_after_ms, 1)


func _is_down(slot: int) -> bool:
	return snapshots[slot] != null and snapshots[slot].status == Sortie.WarriorStatus.DOWN


func _fail(status: Sortie.Status, message: String) -> Sortie.Status:
	if failed.get_connections().is_empty():
		push_error("Sortie: " + message)
	failed.emit(status, message)
	return status
