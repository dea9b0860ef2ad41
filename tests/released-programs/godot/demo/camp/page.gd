class_name CampPage
extends GridContainer
## Where gold and loot are put to use.

var _guild: Guild
var _bag: RichTextLabel


func _init(guild: Guild) -> void:
	_guild = guild
	columns = 2
	add_theme_constant_override("h_separation", 10)
	add_theme_constant_override("v_separation", 10)
	for rack: Smith.Rack in Smith.Rack.values():
		var offer := OfferView.new(guild, rack)
		offer.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		offer.custom_minimum_size.y = 270
		add_child(offer)
	add_child(Ui.grow(LarderView.new(guild)))
	_bag = Ui.journal(Ui.panel(self, "The bag", true))
	_bag.scroll_active = true
	guild.while_shown(self, guild.reviewed, _show_bag)


func _show_bag() -> void:
	var almanac := _guild.almanac
	var rare: Array[SortieStack] = []
	var common: Array[SortieStack] = []
	for stack: SortieStack in _guild.game.kingdom.bag():
		if stack.item in almanac.rarities:
			rare.append(stack)
		else:
			common.append(stack)
	_bag.clear()
	Ui.write(_bag, "Rare treasures: %d of %d\n" % [rare.size(), almanac.rarities.size()], Ui.GOLD)
	almanac.write(_bag, rare)
	Ui.write(_bag, "\n\n" if rare else "\n")
	almanac.write(_bag, common)
	if common.is_empty():
		Ui.write(_bag, "Loot comes here when you collect the sacks.", Ui.FAINT)
