extends PanelContainer
# The heroes, their skills and the renown shop, with how many ranks to buy, auto-buy and prestige.

enum Page { HEROES, SKILLS, RENOWN }

const Art := preload("../art.gd")
const Dialog := preload("dialog.gd")
const Game := preload("../game.gd")
const PrestigeCard := preload("prestige_card.gd")
const ShopRow := preload("shop_row.gd")
const Ui := preload("../ui.gd")
const QUANTITIES := {"×1": 1, "×10": 10, "Max": Sortie.MOST_RANKS}

var _game: Game
var _page := Page.HEROES
var _ranks := 1
var _rows: Dictionary = {}
var _list := Ui.column([], 6)
var _scroll := ScrollContainer.new()
var _auto_buy: Button
var _prestige: PrestigeCard


func _init(game: Game, dialog: Dialog) -> void:
	_game = game
	name = "Shop"
	size_flags_vertical = SIZE_EXPAND_FILL
	add_theme_stylebox_override("panel", Ui.box(Color.TRANSPARENT))
	_auto_buy = Ui.button("", func() -> void: game.set_auto_buy(_auto_buy.button_pressed))
	_auto_buy.toggle_mode = true
	_auto_buy.custom_minimum_size.x = 150
	_prestige = PrestigeCard.new(game, dialog)
	_scroll.name = "List"
	_scroll.size_flags_vertical = SIZE_EXPAND_FILL
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.add_child(Ui.wide(Ui.column([_prestige, _list], 6)))
	var quantities := _choice(QUANTITIES, _set_quantity)
	quantities.custom_minimum_size.x = 230
	var tools := Ui.row([quantities, Ui.wide(Control.new()), _auto_buy])
	var pages := {"Heroes": Page.HEROES, "Skills": Page.SKILLS, "Renown": Page.RENOWN}
	add_child(Ui.column([tools, _scroll, _choice(pages, _turn_to)]))


func refresh() -> void:
	var party := _game.snapshots[Game.PARTY]
	_auto_buy.set_pressed_no_signal(party.buys_all)
	_auto_buy.text = "Auto-buy: on" if party.buys_all else "Auto-buy: off"
	_prestige.visible = _page == Page.RENOWN
	_prestige.refresh(party)
	var finished: Array[ShopRow] = []
	var place := 0
	for offer: SortieOffer in _game.kingdom.offers(Game.PARTY, _ranks):
		var row := _row_of(offer.upgrade)
		row.visible = _page_of(row.upgrade) == _page
		if not row.visible:
			continue
		row.refresh(offer, party)
		if offer.refusal == Sortie.Status.MAX_RANK:
			finished.append(row)
		else:
			_list.move_child(row, place)
			place += 1
	for row: ShopRow in finished:
		_list.move_child(row, place)
		place += 1


func _row_of(id: String) -> ShopRow:
	if id not in _rows:
		var buy := func() -> void: _game.buy(id, _game.kingdom.offer(Game.PARTY, id, _ranks).ranks)
		var row := ShopRow.new(_game.content, _game.content.upgrade(id), buy)
		_list.add_child(row)
		_rows[id] = row
	return _rows[id]


func _set_quantity(ranks: int) -> void:
	_ranks = ranks
	refresh()


func _turn_to(page: Page) -> void:
	_page = page
	_scroll.scroll_vertical = 0
	refresh()


static func _page_of(upgrade: SortieUpgrade) -> Page:
	if upgrade.currency != Sortie.Currency.GOLD:
		return Page.RENOWN
	return Page.HEROES if Art.is_hero(upgrade) else Page.SKILLS


# A button for each title, of which one is down. `chosen` is given that title's value.
static func _choice(values: Dictionary, chosen: Callable) -> Control:
	var group := ButtonGroup.new()
	var buttons: Array[Control] = []
	for title: String in values:
		var button := Ui.button(title, chosen.bind(values[title]))
		button.toggle_mode = true
		button.button_group = group
		button.button_pressed = buttons.is_empty()
		buttons.append(Ui.wide(button))
	return Ui.row(buttons, 6)
