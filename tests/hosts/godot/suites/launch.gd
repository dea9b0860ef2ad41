extends "../support/suite.gd"

const Insurance = preload("res://rules/insurance.gd")
const NoInsuredFog = preload("res://rules/no_insured_fog.gd")

var kingdom = meadow_kingdom(5)
var insurance = Insurance.new()
var launcher = SortieLauncher.new("sixteen byte key".to_utf8_buffer())
var order = SortieOrder.new()


class Custom:
	extends SortieContributor
	var values = {}
	var reasons: Array[SortieReason] = []

	func _init():
		id = "custom"
		context_key = "custom"
		revision = "1"

	func context(_order: SortieOrder) -> Dictionary:
		return values

	func errors(_order: SortieOrder) -> Array[SortieReason]:
		return reasons


func _init():
	kingdom.grant(500)
	insurance.cover_percent = 25
	launcher.add_contributor("insurance", insurance)
	launcher.add_validator(NoInsuredFog.new())
	order.scale = "raid"
	order.region = "meadow"
	order.difficulty = "hard"
	order.loadout.weapons.append(SortieWeapon.new("sword", 2))


func brief():
	return launcher.preflight(kingdom, START_MS, order)


func codes():
	return brief().reasons().map(func(reason): return reason.code)


func add_custom():
	var custom = Custom.new()
	launcher.add_contributor("custom", custom)
	return custom


func test_a_scripts_contributor_is_paid_for_and_remembered():
	var plan = launcher.seal(brief())
	var ticket = launcher.launch(kingdom, START_MS, plan, order.loadout, brief().receipt())
	same(kingdom.summary().gold, 500 - (100 + 50 + 25))
	same([ticket > 0, kingdom.operation_ticket(0)], [true, ticket])
	var context = launcher.plan_open(plan).context("insurance")
	same(SortieValue.to_dictionary(context), {"cover_percent": 25})
	same(kingdom.recall(START_MS, 0), Status.IN_OPERATION)
	succeeds(kingdom.return_to_hub(START_MS, 0))
	refused(launcher.launch(kingdom, START_MS, plan, order.loadout), Status.PLAN_USED)


func test_every_reason_comes_back_and_there_is_no_plan():
	var before = kingdom.save()
	add_custom().reasons.append(SortieReason.new("mine", "me", "No."))
	order.penalties.append("fog")
	order.loadout.weapons[0].parts.append(SortieFitting.new("grip", "keen_edge"))
	var found = codes()
	found.sort()
	same(found, ["mine", "uninsurable", "wrong_socket"])
	refused(launcher.seal(brief()), Status.LAUNCH_REFUSED)
	same(kingdom.save(), before)


func test_a_changed_plan_revision_or_key_pays_nothing():
	var before = kingdom.save()
	var plan = launcher.seal(brief())
	var altered = plan.duplicate()
	altered[40] ^= 1
	refused(launcher.launch(kingdom, START_MS, altered, order.loadout), Status.PLAN_ALTERED)
	insurance.revision = "rates_v2"
	refused(launcher.launch(kingdom, START_MS, plan, order.loadout), Status.REVISION_CHANGED)
	for size in [0, 1, 15, 17]:
		launcher.key.resize(size)
		refused(launcher.launch(kingdom, START_MS, plan, order.loadout), Status.BAD_PLAN_KEY)
	same(kingdom.save(), before)


func test_a_nested_context_comes_back_as_it_went_in():
	var values = {"on": true, "list": [1, [2.5, {"id": &"a"}], []], "map": {"text": "힘"}, "n": -4}
	add_custom().values = values
	var opened = launcher.plan_open(launcher.seal(brief()))
	same(SortieValue.to_dictionary(opened.context("custom")), values)


func test_too_much_or_the_wrong_thing_is_refused():
	var custom = add_custom()
	custom.values["itself"] = custom.values
	holds(codes().size() > 0)
	custom.values.clear()
	custom.values["place"] = Vector2.ONE
	refused(brief(), Status.UNKNOWN_VALUE)
	custom.values.clear()
	for index in Sortie.LAUNCH_MAX_WEAPONS:
		order.loadout.weapons.append(SortieWeapon.new("sword"))
	same(codes(), ["over_capacity"])
