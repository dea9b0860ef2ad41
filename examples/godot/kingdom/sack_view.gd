class_name SackView
extends HBoxContainer
## What a warrior has earned and not yet handed in, his last receipt, and the bag.

var _guild: Guild
var _gold: Label
var _items: RichTextLabel
var _collect: Button
var _receipt: RichTextLabel
var _bag: RichTextLabel


func _init(guild: Guild) -> void:
	_guild = guild
	add_theme_constant_override("separation", 20)
	var sack := Ui.grow(Ui.column(self, 4))
	var top := Ui.row(sack)
	_gold = Ui.label(top, "", Ui.GOLD, 17)
	Ui.grow(_gold)
	_collect = Ui.button(top, "Move to bag", _on_collect)
	_items = Ui.journal(sack)
	_receipt = Ui.journal(self)
	_receipt.name = "Receipt"
	var bag := Ui.grow(Ui.column(self, 0))
	Ui.label(bag, "In the bag", Ui.FAINT, 13)
	_bag = Ui.journal(bag)
	_bag.scroll_active = true
	_items.scroll_active = true
	guild.game.polled.connect(_refresh.unbind(1))


func _on_collect() -> void:
	var game := _guild.game
	game.kingdom.collect(game.now_ms(), _guild.slot)
	game.save()
	game.poll()


func _refresh() -> void:
	var kingdom := _guild.game.kingdom
	var warrior := _guild.warrior()
	_gold.text = "%s gold" % Ui.amount(warrior.sack_gold)
	_collect.disabled = warrior.sack_gold == 0 and warrior.sack_items == 0
	_items.text = _guild.list(kingdom.sack(_guild.slot))
	_bag.text = _guild.list(kingdom.bag())
	var receipt := kingdom.last_receipt(_guild.slot)
	_receipt.clear()
	if receipt.number == 0:
		Ui.write(_receipt, "Loot waits in the sack until you move it.", Ui.FAINT)
		return
	Ui.write(_receipt, "Receipt %d: " % receipt.number, Ui.FAINT)
	Ui.write(_receipt, "%s gold\n" % Ui.amount(receipt.gold), Ui.GOLD)
	Ui.write(_receipt, _guild.list(kingdom.receipt_items(receipt.number)))
