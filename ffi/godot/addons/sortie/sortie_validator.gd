class_name SortieValidator
extends RefCounted
## A rule of the host's for operations. Extend it, and give it to
## [method SortieLauncher.add_validator].


## Reads the gathered draft, and returns every reason that it has against it.
func validate(_briefing: SortieBriefing) -> Array[SortieReason]:
	return []
