class_name SortieKeptCopy
extends RefCounted
## A game that was put aside before its save was overwritten.

## What [method SortieGame.restore_copy] takes, until the next copy is kept. Those from
## [constant Sortie.FIRST_CONFLICT_COPY] on are another instance's.
var number: int
## Its bytes, for [method Sortie.save_info]. They may be those of a damaged save.
var save: PackedByteArray


func _init(p_number: int, p_save: PackedByteArray) -> void:
	number = p_number
	save = p_save
