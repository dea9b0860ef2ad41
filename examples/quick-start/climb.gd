extends SortieGame


func _ready() -> void:
	pack = load("res://content.pack")
	start()
	if is_new_game:
		kingdom.recruit(now_ms(), 0, SortieRecruit.new())
		kingdom.dispatch(now_ms(), 0, "spire")
		kingdom.set_advance(now_ms(), 0, true)
		kingdom.set_auto_buy_all(now_ms(), 0, true)
	killed.connect(_print_the_floor)


func _print_the_floor(slot: int, _kills: int) -> void:
	print("Fighting on floor ", kingdom.snapshot(slot).quarry.floor)
