class_name SelfCarePage
extends HBoxContainer
## The simulated fight, played at three times its speed, with the self-care loop on or off.

const Fight := preload("../rules/fight.gd")

const SPEED := 3.0
const PLAYER_AT := Vector2(76, Stage.FLOOR)
const ENEMY_AT := Vector2(152, Stage.FLOOR)
const COLORS := {"player": Ui.BLUE, "enemy": Ui.RED, "effect": Ui.FAINT, "loop": Ui.GREEN}

var fight: Fight

var _played_ms := 0.0
var _picture := Picture.new(4)
var _health: ProgressBar
var _mana: ProgressBar
var _facts: Label
var _timeline: RichTextLabel


class Picture:
	extends Stage
	var player: SortieSelfCareObservation
	var struck_at_s := -1.0

	func _paint() -> void:
		backdrop("crypt")
		var lunge := sin(clampf((time_s - struck_at_s) * 4, 0.0, 1.0) * PI)
		figure(Sprites.monster("wyrm", "fire"), ENEMY_AT + Vector2.LEFT * 40 * lunge)
		if player.health == 0:
			fallen(Guild.COLORS[3], PLAYER_AT)
			return
		if player.has_magic_reflect:
			ellipse(PLAYER_AT + Vector2.UP * 15, 21, 1.0, Color(Ui.BLUE, 0.25))
		if player.caster != Sortie.SelfCareCaster.NOBODY:
			var is_own := player.caster == Sortie.SelfCareCaster.PLAYER
			ellipse(PLAYER_AT, 19, 0.25, Color(Ui.BLUE if is_own else Ui.GREEN, 0.7))
		warrior(Guild.COLORS[3], PLAYER_AT, 0.0, Ui.GREEN if player.poisoned else Color.WHITE)
		gauge(PLAYER_AT + Vector2.UP * 39, float(player.health) / player.max_health, Ui.GREEN)


func _init() -> void:
	add_theme_constant_override("separation", 10)
	var left := Ui.column(self)
	left.add_child(_picture)
	var panel := Ui.panel(
		left, "The loop keeps him alive, and never interrupts his own casts", true
	)
	panel.add_theme_constant_override("separation", 10)
	_health = Ui.gauge(panel, Ui.GREEN, 12)
	_mana = Ui.gauge(panel, Ui.BLUE, 12)
	_facts = Ui.label(panel, "", Ui.INK, 17)
	var row := Ui.row(panel, 6)
	Ui.button(row, "Fight with the loop", _begin.bind(true))
	Ui.button(row, "Fight without it", _begin.bind(false))
	_timeline = Ui.journal(Ui.panel(self, "Timeline", true))
	_timeline.scroll_active = true
	_timeline.scroll_following = true
	_begin(true)


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	var player := fight.player
	_played_ms += delta * 1000.0 * SPEED
	while player.now_ms < _played_ms and not fight.is_over():
		fight.tick()
	Ui.fill(_health, player.health, player.max_health)
	Ui.fill(_mana, player.mana, 100)
	var potions := fight.potions[Sortie.SelfCarePotion.HEAL]
	var facts := [player.health, player.mana, potions, player.bandages, player.pouches]
	_facts.text = "Health %d  ·  mana %d  ·  heal potions %d  ·  bandages %d  ·  pouches %d" % facts


func _begin(loop_is_on: bool) -> void:
	fight = Fight.new()
	fight.loop_is_on = loop_is_on
	fight.noted.connect(_on_noted)
	_played_ms = 0.0
	_picture.player = fight.player
	_timeline.clear()


func _on_noted(who: String, what: String) -> void:
	var color: Color = COLORS[who]
	Ui.write(_timeline, "%.2f s   " % (fight.player.now_ms / 1000.0), Ui.FAINT)
	Ui.write(_timeline, "%s: %s\n" % [who, what.replace("_", " ")], color)
	if who == "enemy" and what == "hits":
		_picture.struck_at_s = _picture.time_s
	elif who == "loop":
		_picture.caption(what.capitalize(), PLAYER_AT + Vector2.UP * 44, color)
