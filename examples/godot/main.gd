extends MarginContainer
## The demo: one kingdom, and a page for each of Sortie's systems.

const HOUR_MS := 3_600_000
const SKIPS_MS := {"Skip 1 min": 60_000, "Skip 1 h": HOUR_MS, "Skip 8 h": 8 * HOUR_MS}

var _wallet: Label
var _trouble: Control

@onready var game: SortieGame = $Game


func _ready() -> void:
	theme = Ui.theme()
	game.started.connect(_on_started)
	game.failed.connect(_on_failed)


func _on_started(is_new: bool) -> void:
	if is_new:
		Guild.found(game)
	var guild := Guild.new(game)
	var column := Ui.column(self, 10)
	var bar := Ui.row(column, 6)
	Ui.label(bar, "SORTIE   ", Ui.GOLD, 24)
	var pages := {
		"Kingdom": KingdomPage.new(guild),
		"Briefing": BriefingPage.new(guild),
		"Crossroads": CrossroadsPage.new(),
		"Volley": VolleyPage.new(),
		"Self-care": SelfCarePage.new(),
	}
	var tabs := ButtonGroup.new()
	for title: String in pages:
		var page: Control = pages[title]
		page.hide()
		column.add_child(Ui.grow(page))
		var tab := Ui.toggle(bar, title, page.set_visible)
		tab.button_group = tabs
		tab.button_pressed = title == "Kingdom"
	Ui.grow(Ui.row(bar))
	_wallet = Ui.label(bar, "", Ui.GOLD, 18)
	for title: String in SKIPS_MS:
		Ui.button(bar, title, _skip.bind(SKIPS_MS[title]))
	add_child(WelcomePanel.new(guild))
	game.polled.connect(_show_wallet.unbind(1))


func _show_wallet() -> void:
	_wallet.text = "%s gold   " % Ui.amount(game.kingdom.summary().gold)


func _skip(span_ms: int) -> void:
	game.kingdom.skip(game.now_ms(), span_ms)
	game.poll()


func _on_failed(_status: Sortie.Status, message: String) -> void:
	if is_instance_valid(_trouble):
		return
	_trouble = CenterContainer.new()
	add_child(_trouble)
	var panel := Ui.panel(_trouble, "Something is wrong")
	Ui.paragraph(panel, message).custom_minimum_size.x = 480
	if game.kingdom:
		Ui.button(panel, "Close", _trouble.queue_free)
	elif Sortie.library_problem().is_empty():
		Ui.button(panel, "Start over, and keep a copy of the save", _start_over)


func _start_over() -> void:
	_trouble.queue_free()
	_trouble = null
	game.start_over()
