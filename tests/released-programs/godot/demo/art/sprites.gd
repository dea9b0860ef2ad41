class_name Sprites
## Turns [Shapes] into textures: twice the size, with rounded corners and an outline.

const OUTLINE := Color("1a1426")
const PALETTE := {
	"w": Color("fbf7ee"),
	"k": OUTLINE,
	"s": Color("f2c49b"),
	"m": Color("c3ccdb"),
	"n": Color("6f7a94"),
	"y": Color("ffd45e"),
	"r": Color("e8484f"),
	"t": Color("80553a"),
}
const ELEMENTS := {
	"water": Color("4aa8e8"),
	"wood": Color("69b545"),
	"earth": Color("a9784e"),
	"fire": Color("ee6a3a"),
	"dark": Color("8262b8"),
	"light": Color("efd98a"),
}
const NO_ELEMENT := Color("a9a5b0")
# A shape, and the last words of the ids of the monsters that it stands for.
const FAMILIES := {
	"slime": "slime knot",
	"toad": "toad newt",
	"rat": "rat mouse",
	"wasp": "hornet mantis",
	"moth": "dancer moth",
	"boar": "boar",
	"stag": "stag ram",
	"wolf": "wolf hound lynx tiger",
	"mushroom": "puffball",
	"spider": "scarab scorpion beetle",
	"crab": "crab",
	"tree": "strangler queen",
	"bat": "bat harpy",
	"bird": "bandit goose lark",
	"golem": "golem ape smith porter cook",
	"soldier": "guard sentry rider knight twin reflection bosun regent",
	"wanderer": "witch sexton drover usher miser herald",
	"ghost": "wisp ghost shadow wraith eater",
	"dragon": "wyrm drake night",
	"chest": "mimic",
	"sun": "star sun sprite",
}

static var _made := {}


static func monster(id: String, element: String) -> Texture2D:
	var color: Color = ELEMENTS.get(element, NO_ELEMENT)
	for shape: String in FAMILIES:
		if id.split("_")[-1] in str(FAMILIES[shape]).split(" "):
			return texture(shape, color)
	return texture("imp", color)


static func texture(shape: String, color: Color = NO_ELEMENT) -> Texture2D:
	var key := shape + color.to_html()
	if key not in _made:
		_made[key] = ImageTexture.create_from_image(_outlined(_doubled(_painted(shape, color))))
	return _made[key]


static func _painted(shape: String, color: Color) -> Image:
	var rows := str(Shapes.BY_NAME[shape]).replace("\t", "").split("\n", false)
	var inks := PALETTE.merged({"a": color.lightened(0.3), "b": color, "c": color.darkened(0.35)})
	var image := Image.create(rows[0].length() + 2, rows.size() + 2, false, Image.FORMAT_RGBA8)
	for y: int in rows.size():
		for x: int in rows[y].length():
			var ink: Color = inks.get(rows[y][x], Color(0, 0, 0, 0))
			image.set_pixel(x + 1, y + 1, ink)
	return image


# A quarter of a pixel takes the colour that its two neighbours share, if that makes a corner.
static func _doubled(small: Image) -> Image:
	var image := Image.create(
		small.get_width() * 2, small.get_height() * 2, false, small.get_format()
	)
	for y: int in image.get_height():
		for x: int in image.get_width():
			var at := Vector2i(x >> 1, y >> 1)
			var across := Vector2i(x % 2 * 2 - 1, 0)
			var down := Vector2i(0, y % 2 * 2 - 1)
			var beside := _pixel(small, at + across)
			var is_corner := (
				beside == _pixel(small, at + down)
				and beside != _pixel(small, at - across)
				and beside != _pixel(small, at - down)
			)
			image.set_pixel(x, y, beside if is_corner else _pixel(small, at))
	return image


static func _outlined(plain: Image) -> Image:
	var image: Image = plain.duplicate()
	for y: int in image.get_height():
		for x: int in image.get_width():
			for step: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]:
				if plain.get_pixel(x, y).a == 0 and _pixel(plain, Vector2i(x, y) + step).a > 0:
					image.set_pixel(x, y, OUTLINE)
	return image


static func _pixel(image: Image, at: Vector2i) -> Color:
	return image.get_pixelv(at.clamp(Vector2i.ZERO, image.get_size() - Vector2i.ONE))
