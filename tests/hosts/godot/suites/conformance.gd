extends "../support/suite.gd"

const Host := preload("../support/keeping_host.gd")
const Simulation := preload("../support/keeping_simulation.gd")


func test_every_case_on_a_storage_that_only_reads_and_writes() -> void:
	_run_cases(false)


func test_every_case_on_a_storage_that_renames() -> void:
	_run_cases(true)


func test_the_simulation_catches_a_storage_that_loses_copies() -> void:
	holds("lost: " in Simulation.new(1, 100, true, true).loss)


func test_a_purchase_and_its_gold_survive_a_crash_at_every_call_as_both_or_neither() -> void:
	var outcomes := {}
	for renames: bool in [false, true]:
		for fault: String in ["crash", "torn", "full"]:
			var events := ""
			var call := 0
			while events != "saved":
				call += 1
				var host := Host.new(renames)
				for step: String in [
					"start", "buy 5", "save", "buy 7", "fault %s %d" % [fault, call]
				]:
					host.run(step)
				events = host.run("save")
				host.run("fault none")
				host.run("start")
				outcomes[events + " " + host.run("game")] = true
	same(
		outcomes.keys(),
		["failed:storage_failed gold=5 level=1 data=+5", "saved gold=12 level=1 data=+5+7"]
	)


func _run_cases(renames: bool) -> void:
	var lines := FileAccess.get_file_as_string("res://keeping/cases.txt").split("\n")
	var host: Host
	for at: int in lines.size():
		var sides := (lines[at] + "=>").split("=>")
		var step := sides[0].strip_edges()
		if step.begins_with("case "):
			host = Host.new(renames)
		elif step.begins_with("only "):
			host = host if renames == (step == "only renaming") else null
		elif host and step and step[0] != "#":
			var is_simulation := step.begins_with("simulate ")
			var actual := _simulate(step.split(" "), renames) if is_simulation else host.run(step)
			checks += 1
			if actual != sides[1].strip_edges():
				failures.append("cases.txt:%d: %s => %s" % [at + 1, step, actual])


func _simulate(words: PackedStringArray, renames: bool) -> String:
	var simulation := Simulation.new(words[1].to_int(), words[2].to_int(), renames)
	return simulation.loss if simulation.loss else "%08x" % simulation.hashed
