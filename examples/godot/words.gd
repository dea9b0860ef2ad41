class_name Words
## Numbers, times and odds as the player reads them.

const MINUTE_MS := 60_000
const HOUR_MS := 60 * MINUTE_MS
const DAY_MS := 24 * HOUR_MS
const BOOSTS: Dictionary = {
	Sortie.Effect.WARRIOR_ATK: "ATK %d%%",
	Sortie.Effect.LOOT_BONUS: "Loot +%d",
	Sortie.Effect.WARRIOR_GOLD: "Gold %d%%",
	Sortie.Effect.WARRIOR_XP: "XP %d%%",
}


## Every digit while the number is exact.
static func amount(number: int) -> String:
	if number > Sortie.AMOUNT_MAX_EXACT:
		return brief(number)
	if number < 1000:
		return str(number)
	@warning_ignore("integer_division")
	return "%s,%03d" % [amount(number / 1000), number % 1000]


## An amount in three figures, for where room is short.
static func brief(number: int) -> String:
	if number < 10_000:
		return amount(number)
	return Sortie.amount_print(number, Sortie.Notation.SUFFIX, 3, Sortie.Rounding.DOWN)


## What a buff does, such as "Gold 200%".
static func boost(effect: Sortie.Effect, strength: int) -> String:
	return BOOSTS[effect] % strength


## "1 meal", "2 meals".
static func count(number: int, noun: String) -> String:
	return "%s %s%s" % [amount(number), noun, "" if number == 1 else "s"]


## "A", "A and B", "A, B and C".
static func listed(names: PackedStringArray) -> String:
	if names.size() < 2:
		return "".join(names)
	return "%s and %s" % [", ".join(names.slice(0, -1)), names[-1]]


@warning_ignore("integer_division")
static func span(ms: int) -> String:
	if ms >= 2 * DAY_MS:
		return "%d days" % (ms / DAY_MS) + _rest(ms % DAY_MS / HOUR_MS, "h")
	if ms >= HOUR_MS:
		return "%d h" % (ms / HOUR_MS) + _rest(ms % HOUR_MS / MINUTE_MS, "min")
	return "%d min" % (ms / MINUTE_MS) if ms >= MINUTE_MS else "%d s" % ceili(ms / 1000.0)


## Only a certain drop is "always", and only an impossible one "never".
static func odds(chance: float) -> String:
	if chance <= 0 or chance >= 1:
		return "never" if chance <= 0 else "always"
	var one_in := roundi(1 / chance)
	if one_in >= 100 and is_equal_approx(chance * one_in, 1):
		return "1 in " + amount(one_in)
	# Three figures of the chance or of the miss, whichever is smaller.
	var decimals := 2 - floori(log(100 * minf(chance, 1 - chance)) / log(10))
	return String.num(100 * chance, decimals).trim_suffix(".0") + "%"


## Empty for a row that gives exactly one.
static func quantity(row: SortieDropRow) -> String:
	if row.min != row.max:
		return " ×%s–%s" % [amount(row.min), amount(row.max)]
	return "" if row.max == 1 else " ×" + amount(row.max)


## Keeps words on one line.
static func unbroken(words: String) -> String:
	return words.replace(" ", "\u00a0")


static func _rest(number: int, unit: String) -> String:
	return " %d %s" % [number, unit] if number > 0 else ""
