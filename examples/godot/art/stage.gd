class_name Stage
extends Control
## A picture of 224 by 120 large pixels, with figures, gauges and rising captions.

const HORIZON := 84
const FLOOR := 102.0
const CAPTION_S := 1.0

## Seconds on screen, for animation only.
var time_s := 0.0

var _zoom: int
var _captions: Array[Caption] = []


class Caption:
	var text: String
	var at: Vector2
	var color: Color
	var since_s: float


func _init(zoom: int = 3) -> void:
	_zoom = zoom
	custom_minimum_size = Backdrop.SIZE * zoom
	size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	clip_contents = true


func _process(delta: float) -> void:
	if is_visible_in_tree():
		time_s += delta
		queue_redraw()


func _draw() -> void:
	_reset_transform()
	_paint()
	while _captions and time_s - _captions[0].since_s > CAPTION_S:
		_captions.pop_front()
	for rising: Caption in _captions:
		var age := (time_s - rising.since_s) / CAPTION_S
		text(rising.text, rising.at + Vector2.UP * 12 * age, Color(rising.color, 1 - age ** 4))


func caption(words: String, at: Vector2, color: Color) -> void:
	if not is_visible_in_tree():
		return
	var made := Caption.new()
	made.text = words
	made.at = at
	for earlier: Caption in _captions:
		if earlier.at.x == at.x and time_s - earlier.since_s < CAPTION_S / 2:
			earlier.at.y -= 8
	made.color = color
	made.since_s = time_s
	_captions.append(made)


func backdrop(dungeon: String, horizon: int = HORIZON) -> void:
	draw_texture(Backdrop.texture(dungeon, horizon), Vector2.ZERO)


## Draws a sprite that stands on [param foot], turned about it by [param angle].
func sprite(image: Texture2D, foot: Vector2, tint: Color = Color.WHITE, angle: float = 0.0) -> void:
	draw_set_transform(foot.round() * _zoom, angle, Vector2.ONE * _zoom)
	draw_texture(image, Vector2(-image.get_width() / 2.0, 2 - image.get_height()), tint)
	_reset_transform()


func figure(image: Texture2D, foot: Vector2, tint: Color = Color.WHITE) -> void:
	ellipse(foot, image.get_width() * 0.42, 0.2, Color(0, 0, 0, 0.22 * tint.a))
	var breath := 1.0 if fmod(time_s + foot.y, 1.0) < 0.5 else 0.0
	sprite(image, foot + Vector2.DOWN * breath, tint)


## [param swing] goes from 0, at rest, to 1, at the end of a blow.
func warrior(color: Color, foot: Vector2, swing: float = 0.0, tint: Color = Color.WHITE) -> void:
	sprite(Sprites.texture("sword"), foot + Vector2(8, -9), tint, 0.3 + swing * 1.3)
	figure(Sprites.texture("warrior", color), foot, tint)


func fallen(color: Color, foot: Vector2) -> void:
	ellipse(foot, 20, 0.15, Color(0, 0, 0, 0.22))
	sprite(Sprites.texture("sword"), foot + Vector2(18, 2), Color.WHITE, PI / 2)
	sprite(Sprites.texture("warrior", color), foot + Vector2(15, -8), Color.LIGHT_GRAY, -PI / 2)


func ellipse(centre: Vector2, radius: float, flatness: float, color: Color) -> void:
	var rows := maxi(roundi(radius * flatness), 1)
	for y: int in range(-rows, rows):
		var reach := roundf(radius * sqrt(1.0 - ((y + 0.5) / rows) ** 2))
		draw_rect(Rect2(centre.round() + Vector2(-reach, y), Vector2(2 * reach, 1)), color)


func gauge(centre: Vector2, share: float, color: Color) -> void:
	draw_rect(Rect2(centre - Vector2(17, 2), Vector2(34, 4)), Sprites.OUTLINE)
	draw_rect(Rect2(centre - Vector2(16, 1), Vector2(ceilf(32.0 * share), 2)), color)


func text(words: String, centre: Vector2, color: Color = Color.WHITE, height: int = 7) -> void:
	var font := get_theme_default_font()
	var at := centre * _zoom - Vector2(size.x / 2, 0)
	var align := HORIZONTAL_ALIGNMENT_CENTER
	var edge := Color(Sprites.OUTLINE, color.a)
	draw_set_transform(Vector2.ZERO)
	draw_string_outline(font, at, words, align, size.x, height * _zoom, 2 * _zoom + 1, edge)
	draw_string(font, at, words, align, size.x, height * _zoom, color)
	_reset_transform()


## Override this to draw.
func _paint() -> void:
	pass


func _reset_transform() -> void:
	draw_set_transform(Vector2.ZERO, 0.0, Vector2.ONE * _zoom)
