extends StreamPeerBuffer
# The bytes of a C struct or list, read or written in order. A value that does not fit its field
# is not cut or wrapped: it sets `fault`, and the call is refused.

const Wire := preload("wire.gd")

# What a struct that the library has not filled reads from.
static var zeros := _zeros(4096)

var fault: Sortie.Status = Sortie.Status.OK
# Which value it was, if `fault` is OUT_OF_RANGE.
var misfit := ""
# What a list was written from.
var records: Array = []


static func over(bytes: PackedByteArray, at: int) -> Wire:
	var wire := Wire.new()
	wire.data_array = bytes
	wire.seek(at)
	return wire


static func text_at(bytes: PackedByteArray, at: int, size: int) -> String:
	var end := bytes.find(0, at)
	return bytes.slice(at, at + size if end < 0 else mini(end, at + size)).get_string_from_utf8()


static func misfit_text(name: String, value: int, least: int, most: int) -> String:
	if most < least:
		return "%s is %d, but the content has none." % [name, value]
	return "%s is %d, but must be from %d to %d." % [name, value, least, most]


static func _zeros(size: int) -> PackedByteArray:
	var bytes := PackedByteArray()
	bytes.resize(size)
	bytes.fill(0)
	return bytes


func take(size: int) -> PackedByteArray:
	return get_data(size)[1]


func skip(size: int) -> void:
	seek(get_position() + size)


func pad(size: int) -> void:
	_put_padded(PackedByteArray(), size)


func limit(count: int, most: int, name: StringName) -> void:
	_require(name, count, 0, most)


# JSON gives every number as a float, so a float with no fraction will do.
func whole(value: Variant) -> int:
	if value is int:
		return value
	if value is float:
		var real: float = value
		if real == floorf(real) and absf(real) <= Sortie.MAX_AMOUNT:
			return int(real)
	fault = Sortie.Status.UNKNOWN_VALUE
	return 0


func get_text(size: int) -> String:
	return text_at(take(size), 0, size)


func put_text(text: String, size: int) -> void:
	var bytes := text.to_utf8_buffer()
	_put_padded(bytes, size)
	if bytes.size() >= size:
		fault = Sortie.Status.BAD_TEXT


# All 64 bits of a seed, tag or id are the host's to use, so a negative one passes.
func put_unsigned(value: int, size: int, name: StringName) -> void:
	if size < 8:
		_require(name, value, 0, (1 << (8 * size)) - 1)
	_put_low_bytes(value, size)


func put_signed(value: int, size: int, name: StringName) -> void:
	if size < 8:
		var bound := 1 << (8 * size - 1)
		_require(name, value, -bound, bound - 1)
	_put_low_bytes(value, size)


func put_record(record: RefCounted) -> void:
	if record == null:
		fault = Sortie.Status.NULL_POINTER
	else:
		record.call(&"_write", self)


func _require(name: StringName, value: int, least: int, most: int) -> void:
	if value < least or value > most:
		fault = Sortie.Status.OUT_OF_RANGE
		misfit = misfit_text(name, value, least, most)


func _put_padded(bytes: PackedByteArray, size: int) -> void:
	put_data((bytes + _zeros(size)).slice(0, size))


func _put_low_bytes(value: int, size: int) -> void:
	match size:
		1:
			put_8(value)
		2:
			put_16(value)
		4:
			put_32(value)
		_:
			put_64(value)
