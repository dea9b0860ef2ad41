## Lists a context. It may hold bools, ints, floats, StringNames (ids), Strings (texts), Arrays and
## Dictionaries. Anything else becomes a value of no kind, which preflight refuses.
static func from_dictionary(context: Dictionary) -> Array[SortieValue]:
	var values: Array[SortieValue] = []
	_list_members(context, 0, values)
	return values


## The context that [param values] list, such as those of [method SortieBriefing.context].
static func to_dictionary(values: Array[SortieValue]) -> Dictionary:
	var parents: Array = [{}]
	for value: SortieValue in values:
		var member: Variant = value._to_variant()
		parents.resize(clampi(value.depth + 1, 1, parents.size()))
		if parents[-1] is Array:
			var list: Array = parents[-1]
			list.append(member)
		else:
			parents[-1][value.key] = member
		if member is Array or member is Dictionary:
			parents.append(member)
	return parents[0]


static func _list_members(parent: Variant, at_depth: int, values: Array[SortieValue]) -> void:
	for entry: Variant in parent:
		# One too many is enough for preflight to refuse, and ends a context that contains itself.
		if values.size() > Sortie.LAUNCH_MAX_CONTEXT_VALUES:
			return
		var member: Variant = parent[entry] if parent is Dictionary else entry
		var value := SortieValue.new()
		value.key = str(entry) if parent is Dictionary else ""
		value.depth = at_depth
		value._hold(member)
		values.append(value)
		if member is Array or member is Dictionary:
			_list_members(member, at_depth + 1, values)


func _hold(member: Variant) -> void:
	match typeof(member):
		TYPE_BOOL:
			kind = Sortie.ValueKind.FLAG
			integer = 1 if member else 0
		TYPE_INT:
			kind = Sortie.ValueKind.INTEGER
			integer = member
		TYPE_FLOAT:
			kind = Sortie.ValueKind.REAL
			real = member
		TYPE_STRING, TYPE_STRING_NAME:
			kind = Sortie.ValueKind.TEXT if member is String else Sortie.ValueKind.ID
			text = str(member)
		TYPE_ARRAY:
			kind = Sortie.ValueKind.LIST
		TYPE_DICTIONARY:
			kind = Sortie.ValueKind.MAP


func _to_variant() -> Variant:
	var by_kind := {
		Sortie.ValueKind.FLAG: integer != 0,
		Sortie.ValueKind.INTEGER: integer,
		Sortie.ValueKind.REAL: real,
		Sortie.ValueKind.ID: StringName(text),
		Sortie.ValueKind.TEXT: text,
		Sortie.ValueKind.LIST: [],
		Sortie.ValueKind.MAP: {},
	}
	return by_kind.get(kind)
