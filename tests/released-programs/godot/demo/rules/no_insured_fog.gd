extends SortieValidator
## A rule of this game's own.


func validate(briefing: SortieBriefing) -> Array[SortieReason]:
	var insurance := SortieValue.to_dictionary(briefing.context("insurance"))
	for penalty: SortiePenalty in briefing.penalties():
		if penalty.id == "fog" and insurance.get("cover_percent", 0) > 0:
			return [SortieReason.new("uninsurable", "fog", "Nobody insures a trip into fog.")]
	return []
