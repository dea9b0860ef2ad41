extends RefCounted
# The browser's page, in a web export. Godot tells a game nothing when its tab is hidden or closed,
# and no frame follows, so an instance listens for the browser's own events. Nothing here evaluates
# a script, which a page's content policy may forbid.

# The game is out of sight, or another window has taken it over; or that has ended.
signal hidden_changed
# The page that was played before this one has saved. That may come after this one is shown.
signal handed_over
signal persistence_answered(is_granted: bool)

# Null outside a browser.
static var bridge: Object = JavaScriptBridge if OS.has_feature("web") else null

var is_hidden := false

var _save_key := ""
# Once for each turn, or two windows without locks would answer each other for ever.
var _awaits_handover := false
var _listener: Object
# The browser's callbacks work only while they are held. Those of an earlier claim are let go.
var _claim_callbacks: Array[Object] = []
var _persistence_callback: Object
# The function that releases the lock.
var _release: Object
var _abandon: Object


# Null if the browser has none or refuses it, or if the template was built with javascript_eval=no.
static func global(name: StringName) -> Object:
	var window: Object = bridge.call(&"get_interface", "window") if bridge else null
	return window.get(name) if window else null


# One site may serve many games.
static func key_of(name: String) -> String:
	return "sortie/%s/%s" % [ProjectSettings.get_setting("application/config/name", ""), name]


static func object_with(name: StringName, value: Variant) -> Object:
	var made: Object = bridge.call(&"create_object", "Object")
	made.set(name, value)
	return made


func watch(save_name: String) -> void:
	if _listener or global(&"document") == null:
		return
	_save_key = key_of(save_name)
	_listener = bridge.call(&"create_callback", _on_event)
	_tell_browser(&"addEventListener")
	_ask_for_persistence()
	var is_out_of_sight: bool = global(&"document").get(&"hidden")
	_follow(is_out_of_sight)


func unwatch() -> void:
	if _listener:
		_tell_browser(&"removeEventListener")
		_listener = null
		_let_go()


func _tell_browser(method: StringName) -> void:
	global(&"document").call(method, "visibilitychange", _listener)
	for event: String in ["pagehide", "pageshow", "focus", "storage"]:
		global(&"window").call(method, event, _listener)


func _on_event(arguments: Array) -> void:
	var event: Object = arguments[0]
	var type: String = event.get(&"type")
	if type != "storage":
		var is_out_of_sight: bool = global(&"document").get(&"hidden")
		_follow(is_out_of_sight or type == "pagehide")
	elif _awaits_handover and not is_hidden and event.get(&"key") == _save_key:
		_awaits_handover = false
		handed_over.emit()


func _follow(is_out_of_sight: bool) -> void:
	if not is_out_of_sight:
		_awaits_handover = true
		_claim(true)
	_set_hidden(is_out_of_sight)
	# Only now, so that the next holder finds the save.
	if is_out_of_sight:
		_let_go()


func _set_hidden(hides: bool) -> void:
	if hides != is_hidden:
		is_hidden = hides
		hidden_changed.emit()


# Of two windows in sight, the one that the player turned to last takes the lock. The other waits.
func _claim(steals: bool) -> void:
	var locks: Object = global(&"navigator").get(&"locks")
	if locks == null or (steals and _release):
		return
	_let_go()
	var granted: Object = bridge.call(&"create_callback", _on_granted)
	var lost: Object = bridge.call(&"create_callback", _on_lost)
	_claim_callbacks = [granted, lost]
	var options := object_with(&"steal", steals)
	if not steals:
		_abandon = bridge.call(&"create_object", "AbortController")
		options.set(&"signal", _abandon.get(&"signal"))
	# A lock is held until what its holder returns has resolved, and Godot's callbacks return nothing.
	# This holder returns an object whose `then` is ours, and so is given the function that resolves.
	var holder: Object = global(&"Object").call(&"bind", null, object_with(&"then", granted))
	var request: Object = locks.call(&"request", _save_key, options, holder)
	request.call(&"catch", lost)


func _let_go() -> void:
	if _release:
		_release.call(&"call")
	if _abandon:
		_abandon.call(&"abort")
	_release = null
	_abandon = null
	_claim_callbacks = []


func _on_granted(arguments: Array) -> void:
	_release = arguments[0]
	_awaits_handover = true
	_set_hidden(false)


func _on_lost(arguments: Array) -> void:
	var error: Object = arguments[0]
	if error.get(&"name") == "AbortError":
		# This callback must outlive its own call.
		var running := _claim_callbacks
		_claim(false)
		_claim_callbacks.append(running[1])
		_set_hidden(true)


func _ask_for_persistence() -> void:
	if _persistence_callback:
		return
	_persistence_callback = bridge.call(&"create_callback", _on_persistence)
	var storage: Object = global(&"navigator").get(&"storage")
	if storage and storage.get(&"persist"):
		var answer: Object = storage.call(&"persist")
		answer.call(&"then", _persistence_callback, _persistence_callback)
	else:
		_on_persistence.call_deferred([false])


func _on_persistence(arguments: Array) -> void:
	persistence_answered.emit(is_same(arguments[0], true))
