extends ProgressBar
# A bar with words on it.

const Ui := preload("../ui.gd")

var _words := Ui.caption(15)


func _init(colour: Color) -> void:
	max_value = 1.0
	step = 0.0
	show_percentage = false
	mouse_filter = MOUSE_FILTER_IGNORE
	custom_minimum_size.y = 22
	add_theme_stylebox_override("background", Ui.box(Ui.INK, 0))
	add_theme_stylebox_override("fill", Ui.box(colour, 0))
	_words.set_anchors_preset(PRESET_FULL_RECT)
	add_child(_words)


func refresh(share: float, words: String) -> void:
	value = share
	_words.text = words
