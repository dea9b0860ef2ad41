extends PanelContainer
# The renown that starting again would claim.

const Art := preload("../art.gd")
const Dialog := preload("dialog.gd")
const Game := preload("../game.gd")
const Ui := preload("../ui.gd")
const Words := preload("../words.gd")
const WARNING := (
	"You gain %s renown, and go back to floor 1 without your gold, heroes and skills."
	+ " You keep your gems, your renown, and all that they have bought."
)

var _unclaimed := ""
var _claim := Ui.label("", 20, Ui.RENOWN)
var _note := Ui.label("", 15, Ui.FAINT)
var _button: Button


func _init(game: Game, dialog: Dialog) -> void:
	name = "PrestigeCard"
	mouse_filter = MOUSE_FILTER_PASS
	add_theme_stylebox_override("panel", Ui.box(Ui.RAISED, 5))
	var ask := func() -> void:
		dialog.ask("renown", "Prestige?", WARNING % _unclaimed, "Start again", game.prestige)
	_button = Ui.button("Prestige", ask, "Renown")
	_button.custom_minimum_size.x = 140
	var words := Ui.column([_claim, _note], 0)
	words.alignment = BoxContainer.ALIGNMENT_CENTER
	add_child(Ui.row([Ui.picture(Art.icon("renown"), 58), Ui.wide(words), _button]))


func refresh(party: SortieSnapshot) -> void:
	_unclaimed = Words.amount(party.unclaimed_renown)
	_claim.text = "%s renown to claim" % _unclaimed
	_button.disabled = party.unclaimed_renown == 0
	_note.text = Words.count(party.prestiges, "prestige") + " so far"
	if _button.disabled:
		_note.text = "Bosses high in the spire give it"
