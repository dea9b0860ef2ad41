extends RefCounted
# Recipes for shipping new tables.

var game: SortieGame


class StoppedClock:
	extends SortieClock
	var at_ms: int

	func _init(p_at_ms: int) -> void:
		at_ms = p_at_ms

	func now_ms() -> int:
		return at_ms


func cross_the_update(before: SortiePack, after: SortiePack, cut_over_ms: int) -> SortiePack:
	var due := before if game.now_ms() < cut_over_ms else after
	var bytes := PackedByteArray()
	game.storage.read(game.save_name, bytes)
	var stored := Sortie.save_info(bytes)
	if stored == null:
		return due  # Absent or damaged: the game's own start deals with that.
	if stored.revision >= SortieContent.open(after.bytes).info().revision:
		return after
	if due == before:
		return before

	var old := SortieGame.new()
	old.pack = before
	old.storage = game.storage
	old.save_name = game.save_name
	old.clock = StoppedClock.new(cut_over_ms)
	old.holds_clock = true
	old.start()
	old.stop()
	old.free()
	return after


func send_the_stranded_home() -> void:
	game.adjusted.connect(
		func(changes: Array[SortieAdjustment]) -> void:
			for change: SortieAdjustment in changes:
				if change.kind == Sortie.AdjustmentKind.DUNGEON_GONE:
					game.kingdom.dispatch(game.kingdom.summary().clock_ms, change.slot, "meadow")
	)
