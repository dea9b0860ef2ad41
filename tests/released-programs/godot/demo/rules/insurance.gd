extends SortieContributor
## A setting of this game's own, which Sortie knows nothing about.

var cover_percent := 0


func _init() -> void:
	id = "insurance"
	context_key = "insurance"
	revision = "rates_v1"


func extra_cost(_order: SortieOrder) -> int:
	return cover_percent


func context(_order: SortieOrder) -> Dictionary:
	return {"cover_percent": cover_percent}
