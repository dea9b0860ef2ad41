extends RefCounted
# Recipes for the tables of `sortie init --climber`.

const PARTY := 0

var game: SortieGame


func form_the_party() -> void:
	game.kingdom.recruit(game.now_ms(), PARTY, SortieRecruit.new(1))
	game.kingdom.set_advance(game.now_ms(), PARTY, true)
	game.kingdom.dispatch(game.now_ms(), PARTY, "spire")


func tap() -> bool:
	var damage := Sortie.amount_percent(game.kingdom.snapshot(PARTY).atk, 20, Sortie.Rounding.UP)
	return game.kingdom.strike(game.now_ms(), PARTY, damage) != null


func draw_the_shop(ranks: int, draw_button: Callable) -> void:
	for offer: SortieOffer in game.kingdom.offers(PARTY, ranks):
		if offer.refusal in [Sortie.Status.LOCKED, Sortie.Status.MAX_RANK]:
			continue
		var name := game.content.upgrade(offer.upgrade).name
		var price := Sortie.amount_print(offer.price, Sortie.Notation.SUFFIX, 0, Sortie.Rounding.UP)
		draw_button.call(offer.upgrade, "%s +%d: %s" % [name, offer.ranks, price], offer.can_pay)


func buy(upgrade: String, ranks: int) -> bool:
	return game.kingdom.buy(game.now_ms(), PARTY, upgrade, ranks) != null


func buy_while_away(show_panel: Callable) -> void:
	game.kingdom.set_auto_buy_all(game.now_ms(), PARTY, true)
	game.welcomed_back.connect(
		func(night: SortieUnseen) -> void:
			var lines: PackedStringArray = ["%d floors" % night.report.total.floors]
			for bought: SortieRanks in game.kingdom.peek_ranks():
				lines.append("%s +%d" % [game.content.upgrade(bought.upgrade).name, bought.count])
			show_panel.call(", ".join(lines))
	)


func reward_the_advert() -> void:
	game.kingdom.feed_from_host(game.now_ms(), PARTY, "advert_gold")
	game.save()


func boost_left_ms() -> int:
	return maxi(0, game.kingdom.snapshot(PARTY).gold_buff.ends_at_ms - game.now_ms())


func raise_the_cap() -> int:
	game.kingdom.collect(game.now_ms(), PARTY)
	if buy("night_watch", 1):
		game.save()
	return game.kingdom.snapshot(PARTY).offline_cap_ms


func start_again() -> bool:
	if game.kingdom.prestige(game.now_ms(), PARTY) == 0:
		return false
	buy("legend", Sortie.MOST_RANKS)
	game.save()
	return true
