extends RefCounted
# A game that carries out the steps of tests/hosts/keeping/cases.txt. C#'s KeepingHost is its twin.

const Storage := preload("keeping_storage.gd")

var storage := Storage.new()
var game: SortieGame:
	get:
		return _games.get(_instance)

var _games: Dictionary = {}
var _purchases: Dictionary = {}
var _cloud: Dictionary = {}
var _heard := PackedStringArray()
var _instance := "a"
var _clock := Clock.new()
var _pack: SortiePack = load("res://keeping/today.pack")
var _clipboard := ""
var _seed := 0
var _setup_level := 1
var _accepts_loss := false
var _holds_clock := false


class Clock:
	extends SortieClock
	var time_ms := 1_800_000_000_000
	var is_wild := false
	var is_system := false

	func now_ms() -> int:
		return int(NAN) if is_wild else time_ms

	func is_system_clock() -> bool:
		return is_system


func _init(renames: bool) -> void:
	storage.renames = renames


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for each: SortieGame in _games.values():
			each.free()


static func files() -> Array[String]:
	var named: Array[String] = ["save", "backup"]
	for number: int in Sortie.MAX_KEPT_COPIES:
		named.append("kept-%d" % (number + 1))
	return named


# The events that the step raised, or a query's answer.
func run(step: String) -> String:
	_heard.clear()
	var words := (step + "  ").split(" ")
	if not (_live(words[0], words[1]) or _arrange(words[0], words[1], words[2])):
		if not _play(words[0], words[1].to_int(), words[2]):
			_ask(words[0])
	return " ".join(_heard)


func _live(verb: String, name: String) -> bool:
	match verb:
		"open":
			_open()
		"start":
			_open()
			game.start()
		"resume":
			game.start()
		"use":
			_instance = name
		"save", "stop", "poll":
			_tell_failure(game.call(verb))
		"frame":
			game.notification(Node.NOTIFICATION_PROCESS)
		"focus":
			game.notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
		"hide", "show":
			game._page._set_hidden(verb == "hide")
		"save_durably":
			game.failed.disconnect(_on_failed)
			game.failed.connect(_on_failed_to_last)
			_heard.append("durable" if game.call(verb) == Sortie.Status.OK else "not_durable")
			game.failed.disconnect(_on_failed_to_last)
			game.failed.connect(_on_failed)
		"leave":
			game.notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)
		"compare":
			var choice := Sortie.save_compare(game.export_save(), _cloud[name])
			_heard.append(str(Sortie.SaveChoice.find_key(choice)).to_pascal_case())
		"start_over":
			_seed += 1
			game.new_game_seed = _seed
			game.start_over()
		"import":
			game.import_save(_cloud[name])
		"restore":
			game.restore_copy(name.to_int())
		"export":
			_cloud[name] = game.export_save()
		"copy":
			_clipboard = game.export_text()
		"paste":
			game.import_text(_pasted(name))
		"acknowledge", "double":
			var reward := _double if verb == "double" else Callable()
			if game.acknowledge_welcome(reward) == Sortie.Status.STALE_REPORT:
				_heard.append("stale")
		_:
			return false
	return true


func _pasted(how: String) -> String:
	match how:
		"quoted":
			return "\ufeff\u201c%s\u201d\n" % _clipboard.insert(30, " \r\n")
		"cut":
			return _clipboard.left(60)
		"twice":
			return _clipboard + _clipboard
	return how


