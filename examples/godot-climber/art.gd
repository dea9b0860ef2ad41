extends RefCounted
# The pictures in art/, by the ids of the tables.

const Target := Sortie.UpgradeTarget
const ROOM := preload("art/room.svg")
const TARGET_ICONS := {
	Target.SPEED: "speed",
	Target.CRIT_CHANCE: "crit",
	Target.CRIT_DAMAGE: "crit",
	Target.GOLD: "gold",
	Target.OFFLINE_CAP_MS: "night",
}


static func icon(id: String) -> Texture2D:
	return _picture("icons", id)


static func monster(id: String) -> Texture2D:
	return _picture("monsters", id)


static func is_hero(upgrade: SortieUpgrade) -> bool:
	return upgrade.target == Target.ATK and upgrade.kind == Sortie.UpgradeKind.ADD


static func of_upgrade(upgrade: SortieUpgrade) -> Texture2D:
	if upgrade.boosts or is_hero(upgrade):
		return _picture("heroes", upgrade.boosts if upgrade.boosts else upgrade.id)
	var id: String = TARGET_ICONS.get(upgrade.target, "atk")
	return icon(id)


static func of_currency(upgrade: SortieUpgrade) -> Texture2D:
	if upgrade.currency == Sortie.Currency.ITEM:
		return icon(upgrade.item)
	return icon("gold" if upgrade.currency == Sortie.Currency.GOLD else "renown")


# A row that is new to the tables is a lantern until it has a picture.
static func _picture(folder: String, id: String) -> Texture2D:
	var path := "res://art/%s/%s.svg" % [folder, id]
	return load(path if ResourceLoader.exists(path) else "res://art/icons/lantern.svg")
