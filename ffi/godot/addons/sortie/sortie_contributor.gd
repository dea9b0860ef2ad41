class_name SortieContributor
extends RefCounted
## One setting of an operation. Extend it, and give it to [method SortieLauncher.add_contributor].

## Its id, which must be the one that it is registered under.
var id: String
## Where its context is found in the plan. No other contributor may use it.
var context_key: String
## The revision of its catalogue, 1 to 32 bytes. A plan is refused once this has changed.
var revision: String


## What it adds to the price, in credits. Never negative.
func extra_cost(_order: SortieOrder) -> int:
	return 0


## What the plan is to remember. See [method SortieValue.from_dictionary] for what it may hold.
func context(_order: SortieOrder) -> Dictionary:
	return {}


## Whatever is wrong with its own setting.
func errors(_order: SortieOrder) -> Array[SortieReason]:
	return []
