extends RefCounted
# Sortie's numbers and upgrades as text.

const Target := Sortie.UpgradeTarget
const TARGETS := {
	Target.ATK: "ATK",
	Target.SPEED: "Speed",
	Target.CRIT_CHANCE: "Critical chance",
	Target.CRIT_DAMAGE: "Critical damage",
	Target.HEALTH: "Health",
	Target.GOLD: "Gold",
	Target.OFFLINE_CAP_MS: "Time away",
}


# K, M, B and T, then powers of ten.
static func amount(value: int, rounding := Sortie.Rounding.DOWN) -> String:
	var is_huge := Sortie.amount_exponent(value) >= 15
	var notation := Sortie.Notation.SCIENTIFIC if is_huge else Sortie.Notation.SUFFIX
	return Sortie.amount_print(value, notation, 0, rounding)


static func count(number: int, noun: String) -> String:
	return "%d %s%s" % [number, noun, "" if number == 1 else "s"]


static func span(ms: int) -> String:
	var minutes := floori(ms / 60_000.0)
	var hours := floori(minutes / 60.0)
	if hours >= 48:
		return count(floori(hours / 24.0), "day")
	if hours == 0:
		return "%d min" % minutes if minutes > 0 else "%d s" % ceili(ms / 1000.0)
	return "%d h" % hours if minutes % 60 == 0 else "%d h %d min" % [hours, minutes % 60]


# "Pip", for "Pip the Lamplighter".
static func short_name(upgrade: SortieUpgrade) -> String:
	return upgrade.name.get_slice(" the ", 0)


# What one rank does, such as "Speed +20%".
static func effect(content: SortieContent, upgrade: SortieUpgrade) -> String:
	var value := content.upgrade_effect(upgrade.id, 1)
	var number := String.num(value, 2).trim_suffix(".0")
	var subject: String = (
		short_name(content.upgrade(upgrade.boosts)) if upgrade.boosts else TARGETS[upgrade.target]
	)
	if upgrade.kind == Sortie.UpgradeKind.TIMES:
		return "%s ×%s" % [subject, number]
	if upgrade.kind == Sortie.UpgradeKind.ADD and upgrade.target == Target.OFFLINE_CAP_MS:
		return "%s +%s" % [subject, span(int(value))]
	return "%s +%s%%" % [subject, number]
