extends RefCounted
# Random lives of a game. C#'s Simulation is its twin, and draws the same steps.

const Host := preload("keeping_host.gd")
const LIVES_ON_A_DEVICE := 40
const STEPS_TOLD := 30

# The first broken promise, after the steps that led to it.
var loss := ""
var hashed := 0

var _host: Host
var _owed: Array[Progress] = []
var _progress_in: Dictionary = {}
var _story := PackedStringArray()
var _random: int
var _purchases := 0
var _has_exported := false


class Progress:
	var info: SortieSaveInfo
	var purchases: String
	var is_paid_for: bool
	var is_in_a_copy := false

	func _init(save: PackedByteArray) -> void:
		info = Sortie.save_info(save)
		purchases = Sortie.save_host_data(save).get_string_from_utf8()
		var paid := 0
		for gold: String in purchases.split("+", false):
			paid += gold.to_int()
		is_paid_for = info == null or info.gold == paid

	func summary() -> int:
		if info == null:
			return 1
		return info.seed + info.clock_ms + 101 * info.gold + 7 * info.best_level + info.revision

	func holds(earlier: Progress) -> bool:
		if info == null or info.seed != earlier.info.seed:
			return false
		var has_purchases := (purchases + "+").begins_with(earlier.purchases + "+")
		# Under another pack a level may be set aside, which the summary does not show.
		var is_comparable := info.fingerprint == earlier.info.fingerprint
		return has_purchases and (info.best_level >= earlier.info.best_level or not is_comparable)


func _init(p_seed: int, lives: int, renames: bool, loses_copies := false) -> void:
	_random = p_seed
	for life: int in lives:
		if loss:
			return
		if life % LIVES_ON_A_DEVICE == 0:
			_host = Host.new(renames)
			_host.storage.loses_copies = loses_copies
			_has_exported = false
			_owed.clear()
			_progress_in.clear()
			_story.clear()
		_live()


func _draw(below: int) -> int:
	_random = _random * 48271 % 2147483647
	return _random % below


func _pick(choices: Array[String]) -> String:
	return choices[_draw(choices.size())]


func _is_running() -> bool:
	return _host.game != null and _host.game.kingdom != null


func _live() -> void:
	_do("use " + _pick(["a", "a", "a", "b"]))
	_do(
		(
			"pack "
			+ _pick(["today", "today", "today", "today", "today", "older", "newer", "unrelated"])
		)
	)
	_do("accept_loss " + _pick(["off", "off", "on"]))
	_do("setup " + _pick(["0", "60", "60"]))
	var is_alive := _risk("start")
	for left: int in _draw(5):
		is_alive = is_alive and _risk(_choose())


func _choose() -> String:
	var step := "save"
	match _draw(12 if _is_running() else 3):
		0:
			step = "start_over"
		1:
			step = "import cloud" if _has_exported else "start"
		2:
			step = "restore %d" % (1 + _draw(Sortie.MAX_KEPT_COPIES))
		3:
			_has_exported = true
			step = "export cloud"
		4:
			_do("grant_xp 0 300")
		5:
			_do("wait " + _pick(["1000", "3600000", "-3600000"]))
			step = "poll"
		6:
			_do("clock " + _pick(["wild", "sane", "sane"]))
			step = "poll"
		7:
			_do("use " + _pick(["a", "b"]))
			step = "save" if _is_running() else "start"
		8:
			_purchases += 1
			step = "buy %d" % _purchases
		_:
			_purchases += 1
			_do("buy %d" % _purchases)
	return step


# Does a step, perhaps under a fault, and checks the files. False after a crash.
func _risk(step: String) -> bool:
	var fault := _pick(["none", "none", "none", "full", "crash", "torn"])
	_do("fault %s %d" % [fault, 1 + _draw(4 if _draw(2) == 0 else 24)])
	var is_saved := "saved" in _do(step)
	var is_alive := not _host.storage.is_dead
	_check(Progress.new(_host.game.export_save()) if is_saved else null)
	_do("fault none")
	if not is_alive:
		_do("open")
	return is_alive


func _do(step: String) -> String:
	var events := _host.run(step)
	if not step.begins_with("fault none"):
		_story.append("%s => %s" % [step, events])
	for letter: int in events.to_ascii_buffer():
		_mix(letter)
	return events


func _mix(value: int) -> void:
	hashed = (hashed * 33 + value) & 0xffffffff


func _lose(what: String) -> void:
	if loss.is_empty():
		loss = "; ".join(_story.slice(-STEPS_TOLD)) + "; " + what


func _check(saved: Progress) -> void:
	var stored: Array[Progress] = []
	for file: String in Host.files():
		var bytes: PackedByteArray = _host.storage.files.get(Host.Storage.key_of(file), [])
		if bytes not in _progress_in:
			_progress_in[bytes] = Progress.new(bytes)
		stored.append(_progress_in[bytes])
		_mix(stored[-1].summary() if bytes else 0)
		if not stored[-1].is_paid_for:
			_lose("a purchase and its gold have parted")

	if saved and (saved.info.warriors > 0 or saved.purchases):
		_owed.append(saved)
	var next := stored[0] if stored[0].info else stored[1]
	for owed: Progress in _owed.duplicate():
		if next.holds(owed):
			continue
		if not stored.slice(2).any(func(copy: Progress) -> bool: return copy.holds(owed)):
			_lose("lost: " + owed.purchases)
		# Copies are few, so one is owed only through the step after the one that made it.
		if owed.is_in_a_copy:
			_owed.erase(owed)
		owed.is_in_a_copy = true
	if saved:
		_owed = _owed.filter(
			func(owed: Progress) -> bool: return owed == saved or not saved.holds(owed)
		)
