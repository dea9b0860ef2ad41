class_name Backdrop
extends RefCounted
## Paints a dungeon's scenery.

const SIZE := Vector2i(224, 120)
const SKY_BANDS := 7
# What stands on the horizon, then the colours of the high sky, the low sky, the land and the sun.
const SCENERY := {
	"meadow": "trees 4f9be0 d5f0ee 62b04f fff6c9",
	"forest": "pines 1f4658 a5d6a0 33774d f0ffd0",
	"mine": "pillars 17121f 6b4a3f 6a5547 ffb65c",
	"coast": "spires 3f7fc4 cfeaf0 c9b783 fffbe0",
	"marsh": "trees 2b3a4d 9db58a 46634f e2f0b8",
	"crypt": "pillars 120f26 4d4480 4c4a68 cfd6ff",
	"desert": "spires e0814f ffe6a8 d9ad62 fffbe6",
	"glacier": "pines 4a72b8 e0f4ff a9cfe6 ffffff",
	"canopy": "trees 58b8d8 f0fbd0 3f9a52 fffde0",
	"volcano": "spires 24101c d6542f 52333a ffc44f",
	"citadel": "pillars 2a3560 b0b8dc 737b99 fff7b8",
	"abyss": "spires 07060f 3a1d5c 2e2447 d264e8",
	"fair": "trees 2a1d54 e8795a 6b4a6b ffd98a",
	"larder": "pillars 3a2418 c99552 8a6238 ffe2a0",
	"vault": "pillars 1c1a14 8a7428 5c5238 ffe066",
	"mirrors": "spires 39406e d8e4f5 8f9cc4 ffffff",
	"dawn": "pillars 6a5aa8 ffd0a0 d99a78 fffbe0",
	"dusk": "trees 35306e f5a572 587a4a ffe9b0",
}
const UNDERGROUND: Array[String] = ["mine", "crypt", "abyss", "larder", "vault"]

static var _made := {}

var _image := Image.create(SIZE.x, SIZE.y, false, Image.FORMAT_RGBA8)
var _random := RandomNumberGenerator.new()


static func texture(dungeon: String, horizon: int) -> Texture2D:
	var key := "%s %d" % [dungeon, horizon]
	if key not in _made:
		_made[key] = ImageTexture.create_from_image(Backdrop.new()._paint(dungeon, horizon))
	return _made[key]


func _paint(dungeon: String, horizon: int) -> Image:
	var words := str(SCENERY.get(dungeon, SCENERY["dusk"])).split(" ")
	var haze := Color(words[2])
	var land := Color(words[3])
	_random.seed = dungeon.hash()
	_sky(Color(words[1]), haze, horizon)
	if dungeon in UNDERGROUND:
		_roof(land.darkened(0.45))
	else:
		_sun_and_clouds(Color(words[4]), haze, horizon)
	_hills(horizon * 0.66, horizon * 0.12, land.lerp(Color(words[1]), 0.5).lerp(haze, 0.5))
	_hills(horizon * 0.85, horizon * 0.06, land.lerp(haze, 0.35))
	for x: int in range(4, SIZE.x, 27):
		var foot := Vector2i(x + _random.randi_range(-7, 7), horizon)
		var height := roundi(horizon * _random.randf_range(0.22, 0.42))
		_landmark(words[0], foot, height, land.darkened(0.2).lerp(haze, 0.2))
	_ground(land, horizon)
	return _image


func _sky(high: Color, low: Color, horizon: int) -> void:
	for y: int in horizon:
		for x: int in SIZE.x:
			var band := floorf(y * SKY_BANDS / (horizon * 0.8) + (x + y) % 2 * 0.25)
			_image.set_pixel(x, y, high.lerp(low, minf(band / SKY_BANDS, 1.0)))


