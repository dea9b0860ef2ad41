extends SceneTree
# Runs every test_* method of every suite, or of those named after `--`. A script error only ends
# the method that it is in, so the caller must also fail on any error in the output.


func _initialize():
	await process_frame
	var passed = 0
	var failed = 0
	var wanted = OS.get_cmdline_user_args()
	for file in DirAccess.get_files_at("res://suites"):
		if file.get_extension() != "gd" or (wanted and file.get_basename() not in wanted):
			continue
		var script = load("res://suites/" + file)
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_"):
				continue
			var suite = script.new()
			root.add_child(suite)
			await suite.call(method.name)
			if suite.checks == 0 or suite.failures:
				printerr("FAILED %s %s: %s" % [file, method.name, suite.failures])
				failed += 1
			else:
				passed += 1
			suite.free()
	print("%d passed, %d failed" % [passed, failed])
	quit(0 if passed > 0 and failed == 0 else 1)
