extends "../support/suite.gd"

const Fight = preload("res://rules/fight.gd")

var fight = Fight.new()
var lines = []


func play():
	fight.noted.connect(note)
	while not fight.is_over():
		fight.tick()


func note(who, what):
	lines.append("%5d ms %3d hp  %-6s %s" % [fight.player.now_ms, fight.player.health, who, what])


func test_prints_the_golden_timeline():
	play()
	matches_golden(lines + ["%d look-ups" % fight.look_ups], "self-care-timeline.txt")


func test_he_dies_without_the_loop():
	fight.loop_is_on = false
	play()
	same(fight.player.health, 0)


func test_an_impossible_observation_is_named():
	fight.player.health = 121
	var care = SortieSelfCare.init(SortieSelfCareConfig.default())
	refused(care.step(fight.player), Status.HEALTH_ABOVE_MAX)
