extends SortieGame
# All of the game's logic. The rules are in the tables, and every other script only draws.

const PARTY := 0


func _ready() -> void:
	started.connect(_form_the_party)


# One more blow of the party's. Returns its damage, or 0 if there was nothing to hit.
func tap() -> int:
	var damage := kingdom.snapshot(PARTY).atk
	var has_hit := kingdom.strike(now_ms(), PARTY, damage) != null
	poll()
	return damage if has_hit else 0


func buy(upgrade: String, ranks: int) -> void:
	kingdom.buy(now_ms(), PARTY, upgrade, ranks)
	poll()


func set_auto_buy(on: bool) -> void:
	kingdom.set_auto_buy_all(now_ms(), PARTY, on)
	poll()


func challenge() -> void:
	kingdom.challenge(now_ms(), PARTY)
	poll()


func pick_up_gems() -> void:
	kingdom.collect(now_ms(), PARTY)
	poll()


func reward_the_advert() -> void:
	kingdom.feed_from_host(now_ms(), PARTY, "advert_gold")
	save()
	poll()


func prestige() -> void:
	kingdom.prestige(now_ms(), PARTY)
	save()
	poll()


func _form_the_party(is_new: bool) -> void:
	if is_new:
		kingdom.recruit(now_ms(), PARTY, SortieRecruit.new())
		kingdom.set_advance(now_ms(), PARTY, true)
		kingdom.dispatch(now_ms(), PARTY, "spire")
