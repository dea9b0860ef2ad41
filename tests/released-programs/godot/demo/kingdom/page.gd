class_name KingdomPage
extends HBoxContainer
## The battle, what it has earned, what comes next, and where else to go.


func _init(guild: Guild) -> void:
	add_theme_constant_override("separation", 10)
	var middle := Ui.column(self)
	middle.add_child(BattleView.new(guild))
	var below := Ui.grow(Ui.row(middle))
	below.add_child(Ui.grow(OutlookView.new(guild)))
	below.add_child(Ui.grow(SackView.new(guild)))
	add_child(Ui.grow(DungeonList.new(guild)))
