extends RefCounted
# One request of a SortieGame to the library's session, which decides everything. This does its
# steps. A handler's request is another of these.

const ErrorWatch := preload("error_watch.gd")
const Native := preload("native.gd")
const SaveFiles := preload("save_files.gd")
const Action := Sortie._SessionAction
const Answer := Sortie._KeeperAnswer
const CLOCK_PROBLEM := "The clock must read from 0 to %d, and not before 2020 for a game past it."

# Made only when it is needed, since most requests are frames that do nothing.
var files: SaveFiles:
	get:
		if files == null:
			files = SaveFiles.new(_game.storage, _game.save_name)
		return files
var reward: Callable

var _game: SortieGame
var _report: PackedByteArray
# What goes with the next answer.
var _bytes := PackedByteArray()
var _loaded := PackedByteArray()
var _kingdom_before: SortieKingdom
var _host_data_before: PackedByteArray


func _init(game: SortieGame) -> void:
	_game = game


func run(request: Sortie._SessionRequest) -> Sortie.Status:
	var step := _next(&"sortie_session_begin", [request, null, null])
	while step:
		_bytes = PackedByteArray()
		var answer := _do(step)
		# A handler may have freed the node.
		if step.is_last or not is_instance_valid(_game):
			return _status(step.status)
		step = _next(&"sortie_session_answer", [answer, _bytes, null, null])
	return _game._fail(Sortie.last_status(), Sortie.last_error())


func _status(status: Sortie.Status) -> Sortie.Status:
	match status:
		Sortie.Status.SAVE_STORAGE_FAILED:
			return files.status
		Sortie.Status.SESSION_NO_GAME:
			return Sortie.Status.NOT_STARTED
	return status


func _next(function: StringName, given: Array) -> _SortieSessionStep:
	var kingdom := _game.kingdom if _game.kingdom else _game._no_kingdom
	var session := _game._session._storage.get_instance_id()
	var content := kingdom._content._storage.get_instance_id()
	var arguments := [session, kingdom._storage.get_instance_id(), content, _game._host()]
	var reply := Native.direct(function, arguments + given)
	var status: Sortie.Status = reply[0]
	Native.record(status)
	if status != Sortie.Status.OK:
		return null
	var bytes: PackedByteArray = reply[1]
	var step := _SortieSessionStep.new()._view(bytes, 0)
	_game._has_welcome = step.has_welcome
	if step.has_settled:
		_report = reply[2]
		_game._refresh_snapshots()
	return step


func _do(step: _SortieSessionStep) -> Answer:
	var answer := Answer.DONE
	match step.action:
		Action.NONE:
			pass
		Action.READ:
			answer = files.read(step.name)
			_bytes = files.bytes_of(step.name)
		Action.WRITE:
			answer = files.write(step.from, step.name)
		Action.MOVE:
			answer = files.move(step.from, step.name)
		Action.RECALL:
			answer = Answer.READ
			_bytes = files.bytes_of(step.from)
		Action.EXPORT:
			answer = _export()
		Action.LOAD:
			answer = _load(files.bytes_of(step.from))
		Action.RESTORE:
			_game._put_in_place(_kingdom_before, _host_data_before)
		Action.UNLOAD:
			_game._put_in_place(null, _game.host_data)
		Action.SAVING:
			var watch := ErrorWatch.new()
			_game.saving.emit()
			answer = files.answer_for("saved", watch.end())
		Action.HOST_DATA_LOADED:
			var watch := ErrorWatch.new()
			_game.host_data_loaded.emit(_game.host_data)
			answer = files.answer_for("loaded", watch.end())
		Action.REWARD:
			reward.call()
		_:
			_tell_of_play(step)
	return answer


func _export() -> Answer:
	_game.kingdom.record_host_data(_game.host_data, Sortie.HostChange.ACT)
	_bytes = _game.kingdom.save_with(_game.host_data)
	if _bytes.is_empty():
		files.status = Sortie.last_status()
		return files.answer_for("saved", Sortie.last_error())
	files.held["running"] = _bytes
	return Answer.READ