func _arrange(verb: String, first: String, second: String) -> bool:
	var key := Storage.key_of(first)
	match verb:
		"pack":
			_pack = null if first == "none" else load("res://keeping/%s.pack" % first)
		"setup":
			_setup_level = first.to_int()
		"accept_loss":
			_accepts_loss = first != "off"
		"wait":
			_clock.time_ms += first.to_int()
		"time":
			_clock.time_ms = first.to_int()
		"hold_clock":
			_holds_clock = true
		"system_clock":
			_clock.is_system = true
		"clock":
			_clock.is_wild = first == "wild"
		"timers":
			game.poll_interval_ms = first.to_int()
			game.autosave_interval_ms = second.to_int()
		"damage":
			storage.files[key] = _flipped(storage.files[key])
		"future":
			storage.files[key] = newer(storage.files[key])
		"delete":
			storage.files.erase(key)
		"mirrored":
			storage.has_mirror = true
		"put":
			storage.files[Storage.key_of(second)] = _cloud[first]
		"fault":
			storage.fail(first, second)
		_:
			return false
	return true


func _play(verb: String, number: int, second: String) -> bool:
	var now := _clock.time_ms
	match verb:
		"buy":
			game.kingdom.grant(number)
			_purchases[_instance] += "+%d" % number
		"note", "bookkeep":
			_purchases[_instance] += "+0"
			if verb == "bookkeep":
				game.set_bookkeeping(str(_purchases[_instance]).to_utf8_buffer())
		"pocket":
			game.kingdom.collect(game.now_ms(), number)
		"grant":
			game.kingdom.grant(number)
		"grant_xp":
			game.kingdom.grant_xp(now, number, second.to_int())
		"recruit":
			game.kingdom.recruit(now, number, SortieRecruit.new(second.to_int()))
		"dispatch":
			game.kingdom.dispatch(now, number, second)
		"advance":
			game.kingdom.set_advance(now, number, true)
		"provision":
			game.kingdom.grant(0, [SortieStack.new("bread", second.to_int())])
			game.kingdom.provision(now, number, "bread", second.to_int())
		"strike":
			game.kingdom.strike(now, number, Sortie.amount_parse(second, Sortie.Rounding.DOWN))
		"grant_gold":
			game.kingdom.grant_gold(now, number, Sortie.amount_parse(second, Sortie.Rounding.DOWN))
		"rank":
			game.kingdom.buy(now, number, second, 1)
		"auto_buy":
			game.kingdom.set_auto_buy_all(now, number, true)
		"floor":
			game.kingdom.set_floor(now, number, second.to_int())
		"prestige":
			game.kingdom.prestige(now, number)
		"collect":
			game.kingdom.collect_for_host(now, number)
		"dismiss":
			game.kingdom.dismiss(now, number)
		"skip":
			game.kingdom.skip(now, number)
		_:
			return false
	_tell_failure(Sortie.last_status())
	return true


func _ask(query: String) -> void:
	match query:
		"files":
			for file: String in files() + ["mirror"]:
				if Storage.key_of(file) in storage.files:
					_heard.append("%s=%s" % [file, _gold(storage.files[Storage.key_of(file)])])
		"kept":
			for copy: SortieKeptCopy in game.kept_copies():
				_heard.append("%d=%s" % [copy.number, _gold(copy.save)])
		"welcome":
			var unseen := game.kingdom.peek()
			_heard.append("away=%d gold=%d" % [unseen.away_ms, unseen.report.total.gold])
		"climb":
			_heard.append("floors=%d" % game.kingdom.peek().report.total.floors)
			for ranks: SortieRanks in game.kingdom.peek_ranks():
				_heard.append("%s=%d" % [ranks.upgrade, ranks.count])
		"kills":
			_heard.append(str(game.kingdom.summary().stages_cleared))
		"bag":
			for stack: SortieStack in game.kingdom.bag():
				_heard.append("%s=%d" % [stack.item, stack.count])
		"game" when game.kingdom == null:
			_heard.append("none")
		"game":
			var info := Sortie.save_info(game.kingdom.save())
			_heard.append("gold=%d level=%d" % [info.gold, info.best_level])
			_heard.append("data=" + _purchases[_instance])
		_:
			_heard.append("no such step")


# The format number follows the four bytes of magic, and a CRC-32 ends the save.
static func newer(save: PackedByteArray) -> PackedByteArray:
	var body := save.slice(0, -4)
	body[4] = 99
	return body + body.compress(FileAccess.COMPRESSION_GZIP).slice(-8, -4)


