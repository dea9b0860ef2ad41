extends Node

const Status = Sortie.Status
const START_MS = 1_800_000_000_000
const HOUR_MS = 3_600_000

var checks = 0
var failures = []


func same(actual, expected):
	checks += 1
	if typeof(actual) != typeof(expected) or actual != expected:
		failures.append("check %d: got %s, expected %s" % [checks, actual, expected])


func holds(condition):
	same(condition, true)


func succeeds(status):
	same(status, Status.OK)


# For a call that returns a value.
func refused(value, status):
	holds(not value)
	same(Sortie.last_status(), status)


func matches_golden(lines, file):
	var text = "\n".join(lines) + "\n"
	same(text.to_utf8_buffer(), FileAccess.get_file_as_bytes("res://golden/" + file))


func meadow_kingdom(level = 1):
	var kingdom = SortieKingdom.init(SortieContent.builtin(), 1)
	kingdom.recruit(START_MS, 0, SortieRecruit.new(level))
	kingdom.dispatch(START_MS, 0, "meadow")
	return kingdom


# The tables of tests/hosts/endless-game, with a warrior who has begun to climb.
func tower_kingdom(kingdom_seed = 7):
	var pack = FileAccess.get_file_as_bytes("res://golden/endless-game.pack")
	var kingdom = SortieKingdom.init(SortieContent.open(pack), kingdom_seed)
	kingdom.recruit(START_MS, 0, SortieRecruit.new(1))
	kingdom.set_advance(START_MS, 0, true)
	kingdom.dispatch(START_MS, 0, "tower")
	return kingdom


func in_full(amount):
	return Sortie.amount_print(amount, Sortie.Notation.FULL, 0, Sortie.Rounding.DOWN)
