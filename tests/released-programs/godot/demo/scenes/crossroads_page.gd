class_name CrossroadsPage
extends VBoxContainer
## A conversation with a stat check. Everything but the `check` line belongs to the game.

const STATS := {"rpg_hero": {"cha": 3}}
const STAT_NAMES := {"stats/cha": "Charisma"}
const ASK_THE_WAY := "check cha 10 who=rpg_hero else=snub -> :gift"
const LINES := {
	"meet": "A wanderer stands where the road forks. What do you say to her?",
	"gift": '"Manners. How unusual..." She presses a clover charm into your hand.',
	"snub": 'A ${check_total} does not move her. "You will find it yourself..."',
	"leave": "You walk on.",
}

## Save its state, and a reloaded game rolls the same dice.
var generator := SortieGenerator.new(randi())

var _check := SortieCheck.parse(ASK_THE_WAY)
var _picture := Picture.new(4)
var _roll: Label
var _speech: Label
var _options: Control
var _again: Button


class Picture:
	extends Stage
	var outcome: SortieCheckOutcome

	func _paint() -> void:
		backdrop("dusk")
		var wood: Color = Sprites.PALETTE["t"]
		draw_rect(Rect2(176, 60, 3, 38), wood.darkened(0.25))
		_arm(Vector2(168, 65), 1.0, wood)
		_arm(Vector2(187, 74), -1.0, wood)
		warrior(Guild.COLORS[0], Vector2(84, FLOOR))
		figure(Sprites.texture("wanderer", Color("a8487a")), Vector2(140, FLOOR))
		if outcome:
			var corners := PackedVector2Array()
			for corner: int in 6:
				corners.append(Vector2(112, 44) + Vector2.UP.rotated(corner * TAU / 6) * 13)
			draw_colored_polygon(corners, Ui.GREEN if outcome.success else Ui.RED)
			text(str(outcome.faces[0]), Vector2(112, 48), Color.WHITE, 11)

	func _arm(root: Vector2, direction: float, color: Color) -> void:
		for y: int in range(-3, 4):
			draw_rect(Rect2(root.x, root.y + y, (26 - absi(y)) * direction, 1).abs(), color)


func _init() -> void:
	add_theme_constant_override("separation", 10)
	add_child(_picture)
	var below := Ui.column(self)
	below.size_flags_vertical = Control.SIZE_EXPAND_FILL
	below.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	below.custom_minimum_size.x = _picture.custom_minimum_size.x
	var panel := Ui.panel(below, "The crossroads", true)
	_speech = Ui.paragraph(panel, "", Ui.INK, 19)
	_speech.name = "Speech"
	_roll = Ui.label(panel, "", Ui.BLUE, 16)
	_options = Ui.column(panel, 6)
	var chance := _check.chance(_stat())
	var odds := "[Charisma %d, %d%%]" % [_check.difficulty, chance.percent]
	Ui.button(_options, "Ask the way, politely   " + odds, _ask_the_way)
	Ui.button(_options, "Walk past in silence", _go_to.bind("leave", null))
	_again = Ui.button(panel, "Come this way again", _go_to.bind("meet", null))
	_go_to("meet", null)


# Null if the game has no such character or stat.
func _stat() -> Variant:
	var stats: Dictionary = STATS.get(_check.who, {})
	return stats.get(_check.stat)


func _ask_the_way() -> void:
	var outcome := _check.roll(_stat(), generator)
	_go_to(outcome.goto_label, outcome)


func _go_to(label: String, outcome: SortieCheckOutcome) -> void:
	var line: String = LINES[label]
	_picture.outcome = outcome
	_speech.text = outcome.text(line) if outcome else line
	_roll.text = outcome.line("", str(STAT_NAMES[outcome.stat_key])) if outcome else ""
	_roll.visible = outcome != null
	_options.visible = label == "meet"
	_again.visible = label != "meet"
