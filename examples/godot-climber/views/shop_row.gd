extends PanelContainer
# One upgrade and its offer.

const Art := preload("../art.gd")
const Game := preload("../game.gd")
const Ui := preload("../ui.gd")
const Words := preload("../words.gd")

var upgrade: SortieUpgrade

var _content: SortieContent
var _picture: TextureRect
var _rank := Ui.label("", 15, Ui.FAINT)
var _gain := Ui.label("", 15, Ui.GAIN)
var _buy: Button


func _init(content: SortieContent, shown: SortieUpgrade, pressed: Callable) -> void:
	_content = content
	upgrade = shown
	name = upgrade.id
	mouse_filter = MOUSE_FILTER_PASS
	add_theme_stylebox_override("panel", Ui.box(Ui.CARD, 5))
	_picture = Ui.picture(Art.of_upgrade(upgrade), 58)
	_buy = Ui.button("", pressed, "Gold" if upgrade.currency == Sortie.Currency.GOLD else "Renown")
	_buy.name = "Buy"
	_buy.custom_minimum_size.x = 140
	_buy.add_theme_font_size_override("font_size", 16)
	_buy.add_theme_constant_override("line_spacing", -4)
	_gain.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	var words := Ui.column([Ui.label(upgrade.name), Ui.row([_rank, Ui.wide(_gain)])], 0)
	words.alignment = BoxContainer.ALIGNMENT_CENTER
	add_child(Ui.row([_picture, Ui.wide(words), _buy]))


func refresh(offer: SortieOffer, party: SortieSnapshot) -> void:
	var is_locked := offer.refusal == Sortie.Status.LOCKED
	_picture.modulate = Color(Color.BLACK, 0.45) if is_locked else Color.WHITE
	_rank.visible = offer.rank > 0 and upgrade.max_rank > 1
	_rank.text = "Rank %d" % offer.rank
	_gain.text = _gain_of(offer, party)
	_gain.modulate.a = 0.5 if is_locked else 1.0
	_buy.disabled = offer.refusal != Sortie.Status.OK
	_buy.icon = null
	if is_locked:
		var needed := Words.short_name(_content.upgrade(upgrade.after))
		_buy.text = "Needs %s\nat rank %d" % [needed, upgrade.after_rank]
	elif offer.refusal == Sortie.Status.MAX_RANK:
		_buy.text = "Top rank" if upgrade.max_rank > 1 else "Learned"
	else:
		_buy.icon = Art.of_currency(upgrade)
		_buy.text = "Buy ×%d\n%s" % [offer.ranks, Words.amount(offer.price, Sortie.Rounding.UP)]


func _gain_of(offer: SortieOffer, party: SortieSnapshot) -> String:
	if not Art.is_hero(upgrade):
		return Words.effect(_content, upgrade) + (" a rank" if upgrade.max_rank > 1 else "")
	var gain := Sortie.amount_subtract(offer.atk, party.atk)
	return "ATK +" + Words.amount(gain) if gain > 0 else ""
