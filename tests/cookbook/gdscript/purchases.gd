extends RefCounted
# Recipes that must pay exactly once, wherever the game is stopped.

const Extras := preload("extras.gd")

var game: SortieGame
var extras: Extras


func deliver_a_chest(order: String, finish_with_the_store: Callable) -> void:
	if order not in extras.orders:
		game.kingdom.grant(5000)
		extras.gems += 100
		extras.orders.append(order)
	if await game.save_durably() == Sortie.Status.OK:
		finish_with_the_store.call(order)


func double_it() -> void:
	game.acknowledge_welcome(
		func(night: SortieUnseen) -> void:
			game.kingdom.grant(night.report.total.gold, game.kingdom.peek_items())
	)


func buy_two_hours(price: int) -> bool:
	if extras.gems < price or game.kingdom.skip(game.now_ms(), 2 * 3_600_000) == null:
		return false
	extras.gems -= price
	game.save()
	return true
