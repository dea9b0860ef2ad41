extends PanelContainer
# What the player has: gold, ATK, renown and gems.

const Art := preload("../art.gd")
const Game := preload("../game.gd")
const Ui := preload("../ui.gd")
const Words := preload("../words.gd")

var _game: Game
var _gold := Ui.label("", 30, Ui.GOLD)
var _atk := Ui.label()
var _renown := Ui.label("", 18, Ui.RENOWN)
var _gems := Ui.label("", 18, Ui.GEM)


func _init(game: Game) -> void:
	_game = game
	name = "Header"
	add_theme_stylebox_override("panel", Ui.box(Color.TRANSPARENT))
	var gold := Ui.wide(_counter("gold", _gold, 38))
	var prizes := Ui.column([_counter("renown", _renown, 22), _counter("gem", _gems, 22)], 0)
	add_child(Ui.row([gold, _counter("atk", _atk, 26), prizes], 16))


func refresh(party: SortieSnapshot) -> void:
	_gold.text = Words.amount(party.sack_gold)
	_atk.text = Words.amount(party.atk) + " ATK"
	_renown.text = Words.amount(party.renown)
	_gems.text = "0"
	for stack: SortieStack in _game.kingdom.bag():
		if stack.item == "gem":
			_gems.text = Words.amount(stack.count)


static func _counter(icon: String, number: Label, side: int) -> Control:
	number.name = icon.capitalize()
	return Ui.row([Ui.picture(Art.icon(icon), side), number], 6)
