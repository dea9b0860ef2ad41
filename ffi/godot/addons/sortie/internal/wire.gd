extends StreamPeerBuffer
# The bytes of a C struct or list, read or written in order. A value that does not fit its field
# is not cut or wrapped: it sets `fault`, and the call is refused.

var fault: Sortie.Status = Sortie.Status.OK


func skip(size: int) -> void:
	seek(get_position() + size)


func pad(size: int) -> void:
	_put_padded(PackedByteArray(), size)


func limit(count: int, most: int) -> void:
	if count > most:
		fault = Sortie.Status.OUT_OF_RANGE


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
	var bytes: PackedByteArray = get_data(size)[1]
	var end := bytes.find(0)
	return bytes.slice(0, size if end < 0 else end).get_string_from_utf8()


func put_text(text: String, size: int) -> void:
	var bytes := text.to_utf8_buffer()
	_put_padded(bytes, size)
	if bytes.size() >= size:
		fault = Sortie.Status.BAD_TEXT


# All 64 bits of a seed, tag or id are the host's to use, so a negative one passes.
func put_unsigned(value: int, size: int) -> void:
	if size < 8 and (value < 0 or value >= 1 << (8 * size)):
		fault = Sortie.Status.OUT_OF_RANGE
	_put_low_bytes(value, size)


func put_signed(value: int, size: int) -> void:
	var bound := 1 << (8 * size - 1)
	if size < 8 and (value < -bound or value >= bound):
		fault = Sortie.Status.OUT_OF_RANGE
	_put_low_bytes(value, size)


func put_record(record: RefCounted) -> void:
	if record == null:
		fault = Sortie.Status.NULL_POINTER
	else:
		record.call(&"_write", self)


func _put_padded(bytes: PackedByteArray, size: int) -> void:
	var zeros := PackedByteArray()
	zeros.resize(size)
	zeros.fill(0)
	put_data((bytes + zeros).slice(0, size))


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
