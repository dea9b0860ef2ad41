extends "../support/suite.gd"
# Calls the native class directly, as the addon's scripts never would.

var native = ClassDB.instantiate("SortieNative")


# Godot logs an error for a number that was never an object's id.
func replies(method, arguments):
	Engine.print_error_messages = false
	var reply = native.callv(method, arguments)
	Engine.print_error_messages = true
	return reply


func storage_of(size):
	var storage = ClassDB.instantiate("SortieNative")
	storage.allocate(size)
	return storage


func zeros(size):
	var bytes = PackedByteArray()
	bytes.resize(size)
	bytes.fill(0)
	return bytes


func test_storage_must_be_alive_ours_and_of_the_right_kind():
	var content = SortieContent.builtin()
	var blank = storage_of(8)
	var freed = storage_of(64).get_instance_id()
	var ids = [content._storage, blank, native, self].map(func(it): return it.get_instance_id())
	for id in ids + [freed, 0, -1, null, "text", blank]:
		same(replies("sortie_summary", [id, null]), [Status.BAD_STORAGE])


func test_storage_is_sized_once_and_never_passed_twice():
	var content = SortieContent.builtin()
	var id = content._storage.get_instance_id()
	var small = storage_of(64)
	same(native.sortie_kingdom_init(id, id, 1), [Status.BAD_STORAGE])
	same(native.sortie_kingdom_init(small.get_instance_id(), id, 1), [Status.KINGDOM_TOO_SMALL])
	same(small.allocate(1 << 20), [Status.BAD_STORAGE])
	for size in [-1, 0, 7, 1 << 31, 1 << 40]:
		same(native.allocate(size), [Status.OUT_OF_RANGE])


func test_a_struct_must_have_its_exact_size():
	var size = native.sortie_volley_tuning_default_v3(null)[1].size()
	for wrong in [0, 1, size - 1, size + 1, 2 * size]:
		same(native.sortie_volley_tuning_default_v3(zeros(wrong)), [Status.SHORT_BUFFER])


func test_random_arguments_get_a_status():
	var random = RandomNumberGenerator.new()
	random.seed = 5
	var kingdom = meadow_kingdom()
	var care = SortieSelfCare.init(SortieSelfCareConfig.default())
	var volley = SortieVolley.init(SortieVolleySetup.new(1, 1.0, 2, 4))
	var pool = [null, null, 0, 1, -1, START_MS, NAN, 1.0, "text", [], self, kingdom.save()]
	pool += ["meadow".to_utf8_buffer(), PackedByteArray([255, 254])]
	pool += [0, 4, 8, 16, 32, 48, 56, 72].map(zeros)
	var owners = [kingdom, kingdom.get_content(), care, volley]
	var ids = owners.map(func(it): return it._storage.get_instance_id())
	var statuses = {}
	for method in ClassDB.class_get_method_list("SortieNative", true):
		for attempt in 1500:
			var arguments = []
			for index in random.randi() % 8:
				var from = ids if index < 2 and random.randf() < 0.7 else pool
				arguments.append(from[random.randi() % from.size()])
			statuses[replies(method.name, arguments)[0]] = true
	holds(statuses.keys().all(func(status): return status in Status.values()))
	# Enough of them got past the shim to be refused by the rules.
	holds(statuses.size() > 12)
