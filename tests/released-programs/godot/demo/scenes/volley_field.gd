class_name VolleyField
extends Stage
## Three bombs, thrown where the player clicks. Sortie says where each is, and whom it hits.

signal exploded(explosion: SortieExplosion, hit_ids: Array[int])

const PIXELS_A_METRE := Vector2(13, 7)
const THROWER_AT := Vector2(22, 80)
const RADIUS_M := 1.5
const BLAST_S := 0.45
const PLACES_M: Array[Vector2] = [
	Vector2(8.2, -3.2),
	Vector2(11.5, -2.2),
	Vector2(6.2, -0.4),
	Vector2(9.2, 0.4),
	Vector2(14.2, 0.8),
	Vector2(11.3, 2.4),
	Vector2(7.4, 3.2),
]

## How often the last volley has hit each enemy.
var wounds: Array[int] = []
var bounces := Sortie.VOLLEY_MAX_BOUNCES

var _volley: SortieVolley
var _volleys_thrown := 0
var _enemies: Array[SortieEnemy] = []
var _blasts: Array[SortieExplosion] = []


func _init() -> void:
	super(4)
	for place: Vector2 in PLACES_M:
		_enemies.append(SortieEnemy.new(_enemies.size(), SortiePoint.from_vector2(place)))
		wounds.append(0)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		throw_at((click.position / size * Vector2(Backdrop.SIZE) - THROWER_AT) / PIXELS_A_METRE)


func _process(delta: float) -> void:
	super(delta)
	if _volley == null:
		return
	for explosion: SortieExplosion in _volley.poll(time_s):
		var hit_ids := _volley.strike(explosion, _enemies)
		for id: int in hit_ids:
			wounds[id] += 1
			caption("Hit!", _on_screen(_enemies[id].position) + Vector2.UP * 20, Ui.GOLD)
		_blasts.append(explosion)
		exploded.emit(explosion, hit_ids)


func throw_at(target_m: Vector2) -> void:
	_volleys_thrown += 1
	_blasts.clear()
	wounds.fill(0)
	var setup := SortieVolleySetup.new(_volleys_thrown, RADIUS_M, bounces, _enemies.size())
	_volley = SortieVolley.init(setup)
	for bomb: int in Sortie.VOLLEY_MAX_BOMBS:
		var target := SortiePoint.from_vector2(target_m.rotated((bomb - 1) * 0.24))
		_volley.throw(SortieBomb.new(SortiePoint.new(), target, time_s + bomb * 0.15))


func _on_screen(point: SortiePoint) -> Vector2:
	return THROWER_AT + point.to_vector2() * PIXELS_A_METRE


func _paint() -> void:
	backdrop("desert", 38)
	var flatness := PIXELS_A_METRE.y / PIXELS_A_METRE.x
	var reach := RADIUS_M * PIXELS_A_METRE.x
	for blast: SortieExplosion in _blasts:
		ellipse(_on_screen(blast.position), reach, flatness, Color(0.3, 0.15, 0.1, 0.16))
	warrior(Guild.COLORS[2], THROWER_AT)
	for enemy: SortieEnemy in _enemies:
		var color := Ui.RED if wounds[enemy.id] > 0 else Ui.BLUE.darkened(0.15)
		figure(Sprites.texture("slime", color), _on_screen(enemy.position))
	for blast: SortieExplosion in _blasts:
		var age := (time_s - blast.time_s) / BLAST_S
		var at := _on_screen(blast.position)
		if age < 1.0:
			ellipse(at, reach * sqrt(age), flatness, Color(1.0, 0.5, 0.15, 1.0 - age ** 2))
			ellipse(at + Vector2.UP * 10 * age, reach * 0.5, 1.0, Color(1.0, 0.95, 0.6, 1.0 - age))
	for bomb: int in _volley.info().bomb_count if _volley else 0:
		_paint_bomb(_volley.place(bomb, time_s))


func _paint_bomb(place: SortieBombPlace) -> void:
	if place.phase not in [Sortie.BombPhase.FLYING, Sortie.BombPhase.RESTING]:
		return
	var height := 130.0 * place.progress * (1.0 - place.progress) / (1 + place.bounce)
	ellipse(_on_screen(place.position), 3, 0.4, Color(0, 0, 0, 0.3))
	sprite(Sprites.texture("bomb"), _on_screen(place.position) + Vector2.UP * height)