func _load(save: PackedByteArray) -> Answer:
	_kingdom_before = _game.kingdom
	_host_data_before = _game.host_data
	_loaded = save
	var content := _game._no_kingdom.get_content()
	var kingdom := SortieKingdom.init(content, 0)
	if kingdom == null or kingdom.load(content, save) != Sortie.Status.OK:
		files.status = Sortie.last_status()
		return files.answer_for("loaded", Sortie.last_error())
	_game._put_in_place(kingdom, kingdom.get_host_data())
	return Answer.DONE


func _tell_of_play(step: _SortieSessionStep) -> void:
	match step.action:
		Action.POLLED:
			_game.polled.emit(SortieReport.new()._view(_report, 0))
		Action.ROSE:
			_game.rose.emit(step.slot)
		Action.KILLED:
			_game.killed.emit(step.slot, step.amount)
		Action.LEVELS_GAINED:
			_game.levels_gained.emit(step.slot, step.amount)
		Action.RANKS_BOUGHT:
			_game.ranks_bought.emit(step.slot, step.amount)
		Action.FLOORS_REACHED:
			_game.floors_reached.emit(step.slot, step.amount)
		Action.TIMED_OUT:
			_game.timed_out.emit(step.slot)
		Action.CONQUERED:
			_game.conquered.emit(step.slot, step.dungeon)
		Action.LAST_MEAL_EATEN:
			_game.last_meal_eaten.emit(step.slot)
		Action.FELL:
			_game.fell.emit(step.slot)
		Action.RETURNING:
			_game.returning.emit(step.amount)
		Action.WELCOMED_BACK:
			_game.welcomed_back.emit(_game.kingdom.peek())
		Action.CLOCK_REBASED:
			_game.clock_rebased.emit(step.amount)
		Action.CLOCK_HELD:
			_game.clock_held.emit(step.amount)
		Action.CLOCK_FAILED:
			_game._fail(Sortie.Status.OUT_OF_RANGE, CLOCK_PROBLEM % Sortie.MAX_AMOUNT)
		_:
			_tell_of_files(step)


func _tell_of_files(step: _SortieSessionStep) -> void:
	match step.action:
		Action.SAVED:
			_game.saved.emit()
		Action.SAVE_FAILED, Action.FAILED:
			files.explain(step, _game._no_kingdom.get_content())
			_game._fail(files.status, files.problem)
		Action.OTHER_INSTANCE_SAVED:
			var warning := "Another instance of the game has written %s. Its save is kept."
			_warn_unless_heard(_game.other_instance_saved, warning % _game.save_name)
			_game.other_instance_saved.emit()
		Action.COPY_KEPT:
			_game.copy_kept.emit(step.amount)
		Action.BACKUP_FAILED:
			_warn_unless_heard(_game.backup_failed, files.backup_problem)
			_game.backup_failed.emit(files.backup_problem)
		Action.RECEIPTS_REWOUND:
			_game.receipts_rewound.emit()
		Action.RECOVERED:
			var warning := "The save was damaged or gone, so its backup was loaded."
			_warn_unless_heard(_game.recovered, warning)
			_game.recovered.emit(step.cause)
		Action.LOADED:
			_tell_of_load(step.is_new)


func _tell_of_load(is_new: bool) -> void:
	var kingdom := _game.kingdom
	_game.is_new_game = is_new
	var adjustments := kingdom.get_content().save_adjustments(_loaded)
	if adjustments:
		_game.adjusted.emit(adjustments)
	# Two signals for one event: the first one's handler may have put another game in place.
	if _game.kingdom == kingdom:
		_game.started.emit(is_new)


static func _warn_unless_heard(event: Signal, warning: String) -> void:
	if event.get_connections().is_empty():
		push_warning("Sortie: " + warning)
