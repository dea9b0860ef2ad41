extends MarginContainer
## The demo: one kingdom, and a page for each of Sortie's systems.

const SKIPS_MS := {"Skip 1 h": Words.HOUR_MS, "8 h": 8 * Words.HOUR_MS, "24 h": Words.DAY_MS}

var guild: Guild

var _wallet: Label
var _trouble: Control

@onready var game: SortieGame = $Game


func _ready() -> void:
	theme = Ui.theme()
	game.started.connect(_on_started)
	game.failed.connect(_on_failed)


func _on_started(is_new: bool) -> void:
	guild = Guild.new(game)
	add_child(guild)
	if is_new:
		guild.found()
	var column := Ui.column(self, 10)
	var bar := Ui.row(column, 6)
	Ui.label(bar, "SORTIE   ", Ui.GOLD, 24)
	var body := Ui.grow(Ui.row(column))
	var sidebar := Sidebar.new(guild)
	body.add_child(sidebar)
	var idle_game := {
		"Kingdom": KingdomPage.new(guild),
		"Camp": CampPage.new(guild),
		"Bestiary": BestiaryPage.new(guild),
	}
	var other_systems := {
		"Briefing": BriefingPage.new(guild),
		"Crossroads": CrossroadsPage.new(),
		"Volley": VolleyPage.new(),
		"Self-care": SelfCarePage.new(),
	}
	var pages := idle_game.merged(other_systems)
	var tabs := ButtonGroup.new()
	for title: String in pages:
		var page: Control = pages[title]
		page.hide()
		body.add_child(Ui.grow(page))
		var tab := Ui.toggle(bar, title, page.set_visible)
		tab.pressed.connect(sidebar.set_visible.bind(title in idle_game))
		tab.button_group = tabs
		tab.button_pressed = title == "Kingdom"
	Ui.grow(Ui.row(bar))
	_wallet = Ui.label(bar, "", Ui.GOLD, 18)
	for title: String in SKIPS_MS:
		Ui.button(bar, title, _skip.bind(SKIPS_MS[title]))
	add_child(WelcomePanel.new(guild))
	game.polled.connect(_show_wallet.unbind(1))


func _show_wallet() -> void:
	_wallet.text = "%s gold   " % Words.amount(guild.gold())


func _skip(span_ms: int) -> void:
	game.kingdom.skip(game.now_ms(), span_ms)
	guild.show_changes()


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
