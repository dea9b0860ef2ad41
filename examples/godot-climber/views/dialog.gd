extends ColorRect
# A card in front of the game, which waits for an answer.

const Art := preload("../art.gd")
const Ui := preload("../ui.gd")

var _card := PanelContainer.new()


func _init() -> void:
	name = "Dialog"
	color = Color(0.04, 0.03, 0.09, 0.8)
	visible = false
	var face := Ui.box(Ui.CARD, 20)
	face.set_border_width_all(2)
	face.border_color = Ui.RAISED
	_card.add_theme_stylebox_override("panel", face)
	_card.custom_minimum_size.x = 480
	var centre := CenterContainer.new()
	centre.set_anchors_preset(PRESET_FULL_RECT)
	centre.grow_vertical = GROW_DIRECTION_BOTH
	centre.add_child(_card)
	add_child(centre)


# Returns the button that says `answer`.
func open(icon: String, title: String, body: Array[Control], answer: String) -> Button:
	for old: Node in _card.get_children():
		_card.remove_child(old)
		old.queue_free()
	var heading := Ui.caption(30)
	heading.text = title
	var accept := Ui.button(answer, hide, "Gold")
	var parts: Array[Control] = [Ui.picture(Art.icon(icon), 72), heading]
	parts.append_array(body)
	parts.append(accept)
	_card.add_child(Ui.column(parts, 12))
	show()
	return accept


func ask(icon: String, title: String, words: String, answer: String, accepted: Callable) -> void:
	var accept := open(icon, title, [Ui.paragraph(words)], answer)
	accept.pressed.connect(accepted)
	accept.add_sibling(Ui.button("Not now", hide))