static func _flipped(save: PackedByteArray) -> PackedByteArray:
	var flipped := save.duplicate()
	flipped[save.size() >> 1] ^= 255
	return flipped


static func _gold(save: PackedByteArray) -> String:
	var info := Sortie.save_info(save)
	if info:
		return str(info.gold)
	return "future" if Sortie.last_status() == Sortie.Status.SAVE_TOO_NEW else "damaged"


# For a failure that was returned and not signalled.
func _tell_failure(status: Sortie.Status) -> void:
	if status != Sortie.Status.OK and _heard.is_empty():
		_on_failed(status, "")


func _double(_unseen: SortieUnseen) -> void:
	game.kingdom.grant(0, game.kingdom.peek_items())


func _open() -> void:
	if game:
		game.free()
	_games[_instance] = SortieGame.new()
	_seed += 1
	game.new_game_seed = _seed
	game.pack = _pack
	game.clock = _clock
	game.storage = storage
	game.accepts_loss = _accepts_loss
	game.holds_clock = _holds_clock
	game.saving.connect(_on_saving)
	game.host_data_loaded.connect(_on_host_data_loaded)
	game.started.connect(_on_started)
	game.failed.connect(_on_failed)
	game.welcomed_back.connect(_on_welcomed_back)
	game.saved.connect(_hear.bind("saved"))
	game.other_instance_saved.connect(_hear.bind("other_instance"))
	game.receipts_rewound.connect(_hear.bind("receipts_rewound"))
	for named: String in ["recovered", "adjusted", "polled", "backup_failed"]:
		game.connect(named, _hear.bind(named).unbind(1))
	game.returning.connect(_on_returning)
	game.clock_rebased.connect(_hear_one.bind("rebased"))
	game.clock_held.connect(_hear_one.bind("held"))
	game.copy_kept.connect(_hear_one.bind("kept"))
	game.last_meal_eaten.connect(_hear_one.bind("last_meal"))
	game.ranks_bought.connect(_hear_two.bind("ranks"))
	game.floors_reached.connect(_hear_two.bind("floors"))
	game.timed_out.connect(_hear_one.bind("timed_out"))
	game.fell.connect(_hear_one.bind("fell"))
	game.rose.connect(_hear_one.bind("rose"))
	game.killed.connect(_hear_two.bind("killed"))
	game.levels_gained.connect(_hear_two.bind("levels"))
	game.conquered.connect(_hear_two.bind("conquered"))


func _hear(event: String) -> void:
	_heard.append(event)


func _hear_one(first: Variant, event: String) -> void:
	_heard.append("%s:%s" % [event, first])


func _hear_two(first: Variant, second: Variant, event: String) -> void:
	_heard.append("%s:%s:%s" % [event, first, second])


func _on_saving() -> void:
	game.host_data = str(_purchases[_instance]).to_utf8_buffer()


func _on_host_data_loaded(bytes: PackedByteArray) -> void:
	_purchases[_instance] = bytes.get_string_from_utf8()
	_hear_one(_purchases[_instance], "data")


func _on_started(is_new: bool) -> void:
	if is_new and _setup_level > 0:
		game.kingdom.recruit(_clock.time_ms, 0, SortieRecruit.new(_setup_level))
	_heard.append("started:new" if is_new else "started:old")


func _on_failed(status: Sortie.Status, _message: String) -> void:
	_hear_one(str(Sortie.Status.find_key(status)).to_lower(), "failed")


# C# tells of this one only by its answer.
func _on_failed_to_last(status: Sortie.Status, message: String) -> void:
	if "a crash may lose it" not in message:
		_on_failed(status, message)


func _on_returning(away_ms: int) -> void:
	_hear_two(away_ms, game.kingdom.summary().stages_cleared, "returning")


func _on_welcomed_back(unseen: SortieUnseen) -> void:
	_hear_one(unseen.report.total.kills, "welcome")
