var _content: SortieContent
var _host_data := PackedByteArray()
# The loot of a welcome that has just been acknowledged, while its reward runs.
var _rewarded_loot: Array[SortieStack] = []


## The content that it was initialised or loaded with.
func get_content() -> SortieContent:
	return _content


## The host data that it was last loaded or saved with, and that [method save] writes again.
func get_host_data() -> PackedByteArray:
	return _host_data.duplicate()


## Starts a new game. The seed decides every drop.
static func init(content: SortieContent, seed: int) -> SortieKingdom:
	return _with_room(content, PackedByteArray(), seed)


## Replaces this kingdom with a saved one, all or nothing, and takes as much memory as that needs.
## It then belongs to [param content], which may differ from the content that it was saved under;
## [method SortieContent.save_adjustments] lists the changes that this takes. It settles nobody.
func load(content: SortieContent, save: PackedByteArray) -> Sortie.Status:
	var made := _with_room(content, save, 0)
	if made == null:
		return Sortie.last_status()
	var status := _Native.status(&"sortie_load", [made, content, save, null])
	if status == Sortie.Status.OK:
		_storage = made._storage
		_content = content
		_host_data = Sortie.save_host_data(save)
	return status


## Writes a save, with the host data that it carries. It settles nobody.
func save() -> PackedByteArray:
	return save_with(_host_data)


## Writes a save that holds up to 1 MiB of the host's own, which the kingdom carries from then on.
func save_with(host_data: PackedByteArray) -> PackedByteArray:
	var outputs: Array[_Wire] = []
	var status := _Native.status(&"sortie_save_with", [self, _content, host_data, null], outputs)
	if status != Sortie.Status.OK:
		return PackedByteArray()
	_host_data = host_data.duplicate()
	return outputs[0].data_array


## The unseen report's drops, by item; inside the reward of
## [method SortieGame.acknowledge_welcome], the welcome's.
func peek_items() -> Array[SortieStack]:
	var stacks: Array[SortieStack] = _rewarded_loot.duplicate()
	var outputs: Array[_Wire] = []
	var status := _Native.status(&"sortie_peek_items", [self, _content, null], outputs)
	if status == Sortie.Status.OK and _rewarded_loot.is_empty():
		while outputs[0].get_available_bytes() > 0:
			stacks.append(SortieStack.new()._read(outputs[0]))
	return stacks


func _reward(reward: Callable, welcome: SortieUnseen, loot: Array[SortieStack]) -> void:
	if reward.is_valid():
		_rewarded_loot = loot
		reward.call(welcome)
		_rewarded_loot = []


static func _with_room(content: SortieContent, save: PackedByteArray, seed: int) -> SortieKingdom:
	var outputs: Array[_Wire] = []
	var status := _Native.status(&"sortie_kingdom_size_for", [content, save, null], outputs)
	if status != Sortie.Status.OK:
		return null
	var made := SortieKingdom.new()
	made._storage = _Native.storage_of(outputs[0].get_u32())
	if made._storage == null:
		return null
	if _Native.status(&"sortie_kingdom_init", [made, content, seed]) != Sortie.Status.OK:
		return null
	made._content = content
	return made
