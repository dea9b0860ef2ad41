extends RefCounted
# Stands in for JavaScriptBridge, and for the window, document and navigator of a page that has no
# locks and cannot persist. It has no `eval`.
# gdlint: disable=function-name

var local := Storage.new()
var is_blocked := false
# False in a template built with javascript_eval=no.
var is_reachable := true
var hidden := false
var listeners := {}
var type := ""


class Storage:
	var items := {}
	var is_full := false

	func _get(key: StringName) -> Variant:
		return items.get(String(key))

	func _set(key: StringName, text: Variant) -> bool:
		if not is_full:
			items[String(key)] = text
		return true


class Callback:
	var callable: Callable


func _get(name: StringName) -> Variant:
	if name == &"localStorage":
		return null if is_blocked else local
	return self if name in [&"window", &"document", &"navigator"] else null


func create_callback(callable: Callable) -> Callback:
	var callback := Callback.new()
	callback.callable = callable
	return callback


func get_interface(_name: String) -> Object:
	return self if is_reachable else null


func addEventListener(event: String, listener: Callback) -> void:
	listeners[event] = listener


func removeEventListener(event: String, listener: Callback) -> void:
	if listeners.get(event) == listener:
		listeners.erase(event)


func send(event: String, is_hidden: bool) -> void:
	type = event
	hidden = is_hidden
	listeners[event].callable.call([self])