func _sun_and_clouds(sun: Color, haze: Color, horizon: int) -> void:
	_disc(Vector2i(192, roundi(horizon * 0.26)), 8, sun)
	for cloud: int in 4:
		var at := Vector2i(
			cloud * 52 + _random.randi_range(0, 16), _random.randi_range(5, horizon >> 1)
		)
		_image.fill_rect(Rect2i(at, Vector2i(28, 3)), haze.lightened(0.2))
		_image.fill_rect(Rect2i(at + Vector2i(6, -2), Vector2i(14, 2)), haze.lightened(0.2))


func _roof(rock: Color) -> void:
	for x: int in range(0, SIZE.x, 9):
		var length := _random.randi_range(8, 30)
		for y: int in length:
			var reach := ceili(7.0 * (length - y) / length)
			_image.fill_rect(Rect2i(x - reach, y, reach, 1), rock)
			_image.fill_rect(Rect2i(x, y, reach, 1), rock.darkened(0.2))


func _hills(level: float, swell: float, color: Color) -> void:
	var phase := _random.randf() * TAU
	for x: int in SIZE.x:
		var top := level + swell * (sin(x * 0.035 + phase) + 0.4 * sin(x * 0.09 + phase * 2))
		_image.fill_rect(Rect2i(x, roundi(top), 1, SIZE.y), color)


func _landmark(kind: String, foot: Vector2i, height: int, color: Color) -> void:
	var top := foot - Vector2i(0, height)
	match kind:
		"trees":
			var radius := roundi(height * 0.32)
			_image.fill_rect(Rect2i(top.x - 1, top.y + radius, 3, height), color.darkened(0.3))
			_disc(top + Vector2i(0, radius), radius, color)
			_disc(top + Vector2i(-2, radius - 2), radius - 3, color.lightened(0.1))
		"pillars":
			_image.fill_rect(Rect2i(top.x - 3, top.y, 7, height), color)
			_image.fill_rect(Rect2i(top.x - 5, top.y, 11, 3), color.lightened(0.1))
			_image.fill_rect(Rect2i(top.x + 2, top.y + 3, 2, height), color.darkened(0.2))
		_:
			for y: int in height:
				var reach := roundi(y * 0.2 + (y % 7 * 0.6 if kind == "pines" else 0.0)) + 1
				_image.fill_rect(Rect2i(top.x - reach, top.y + y, reach, 1), color)
				_image.fill_rect(Rect2i(top.x, top.y + y, reach, 1), color.darkened(0.15))


func _ground(land: Color, horizon: int) -> void:
	var path := land.lerp(Color("d9b98a"), 0.55)
	_image.fill_rect(Rect2i(0, horizon, SIZE.x, SIZE.y), land)
	_image.fill_rect(Rect2i(0, horizon, SIZE.x, 1), land.lightened(0.2))
	for x: int in SIZE.x:
		var edge := horizon + 7 + roundi(sin(x * 0.11) + sin(x * 0.31))
		var foot := SIZE.y - 9 + roundi(sin(x * 0.07 + 2) + sin(x * 0.4))
		_image.fill_rect(Rect2i(x, edge, 1, foot - edge), path)
		_image.fill_rect(Rect2i(x, foot, 1, SIZE.y), land.darkened(0.18))
	for speck: int in (SIZE.y - horizon) * 3:
		var at := Vector2i(_random.randi() % SIZE.x, _random.randi_range(horizon + 2, SIZE.y - 1))
		var under := _image.get_pixelv(at)
		var color := under.darkened(0.14) if speck % 3 else under.lightened(0.22)
		_image.fill_rect(Rect2i(at, Vector2i(_random.randi_range(1, 3), 1)), color)


func _disc(centre: Vector2i, radius: int, color: Color) -> void:
	for y: int in range(-radius, radius + 1):
		var reach := roundi(sqrt(radius * radius - y * y + radius * 0.5))
		_image.fill_rect(Rect2i(centre.x - reach, centre.y + y, 2 * reach + 1, 1), color)
