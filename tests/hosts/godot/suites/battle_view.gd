extends "../support/suite.gd"

const Pose := SortieBattleView.Pose

var kingdom: SortieKingdom = meadow_kingdom()
var view := SortieBattleView.new()
var warrior := kingdom.snapshot(0)


func _init() -> void:
	view.observe(warrior)


func poll() -> void:
	kingdom.settle(warrior.clock_ms + 250)
	warrior = kingdom.snapshot(0)
	view.observe(warrior)


func test_a_kill_never_looks_like_a_heal() -> void:
	var before := warrior
	while warrior.kills == 0:
		before = warrior
		poll()
	view.animate(0.25)
	poll()
	same(
		[view.monster_pose, view.gauge, view.quarry.stage], [Pose.FALLEN, 0.0, before.quarry.stage]
	)
	holds(before.quarry.hp_left > 0 and warrior.quarry.stage != before.quarry.stage)
	view.animate(0.25)
	same([view.monster_pose, view.quarry.hp_left], [Pose.FIGHTING, warrior.quarry.hp_left])


func test_the_gauge_follows_snapshots_and_hit_frames_only_show_numbers() -> void:
	var max_hp := view.quarry.max_hp
	var hits: Array[int] = []
	view.hit.connect(hits.append)
	while warrior.kills == 0:
		view.animate(0.25)
		same(view.gauge, float(warrior.quarry.hp_left) / max_hp)
		same(view.health_gauge, float(warrior.health) / warrior.max_health)
		poll()
	holds(hits.size() > 1)
	same(hits.reduce(func(sum: int, damage: int) -> int: return sum + damage), max_hp)


func test_a_fallen_warrior_counts_down_then_faces_the_restart_stage() -> void:
	var seconds: Array[int] = []
	while seconds.is_empty() or warrior.status == Sortie.WarriorStatus.DOWN:
		if warrior.status == Sortie.WarriorStatus.DOWN:
			same([view.warrior_pose, view.monster_pose], [Pose.FALLEN, Pose.ABSENT])
			seconds.append(view.rises_in_s)
		poll()
		view.animate(0.25)
	same([seconds[0] * 1000, seconds[-1]], [kingdom.get_content().info().recovery_ms, 1])
	same([view.rises_in_s, view.monster_pose, view.quarry.offset], [0, Pose.FIGHTING, 0])


func test_a_recall_empties_the_field() -> void:
	kingdom.recall(START_MS, 0)
	poll()
	same([view.warrior_pose, view.monster_pose], [Pose.STANDING, Pose.ABSENT])
	view.observe(null)
	same([view.warrior_pose, view.gauge, view.health_gauge], [Pose.ABSENT, 0.0, 0.0])


func test_a_boss_past_1e308_is_paused_for_damaged_and_timed_out() -> void:
	kingdom = tower_kingdom()
	succeeds(kingdom.set_auto_buy_all(START_MS, 0, true))
	succeeds(kingdom.challenge(START_MS + 1000 * HOUR_MS, 0))
	warrior = kingdom.snapshot(0)
	view.observe(warrior)
	var hits: Array[int] = []
	view.hit.connect(hits.append)
	same(
		[view.warrior_pose, view.monster_pose, view.time_gauge], [Pose.STANDING, Pose.STANDING, 1.0]
	)
	for quarter in 8:
		poll()
	view.animate(1.0)
	same(
		[view.warrior_pose, view.monster_pose, view.time_gauge], [Pose.FIGHTING, Pose.FIGHTING, 0.5]
	)
	holds(
		Sortie.amount_exponent(view.quarry.max_hp) > 308 and view.gauge > 0.5 and view.gauge < 0.99
	)
	holds(is_equal_approx(Sortie.amount_ratio(hits[0], view.quarry.max_hp) + view.gauge, 1.0))
	for quarter in 6:
		poll()
	view.animate(1.0)
	same(
		[view.monster_pose, view.time_gauge, view.gauge, hits.size()], [Pose.STANDING, 0.0, 1.0, 1]
	)

	# The kills after his time-out did not slay it.
	var now_ms = kingdom.summary().clock_ms
	succeeds(kingdom.challenge(now_ms, 0))
	view.observe(kingdom.snapshot(0))
	kingdom.settle(now_ms + 60_000)
	view.observe(kingdom.snapshot(0))
	holds(kingdom.snapshot(0).kills > warrior.kills and view.monster_pose != Pose.FALLEN)
