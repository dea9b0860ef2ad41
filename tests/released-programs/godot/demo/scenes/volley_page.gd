class_name VolleyPage
extends HBoxContainer
## A thrown volley, with a list of its explosions.

var _field := VolleyField.new()
var _list: RichTextLabel
var _listed_volley := 0


func _init() -> void:
	add_theme_constant_override("separation", 10)
	var left := Ui.column(self)
	_field.name = "Field"
	left.add_child(_field)
	var panel := Ui.panel(left, "Bounce volley", true)
	var help := "Click the ground to throw. However the blasts overlap, one volley hits an enemy once."
	Ui.paragraph(panel, help, Ui.INK, 19)
	var row := Ui.row(panel, 6)
	var group := ButtonGroup.new()
	for title: String in ["No bounce", "One bounce", "Two bounces"]:
		var bounces := row.get_child_count()
		var button := Ui.button(row, title, func() -> void: _field.bounces = bounces)
		button.toggle_mode = true
		button.button_group = group
		button.button_pressed = bounces == _field.bounces
	_list = Ui.journal(Ui.panel(self, "Explosions", true))
	_field.exploded.connect(_on_exploded)


func _on_exploded(explosion: SortieExplosion, hit_ids: Array[int]) -> void:
	if explosion.volley_id != _listed_volley:
		_listed_volley = explosion.volley_id
		_list.clear()
	var flight := "bounce %d" % explosion.bounce if explosion.bounce > 0 else "landing"
	var distance_m := explosion.position.to_vector2().length()
	Ui.write(_list, "Bomb %d, %s, at %.1f m" % [explosion.bomb + 1, flight, distance_m])
	Ui.write(_list, "   hits %d\n" % hit_ids.size() if hit_ids else "\n", Ui.GOLD)
