class_name OfferView
extends PanelContainer
## One of the smith's racks: the next ware, and what a night would come to with and without it.

const NIGHT_MS := 8 * Words.HOUR_MS
# A title for each field of a tally that is compared, and whether more of it is better.
const FIGURES := {
	"gold": ["Gold", true],
	"xp": ["XP", true],
	"meals": ["Meals eaten", false],
	"falls": ["Falls", false],
}

var _guild: Guild
var _rack: Smith.Rack
var _owned: Label
var _offer: Label
var _table: GridContainer
var _buy: Button


func _init(guild: Guild, rack: Smith.Rack) -> void:
	_guild = guild
	_rack = rack
	name = str(Smith.Rack.find_key(rack)).capitalize()
	var column := Ui.column(self, 6)
	Ui.heading(column, "The smith  ·  " + name)
	_owned = Ui.label(column, "", Ui.FAINT)
	_offer = Ui.label(column, "", Ui.INK, 19)
	_table = Ui.table(column, 4)
	Ui.grow(_table)
	_buy = Ui.button(column, "", _on_buy)
	_buy.name = "Buy" + name
	_buy.custom_minimum_size.y = 38
	guild.while_shown(self, guild.reviewed, _refresh)


func _on_buy() -> void:
	_guild.smith.buy(_guild.slot, _rack)
	_guild.commit()


func _describe(ware: Smith.Ware) -> String:
	if _rack == Smith.Rack.WEAPON:
		return "%s, ATK +%d" % [ware.name, ware.power]
	return "%s, takes %d%% damage" % [ware.name, ware.power]


func _refresh() -> void:
	var smith := _guild.smith
	var ware := smith.offer(_guild.slot, _rack)
	var warrior := _guild.warrior()
	_owned.text = "He has: " + _describe(smith.owned(_guild.slot, _rack))
	_offer.text = _describe(ware) if ware else "The smith has nothing better"
	_buy.visible = ware != null
	Ui.empty(_table)
	if ware == null:
		return
	_buy.disabled = not smith.can_buy(_guild.slot, _rack)
	_buy.text = "Buy for %s gold" % Words.amount(ware.gold)
	if warrior.in_operation:
		Ui.label(_table, "The smith serves him when he is back at the hub.", Ui.FAINT)
	elif warrior.quarry.dungeon.is_empty():
		Ui.label(_table, "Send him to a dungeon to see what it would earn.", Ui.FAINT)
	else:
		var dungeon := warrior.quarry.dungeon
		_compare(
			_guild.game.kingdom.forecast_yield(_guild.slot, dungeon, NIGHT_MS),
			smith.try_on(_guild.slot, _rack).forecast_yield(_guild.slot, dungeon, NIGHT_MS)
		)


func _compare(without: SortieTally, with: SortieTally) -> void:
	if without == null or with == null:
		Ui.label(_table, "His dungeon is closed to him.", Ui.FAINT)
		return
	Ui.cells(_table, ["The next " + Words.span(NIGHT_MS), "As he is", "With it", ""], Ui.FAINT)
	for field: String in FIGURES:
		var before: int = without.get(field)
		var after: int = with.get(field)
		var title: String = FIGURES[field][0]
		var is_better: bool = (after > before) == FIGURES[field][1]
		var cells := Ui.cells(
			_table, [title, Words.amount(before), Words.amount(after), _change(before, after)]
		)
		cells[1].name = field.capitalize() + "Without"
		cells[2].name = field.capitalize() + "With"
		cells[3].add_theme_color_override("font_color", Ui.GREEN if is_better else Ui.RED)


func _change(before: int, after: int) -> String:
	var percent := roundi(100.0 * (Sortie.amount_ratio(after, before) - 1.0)) if before > 0 else 0
	return "%+d%%" % percent if percent != 0 else ""
