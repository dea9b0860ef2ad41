extends "../support/suite.gd"
# For the tables of tests/hosts/curves. The arithmetic is tested in Rust.


func test_a_curve_is_read_at_any_n():
	var content = SortieContent.open(FileAccess.get_file_as_bytes("res://golden/curves.pack"))
	same([content.curve_value("hp", 2), content.curve_value("ranks", 225)], [1.55, 3600.0])
	same(content.curve_scale("hp", 10, 2, Sortie.Rounding.NEAREST), 16)
	same(content.curve_scale("hp", 10, 2, Sortie.Rounding.DOWN), 15)
	var purse = Sortie.amount_parse("2e100", Sortie.Rounding.DOWN)
	var scaled = content.curve_scale("vast", purse, 2, Sortie.Rounding.DOWN)
	same(scaled, Sortie.amount_parse("2e503", Sortie.Rounding.DOWN))

	same(content.curve_value("mp", 1), 0.0)
	same(Sortie.last_status(), Status.UNKNOWN_CURVE)
	for n in [0, -1, 1 << 31, (1 << 32) + 1]:
		same(content.curve_scale("hp", 10, n, Sortie.Rounding.DOWN), 0)
		same(Sortie.last_status(), Status.OUT_OF_RANGE)
