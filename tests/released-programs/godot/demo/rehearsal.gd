class_name Rehearsal
## Asks "what if?": give orders to a copy of the kingdom, then read its forecasts.


static func of(kingdom: SortieKingdom) -> SortieKingdom:
	var copy := SortieKingdom.init(kingdom.get_content(), 0)
	copy.load(kingdom.get_content(), kingdom.save())
	return copy
