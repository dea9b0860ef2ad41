class_name BriefingPage
extends HBoxContainer
## Launch preflight: the price of an operation, or every reason against it, before anything is paid.

const Insurance := preload("../rules/insurance.gd")
const NoInsuredFog := preload("../rules/no_insured_fog.gd")
const Kind := Sortie.CatalogueKind

const REGIONS := 3

var _guild: Guild
var _order := SortieOrder.new()
var _insurance := Insurance.new()
# A real game keeps its key out of sight: whoever holds it can seal any plan.
var _launcher := SortieLauncher.new("not a real key!!".to_utf8_buffer())
var _region := RegionView.new()
var _verdict: Label
var _details: RichTextLabel
var _launch: Button
var _return: Button


class RegionView:
	extends Stage
	var dungeon := ""
	var color := Color.WHITE
	var is_foggy := false

	func _paint() -> void:
		backdrop(dungeon)
		warrior(color, Vector2(112, FLOOR))
		if is_foggy:
			draw_rect(Rect2(Vector2.ZERO, Backdrop.SIZE), Color(0.85, 0.88, 0.92, 0.55))


func _init(guild: Guild) -> void:
	_guild = guild
	_launcher.add_contributor("insurance", _insurance)
	_launcher.add_validator(NoInsuredFog.new())
	_order.loadout.weapons.append(SortieWeapon.new("sword", 2))
	add_theme_constant_override("separation", 10)
	_add_settings(Ui.panel(self, "Operation", true))

	var right := Ui.column(self)
	right.add_child(_region)
	var quote := Ui.panel(right, "Preflight", true)
	_verdict = Ui.label(quote, "", Ui.GOLD, 24)
	_verdict.name = "Verdict"
	_details = Ui.journal(quote)
	_details.name = "Details"
	_details.add_theme_font_size_override("normal_font_size", 15)
	_launch = Ui.button(quote, "Pay and launch", _on_launch)
	_return = Ui.button(quote, "Return to the hub", _on_return)
	guild.game.polled.connect(_refresh.unbind(1))
	visibility_changed.connect(_refresh)


func _add_settings(panel: Control) -> void:
	var content := _guild.game.content
	var regions := {}
	for index: int in REGIONS:
		regions[content.dungeon_at(index).name] = content.dungeon_at(index).id
	var sockets := {"Not fitted": "", "On the edge": "edge", "On the grip": "grip"}
	_choice(panel, "Region", regions, func(id: String) -> void: _order.region = id)
	_choice(panel, "Scale", _listed(Kind.SCALE), func(id: String) -> void: _order.scale = id)
	_choice(
		panel,
		"Difficulty",
		_listed(Kind.DIFFICULTY),
		func(id: String) -> void: _order.difficulty = id
	)
	_choice(panel, "Weapon", _listed(Kind.WEAPON), func(id: String) -> void: _order.weapon = id)
	_choice(panel, "The sword's Keen Edge", sockets, _fit_part)
	_choice(panel, "Penalty", {"None": ""}.merged(_listed(Kind.PENALTY)), _set_penalty)
	_choice(panel, "Meal", {"No meal": "", "Boar Stew": "boar_stew"}, _set_meal)
	_choice(
		panel,
		"Insurance (a contributor written in GDScript)",
		{"No cover": 0, "Half cover": 50, "Full cover": 100},
		func(percent: int) -> void: _insurance.cover_percent = percent
	)


func _listed(kind: Sortie.CatalogueKind) -> Dictionary:
	var ids := {}
	for entry: SortieCatalogueEntry in _guild.game.content.catalogue(kind):
		ids[entry.name] = entry.id
	return ids


# `options` has a value for each title, and the first is chosen.
func _choice(panel: Control, title: String, options: Dictionary, choose: Callable) -> void:
	var setting := Ui.grow(Ui.column(panel, 4))
	Ui.label(setting, title, Ui.BLUE)
	var row := Ui.row(setting, 5)
	var group := ButtonGroup.new()
	for option: String in options:
		var button := Ui.button(row, option, choose.bind(options[option]))
		button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		button.custom_minimum_size.y = 38
		button.add_theme_font_size_override("font_size", 13)
		button.toggle_mode = true
		button.button_group = group
		button.button_pressed = row.get_child_count() == 1
		button.pressed.connect(_refresh)
	choose.call(options.values()[0])


func _fit_part(socket: String) -> void:
	_order.loadout.weapons[0].parts.assign(
		[SortieFitting.new(socket, "keen_edge")] if socket else []
	)


func _set_penalty(id: String) -> void:
	_order.penalties.assign([id] if id else [])


func _set_meal(item: String) -> void:
	_order.consumables.assign([SortieStack.new(item)] if item else [])


func _preflight() -> SortieBriefing:
	_order.slot = _guild.slot
	return _launcher.preflight(_guild.game.kingdom, _guild.game.now_ms(), _order)


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	var who := Guild.NAMES[_guild.slot]
	var briefing := _preflight()
	var quote := briefing.summary()
	var is_out := _guild.warrior().in_operation
	_region.dungeon = _guild.warrior().quarry.dungeon if is_out else _order.region
	_region.color = Guild.COLORS[_guild.slot]
	_region.is_foggy = "fog" in _order.penalties
	_return.visible = is_out
	_launch.visible = not is_out
	_launch.disabled = quote.reason_count > 0
	_details.clear()
	if is_out:
		_verdict.text = "The %s is on an operation" % who
		Ui.write(_details, "Watch him on the Kingdom page. His own gear waits at the hub.")
	elif quote.reason_count > 0:
		_verdict.text = "The %s cannot start" % who
		for reason: SortieReason in briefing.reasons():
			Ui.write(_details, _name_of(reason.subject) + ": " if reason.subject else "", Ui.RED)
			Ui.write(_details, reason.text)
			var shortfall := " (%d of %d)" % [reason.available, reason.needed]
			Ui.write(_details, (shortfall if reason.needed > 0 else "") + "\n", Ui.FAINT)
	else:
		_verdict.text = "The %s can go for %s gold" % [who, Words.amount(quote.credits)]
		_show_quote(briefing, quote)


func _name_of(subject: String) -> String:
	var dungeon := _guild.game.content.dungeon(subject)
	return dungeon.name if dungeon else subject.capitalize()


func _show_quote(briefing: SortieBriefing, quote: SortieLaunchSummary) -> void:
	var facts := [quote.gear.atk_milli / 1000.0, quote.threat_percent, quote.reward_percent]
	Ui.write(_details, "Gear ATK %.1f  ·  threat %d%%  ·  reward %d%%\n" % facts)
	if quote.consumable_count > 0:
		Ui.write(_details, "From the bag: ")
		_guild.almanac.write(_details, briefing.consumables())
		Ui.write(_details, "\n")
	Ui.write(_details, "Loot contract, worth %d:\n" % quote.loot_value)
	for share: SortieLootShare in briefing.loot():
		var entry := "%s %d" % [_guild.almanac.item_name(share.item), share.value]
		Ui.write(_details, Words.unbroken(entry) + "    ", Ui.FAINT)


func _on_launch() -> void:
	var game := _guild.game
	var plan := _launcher.seal(_preflight())
	if plan and _launcher.launch(game.kingdom, game.now_ms(), plan, _order.loadout) != 0:
		game.save()
	_guild.show_changes()


func _on_return() -> void:
	_guild.game.kingdom.return_to_hub(_guild.game.now_ms(), _guild.slot)
	_guild.commit()
