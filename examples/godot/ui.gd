class_name Ui
## The demo's look, and short ways to build with it. Each builder adds its control to a parent.

const MARGIN := 12
const INK := Color("e9e6f2")
const FAINT := Color("9498b8")
const PANEL := Color("1e2136")
const RAISED := Color("2d3150")
const GOLD := Color("f6c85f")
const GREEN := Color("7bd88f")
const RED := Color("ff7a7a")
const BLUE := Color("7cc4ff")
const AMBER := Color("ffab70")
const VIOLET := Color("d9a0ff")


static func theme() -> Theme:
	var made := Theme.new()
	made.default_font_size = 14
	made.set_color("font_color", "Label", INK)
	made.set_stylebox("panel", "PanelContainer", box(PANEL, 12, 10))
	made.set_stylebox("background", "ProgressBar", box(Color("11131f"), 0, 0))
	var chosen := box(RAISED.lightened(0.06), 10, 5)
	chosen.set_border_width_all(2)
	chosen.border_color = GOLD
	made.set_stylebox("normal", "Button", box(RAISED, 10, 5))
	made.set_stylebox("hover", "Button", box(RAISED.lightened(0.12), 10, 5))
	made.set_stylebox("pressed", "Button", chosen)
	made.set_stylebox("hover_pressed", "Button", chosen)
	made.set_color("font_hover_pressed_color", "Button", GOLD)
	made.set_stylebox("disabled", "Button", box(PANEL.darkened(0.15), 10, 5))
	made.set_color("font_color", "Button", INK)
	made.set_color("font_pressed_color", "Button", GOLD)
	made.set_color("font_disabled_color", "Button", FAINT.darkened(0.15))
	for state: String in ["normal", "hover", "pressed", "hover_pressed"]:
		made.set_stylebox(state, "CheckButton", box(PANEL, 4, 4))
	for side: String in ["left", "top", "right", "bottom"]:
		made.set_constant("margin_" + side, "MarginContainer", MARGIN)
	return made


static func box(color: Color, margin_x: int, margin_y: int) -> StyleBoxFlat:
	var style := StyleBoxFlat.new()
	style.bg_color = color
	style.set_corner_radius_all(6)
	style.content_margin_left = margin_x
	style.content_margin_right = margin_x
	style.content_margin_top = margin_y
	style.content_margin_bottom = margin_y
	return style


static func grow(control: Control) -> Control:
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	control.size_flags_vertical = Control.SIZE_EXPAND_FILL
	return control


static func row(parent: Node, gap: int = 10) -> BoxContainer:
	var made := BoxContainer.new()
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	made.add_theme_constant_override("separation", gap)
	parent.add_child(made)
	return made


static func column(parent: Node, gap: int = 10) -> BoxContainer:
	var made := row(parent, gap)
	made.vertical = true
	return made


## Returns the column inside the panel.
static func panel(parent: Node, title: String, grows: bool = false) -> BoxContainer:
	var frame := PanelContainer.new()
	parent.add_child(grow(frame) if grows else frame)
	var inside := column(frame, 5)
	heading(inside, title)
	return inside


static func label(parent: Node, text: String = "", color: Color = INK, size: int = 14) -> Label:
	var made := Label.new()
	made.text = text
	made.add_theme_color_override("font_color", color)
	made.add_theme_font_size_override("font_size", size)
	parent.add_child(made)
	return made


static func paragraph(parent: Node, text: String = "", color: Color = INK, size: int = 14) -> Label:
	var made := label(parent, text, color, size)
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	return made


## Takes the room that is left, and shows as many lines as fit.
static func journal(parent: Node) -> RichTextLabel:
	var made := RichTextLabel.new()
	made.scroll_active = false
	made.add_theme_font_size_override("normal_font_size", 13)
	parent.add_child(grow(made))
	return made


static func write(to: RichTextLabel, text: String, color: Color = INK) -> void:
	to.push_color(color)
	to.add_text(text)
	to.pop()


static func button(parent: Node, text: String, on_press: Callable) -> Button:
	var made := Button.new()
	made.text = text
	made.pressed.connect(on_press)
	parent.add_child(made)
	return made


static func toggle(parent: Node, text: String, on_toggle: Callable) -> Button:
	var made := Button.new()
	made.text = text
	made.toggle_mode = true
	made.toggled.connect(on_toggle)
	parent.add_child(made)
	return made


static func gauge(parent: Node, color: Color, height: int = 8) -> ProgressBar:
	var made := ProgressBar.new()
	made.show_percentage = false
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	made.custom_minimum_size.y = height
	made.add_theme_stylebox_override("fill", box(color, 0, 0))
	parent.add_child(made)
	return made


static func fill(bar: ProgressBar, value: int, most: int) -> void:
	bar.max_value = 1
	bar.step = 0
	bar.value = Sortie.amount_ratio(value, most)


static func heading(parent: Node, title: String) -> Label:
	return label(parent, title.to_upper(), FAINT, 12)


static func picture(parent: Node, texture: Texture2D) -> TextureRect:
	var made := TextureRect.new()
	made.texture = texture
	made.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	parent.add_child(made)
	return made


static func scroll(parent: Node) -> ScrollContainer:
	var made := ScrollContainer.new()
	made.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	parent.add_child(grow(made))
	return made


static func table(parent: Node, columns: int) -> GridContainer:
	var made := GridContainer.new()
	made.columns = columns
	made.add_theme_constant_override("h_separation", 12)
	parent.add_child(made)
	return made


## Adds a row to a table: a title, then figures.
static func cells(
	to: Node, texts: Array[String], color: Color = INK, size: int = 14
) -> Array[Label]:
	var made: Array[Label] = []
	for text: String in texts:
		var cell := label(to, text, color, size)
		cell.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		cell.horizontal_alignment = (
			HORIZONTAL_ALIGNMENT_RIGHT if made else HORIZONTAL_ALIGNMENT_LEFT
		)
		made.append(cell)
	return made


static func empty(parent: Node) -> void:
	for child: Node in parent.get_children():
		child.free()


## Lays a control over its parent, which is no container.
static func inset(control: Control, margin_x: int, margin_y: int) -> void:
	control.set_anchors_preset(Control.PRESET_FULL_RECT)
	control.offset_left = margin_x
	control.offset_right = -margin_x
	control.offset_top = margin_y
	control.offset_bottom = -margin_y
