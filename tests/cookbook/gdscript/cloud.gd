extends RefCounted
# Recipes for one game on several devices.

var game: SortieGame


func meet_the_cloud_save(
	cloud: PackedByteArray, upload: Callable, ask_the_player: Callable
) -> void:
	match Sortie.save_compare(game.export_save(), cloud):
		Sortie.SaveChoice.KEEP_LOCAL:
			upload.call(game.export_save())
		Sortie.SaveChoice.TAKE_OTHER:
			game.import_save(cloud)
		Sortie.SaveChoice.ASK_PLAYER:
			ask_the_player.call()


func the_player_chose(cloud: PackedByteArray, takes_the_cloud: bool, upload: Callable) -> void:
	var status := game.import_save(cloud) if takes_the_cloud else game.kingdom.supersede(cloud)
	if status == Sortie.Status.OK and game.save() == Sortie.Status.OK:
		upload.call(game.export_save())
