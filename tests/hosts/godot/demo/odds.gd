extends RefCounted
# The odds that the demo shows, for chances that the starter does not have.

const Player := preload("player.gd")

var _player: Player


func _init(player: Player) -> void:
	_player = player


func worded() -> bool:
	var chances := {
		"never": 0.0,
		"1 in 500": 0.002,
		"0.03%": 0.0003,
		"33.3%": 1 / 3.0,
		"40%": 0.4,
		"99.97%": 0.9997,
		"always": 1.0,
	}
	for words: String in chances:
		var chance: float = chances[words]
		_player.expect(Words.odds(chance) == words, "%s, not %s" % [words, Words.odds(chance)])
	return true


func of_several_rows() -> bool:
	var rows: Array[SortieDropRow] = []
	for cells: Array in [["gem", "main"], ["gem", "main"], ["fur", ""], ["fur", ""]]:
		var row := SortieDropRow.new()
		row.item = cells[0]
		row.roll = cells[1]
		row.numerator = 1
		row.denominator = 4
		row.min = 1
		row.max = 1
		rows.append(row)
	_player.expect(Almanac.chances(rows) == {"gem": 0.5, "fur": 0.4375}, "the odds of all rows")
	return true
