extends RefCounted
# The colours, the theme, and short ways to make controls.

const INK := Color("1d1533")
const CARD := Color("2a2247")
const RAISED := Color("40356b")
const TEXT := Color("f6f0ff")
const FAINT := Color("b0a5d1")
const GOLD := Color("ffc94d")
const GEM := Color("7fe9f0")
const RENOWN := Color("d9a0ff")
const DANGER := Color("ff7a6b")
const GAIN := Color("8fe3a0")


static func theme() -> Theme:
	var made := Theme.new()
	made.default_font_size = 18
	made.set_color("font_color", "Label", TEXT)
	made.set_stylebox("panel", "PanelContainer", box(CARD))
	made.set_constant("icon_max_width", "Button", 24)
	made.set_stylebox("focus", "Button", StyleBoxEmpty.new())
	made.set_stylebox("disabled", "Button", box(INK))
	made.set_color("font_disabled_color", "Button", FAINT)
	made.set_stylebox("scroll", "VScrollBar", box(Color.TRANSPARENT, 0))
	for state: String in ["grabber", "grabber_highlight", "grabber_pressed"]:
		made.set_stylebox(state, "VScrollBar", box(RAISED, 0))
	made.set_constant("scrollbar_h_separation", "ScrollContainer", 4)
	_paint_button(made, "Button", RAISED, TEXT, TEXT)
	for variation: String in ["Gold", "Renown", "Danger"]:
		var fill: Color = {"Gold": GOLD, "Renown": RENOWN, "Danger": DANGER}[variation]
		made.set_type_variation(variation, "Button")
		_paint_button(made, variation, fill, INK, fill.darkened(0.2))
	return made


static func box(fill: Color, padding := 8) -> StyleBoxFlat:
	var made := StyleBoxFlat.new()
	made.bg_color = fill
	made.set_corner_radius_all(12)
	made.set_content_margin_all(padding)
	made.content_margin_left = padding + 4
	made.content_margin_right = padding + 4
	return made


static func label(text := "", size := 18, colour := TEXT) -> Label:
	var made := Label.new()
	made.text = text
	made.add_theme_font_size_override("font_size", size)
	made.add_theme_color_override("font_color", colour)
	return made


# A label for the front of a picture.
static func caption(size: int, colour := TEXT) -> Label:
	var made := label("", size, colour)
	made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	made.add_theme_color_override("font_outline_color", INK)
	made.add_theme_constant_override("outline_size", 7)
	return made


static func paragraph(text: String, colour := FAINT) -> Label:
	var made := label(text, 18, colour)
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	# Without a width it is first measured a letter to a line, and its dialog keeps that height.
	made.custom_minimum_size.x = 428
	made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	return made


static func button(text: String, pressed: Callable, variation := "") -> Button:
	var made := Button.new()
	made.text = text
	made.theme_type_variation = variation
	made.custom_minimum_size = Vector2(64, 48)
	made.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	# So that a drag that starts on it still scrolls its list.
	made.mouse_filter = Control.MOUSE_FILTER_PASS
	made.pressed.connect(pressed)
	return made


static func picture(texture: Texture2D, side: int) -> TextureRect:
	var made := TextureRect.new()
	made.texture = texture
	made.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	made.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	made.custom_minimum_size = Vector2(side, side)
	return made


static func row(parts: Array[Control], gap := 8) -> BoxContainer:
	var made := BoxContainer.new()
	made.add_theme_constant_override("separation", gap)
	for part: Control in parts:
		made.add_child(part)
	return made


static func column(parts: Array[Control], gap := 8) -> BoxContainer:
	var made := row(parts, gap)
	made.vertical = true
	return made


# Makes a control take the room that is left in its row.
static func wide(control: Control) -> Control:
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return control


static func _paint_button(to: Theme, type: String, fill: Color, text: Color, down: Color) -> void:
	for state: String in ["normal", "hover"]:
		var face := box(fill.lightened(0.12) if state == "hover" else fill)
		face.border_width_bottom = 4
		face.border_color = fill.darkened(0.3)
		to.set_stylebox(state, type, face)
	for state: String in ["pressed", "hover_pressed"]:
		to.set_stylebox(state, type, box(down))
		to.set_color("font_%s_color" % state, type, INK)
	for colour: String in ["font_color", "font_hover_color", "font_focus_color"]:
		to.set_color(colour, type, text)
