class_name SackView
extends PanelContainer
## What the warriors have earned and not yet handed in.

var _guild: Guild
var _gold: Label
var _items: RichTextLabel
var _collect: Button
var _items_listed := -1


func _init(guild: Guild) -> void:
	_guild = guild
	var column := Ui.column(self, 3)
	var top := Ui.row(column)
	Ui.heading(top, "Sacks")
	_gold = Ui.label(top, "", Ui.GOLD, 15)
	_gold.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_gold.clip_text = true
	_collect = Ui.button(top, "Collect", guild.collect)
	_items = Ui.journal(column)
	_items.scroll_active = true
	guild.while_shown(self, guild.game.polled, _refresh)


func _refresh() -> void:
	var gold := 0
	var items := 0
	for slot: int in _guild.members():
		gold = Sortie.amount_add(gold, _guild.game.snapshots[slot].sack_gold)
		items += _guild.game.snapshots[slot].sack_items
	_gold.text = "%s gold" % Words.amount(gold)
	_collect.disabled = gold == 0 and items == 0
	# Or the list would be rebuilt at every poll, under a player who is scrolling it.
	if items != _items_listed:
		_items_listed = items
		_list_items()


func _list_items() -> void:
	var stacks: Array[SortieStack] = []
	for slot: int in _guild.members():
		stacks += _guild.game.kingdom.sack(slot)
	_items.clear()
	_guild.almanac.write(_items, stacks)
	if stacks.is_empty():
		Ui.write(_items, "Loot waits here until you collect it.", Ui.FAINT)
