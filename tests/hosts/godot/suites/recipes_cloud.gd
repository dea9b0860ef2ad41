extends "../support/recipe_suite.gd"
# What each recipe of tests/cookbook/gdscript/cloud.gd must achieve.


func test_a_cloud_save_loses_no_purchase_and_the_player_is_asked_once():
	for takes_the_cloud in [false, true]:
		open_anew()
		var stale = storage.stored.duplicate(true)
		await purchases.deliver_a_chest("first", show)
		var first = game.export_save()
		await purchases.deliver_a_chest("second", show)
		var phone = game.export_save()

		# The stale tablet has fought longer.
		storage.stored = stale
		reopen(30_000)
		meet(first)
		same([gold(), extras.gems, shown], [5000, 100, []])
		succeeds(game.kingdom.grant(1))
		meet(phone)
		cloud.the_player_chose(phone, takes_the_cloud, show)
		same(shown[0], "ask")
		same(Sortie.save_info(shown[1]).gold, 10_000 if takes_the_cloud else 5001)
		same(Sortie.save_compare(phone, shown[1]), Sortie.SaveChoice.TAKE_OTHER)
		meet(phone)
		same(shown[2], shown[1])


func test_a_cloud_save_that_cannot_be_read_is_not_overwritten():
	reopen()
	meet("some other file, of some length".to_utf8_buffer())
	same([Sortie.last_status(), shown], [Status.NOT_A_SAVE, []])


func meet(save):
	cloud.meet_the_cloud_save(save, show, show.bind("ask"))
