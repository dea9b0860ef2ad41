class_name SortieGenerator
extends RefCounted
## The dice of [method SortieCheck.roll].
##
## The same state gives the same rolls on every platform and in every release.

const _Wire := preload("internal/wire.gd")

## The whole state. Save it, and a reloaded game rolls the same dice. JSON cannot hold all 64 bits
## of a number: store [code]str(state)[/code] there.
var state: int


func _init(p_seed: int = 0) -> void:
	state = p_seed


func _read(wire: _Wire) -> void:
	state = wire.get_64()


func _write(wire: _Wire) -> void:
	wire.put_64(state)
