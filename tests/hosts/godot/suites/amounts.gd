extends "../support/suite.gd"


func test_the_shared_cases_are_answered_alike() -> void:
	for line: String in FileAccess.get_file_as_string("res://golden/amounts.txt").split("\n"):
		if line and not line.begins_with("#"):
			var found := answer(line.split("|"))
			if Sortie.last_status() != Status.OK:
				found = Sortie.status_name(Sortie.last_status())
			same(line.left(line.rfind("|") + 1) + found, line)
	holds(checks > 100)


func test_numbers_convert() -> void:
	var large := amount("2.5e18")
	same(Sortie.amount_to_integer(large), 2_500_000_000_000_000_000)
	same(Sortie.amount_from_integer(2_500_000_000_000_000_000), large)
	same(Sortie.amount_to_double(large), 2.5e18)
	same(Sortie.amount_from_double(2.5e18), large)
	same([Sortie.amount_mantissa(large), Sortie.amount_exponent(large)], [2.5, 18])
	same(Sortie.amount_from_parts(25.0, 17), large)
	same(Sortie.amount_ratio(large, amount("1e19")), 0.25)


func test_what_is_no_word_is_refused() -> void:
	refused(Sortie.amount_add(Sortie.AMOUNT_MAX + 1, 0), Status.AMOUNT_TOO_LARGE)
	refused(Sortie.amount_add(-1, 0), Status.AMOUNT_NEGATIVE)
	refused(Sortie.amount_from_integer(-1), Status.AMOUNT_NEGATIVE)


func answer(fields: PackedStringArray) -> String:
	if fields[0] == "parse":
		return str(Sortie.amount_parse(fields[1], rounding(fields[2])))
	var first := amount(fields[1])
	var word := 0
	match fields[0]:
		"print":
			var notation: Sortie.Notation = Sortie.Notation[fields[2].to_upper()]
			var digits := int(fields[3])
			return Sortie.amount_print(first, notation, digits, rounding(fields[4]), fields[5])
		"add":
			word = Sortie.amount_add(first, amount(fields[2]))
		"subtract":
			word = Sortie.amount_subtract(first, amount(fields[2]))
		"multiply":
			word = Sortie.amount_multiply(first, amount(fields[2]))
		"percent":
			word = Sortie.amount_percent(first, int(fields[2]), rounding(fields[3]))
		"grow":
			word = Sortie.amount_grow(first, float(fields[2]), int(fields[3]), rounding(fields[4]))
	if Sortie.last_status() != Status.OK:
		return ""
	return Sortie.amount_print(word, Sortie.Notation.FULL, 0, Sortie.Rounding.DOWN)


func amount(text: String) -> int:
	return Sortie.amount_parse(text, Sortie.Rounding.DOWN)


func rounding(way: String) -> Sortie.Rounding:
	return Sortie.Rounding[way.to_upper()]
