extends SortieGame


func _ready() -> void:
	if pack == null:
		save_name = "quick-start.save"
	start()
	if is_new_game:
		kingdom.recruit(now_ms(), 0, SortieRecruit.new())
		kingdom.dispatch(now_ms(), 0, "meadow")
		kingdom.skip(now_ms(), 3_600_000)
	print("Collected %d gold" % kingdom.collect(now_ms(), 0).gold)
