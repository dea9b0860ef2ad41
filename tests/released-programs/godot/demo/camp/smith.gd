class_name Smith
extends RefCounted
## The game's own shop. A weapon is gear ATK, and armour is the [code]damage[/code] modifier.

enum Rack { WEAPON, ARMOUR }

var _game: SortieGame
# Each rack's wares, in the order in which they are sold. A recruit comes with the first.
var _racks: Array[Array] = [
	[
		Ware.new("Ash Cudgel", 3, 0),
		Ware.new("Militia Sword", 6, 100),
		Ware.new("Woodsman's Axe", 9, 600),
		Ware.new("Delver's Pick", 14, 2_500),
		Ware.new("Wrecker's Cutlass", 22, 50_000),
		Ware.new("Fen Glaive", 35, 300_000),
		Ware.new("Barrow Blade", 50, 1_200_000),
		Ware.new("Saltglass Sabre", 72, 4_000_000),
		Ware.new("Hushfrost Edge", 100, 13_000_000),
		Ware.new("Skyroot Spear", 134, 40_000_000),
		Ware.new("Anvil Greatsword", 177, 120_000_000),
		Ware.new("Stormcaller", 226, 300_000_000),
		Ware.new("Daybreak", 290, 750_000_000),
	],
	[
		Ware.new("Wool Tunic", 100, 0),
		Ware.new("Padded Jack", 90, 300),
		Ware.new("Boarhide Coat", 80, 4_000),
		Ware.new("Crabshell Mail", 72, 60_000),
		Ware.new("Barrow Plate", 65, 900_000),
		Ware.new("Blue Ice Cuirass", 58, 9_000_000),
		Ware.new("Basalt Harness", 52, 80_000_000),
		Ware.new("Regent's Aegis", 46, 400_000_000),
	],
]


class Ware:
	var name: String
	## A weapon's ATK, or the percent of damage that armour lets through.
	var power: int
	var gold: int

	func _init(p_name: String, p_power: int, p_gold: int) -> void:
		name = p_name
		power = p_power
		gold = p_gold


func _init(game: SortieGame) -> void:
	_game = game


func outfit(slot: int) -> void:
	for rack: Rack in Rack.values():
		_put_on(_game.kingdom, slot, rack, owned(slot, rack))


func owned(slot: int, rack: Rack) -> Ware:
	return _racks[rack][_tier(slot, rack)]


## The next ware for a warrior, or null if he has the best.
func offer(slot: int, rack: Rack) -> Ware:
	var next := _tier(slot, rack) + 1
	return _racks[rack][next] if next < _racks[rack].size() else null


func can_buy(slot: int, rack: Rack) -> bool:
	var ware := offer(slot, rack)
	var is_at_hub := not _game.kingdom.snapshot(slot).in_operation
	return ware != null and is_at_hub and ware.gold <= _game.kingdom.summary().gold


func buy(slot: int, rack: Rack) -> void:
	var ware := offer(slot, rack)
	if can_buy(slot, rack) and _game.kingdom.spend(ware.gold) == Sortie.Status.OK:
		_put_on(_game.kingdom, slot, rack, ware)
		_set_tier(slot, rack, _tier(slot, rack) + 1)


## A copy of the kingdom in which he wears the offer, to ask for forecasts.
func try_on(slot: int, rack: Rack) -> SortieKingdom:
	var copy := Rehearsal.of(_game.kingdom)
	_put_on(copy, slot, rack, offer(slot, rack))
	return copy


func _put_on(kingdom: SortieKingdom, slot: int, rack: Rack, ware: Ware) -> void:
	var now := kingdom.summary().clock_ms
	if rack == Rack.WEAPON:
		kingdom.equip(now, slot, SortieGear.new(ware.power * 1000))
	else:
		var modifiers := kingdom.snapshot(slot).modifiers
		modifiers.damage_percent = ware.power
		kingdom.set_modifiers(now, slot, modifiers)


# The host data has a byte for each warrior's rack. One save holds it and the gold that paid for it.
func _tier(slot: int, rack: Rack) -> int:
	var at := slot * Rack.size() + rack
	return mini(_game.host_data[at], _racks[rack].size() - 1) if at < _game.host_data.size() else 0


func _set_tier(slot: int, rack: Rack, tier: int) -> void:
	_game.host_data.resize(Sortie.WARRIORS * Rack.size())
	_game.host_data[slot * Rack.size() + rack] = tier
