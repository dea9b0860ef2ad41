extends MarginContainer
# Lays out the screen, and shows it each poll.

const Game := preload("game.gd")
const Ui := preload("ui.gd")
const Dialog := preload("views/dialog.gd")
const Header := preload("views/header.gd")
const Shop := preload("views/shop.gd")
const Stage := preload("views/stage.gd")
const Welcome := preload("views/welcome.gd")

var _header: Header
var _stage: Stage
var _shop: Shop
var _screen: Control
var _dialog := Dialog.new()

@onready var _game: Game = $Game


func _ready() -> void:
	theme = Ui.theme()
	_header = Header.new(_game)
	_stage = Stage.new(_game, _dialog)
	_shop = Shop.new(_game, _dialog)
	_screen = Ui.column([_header, _stage, _shop], 0)
	_screen.hide()
	add_child(_screen)
	add_child(Welcome.new(_game))
	add_child(_dialog)
	_game.polled.connect(_show_poll.unbind(1))
	_game.failed.connect(_show_failure)


func _show_poll() -> void:
	var party := _game.snapshots[Game.PARTY]
	_screen.show()
	_header.refresh(party)
	_stage.refresh(party)
	_shop.refresh()


func _show_failure(_status: Sortie.Status, message: String) -> void:
	_screen.visible = _game.kingdom != null
	_dialog.open("night", "Something went wrong", [Ui.paragraph(message)], "Close")
