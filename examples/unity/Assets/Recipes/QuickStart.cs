using Sortie;
public class QuickStart : UnityEngine.MonoBehaviour {
    private void Awake() {
        Session game = SortieGame.AddTo(gameObject, saveName: "quick-start.save").Session;
        game.NewGame += () => game.Kingdom.Recruit(game.NowMs, slot: 0, new Recruit(level: 5));
        game.NewGame += () => game.Kingdom.Dispatch(game.NowMs, slot: 0, "meadow");
        game.NewGame += () => game.Kingdom.Skip(game.NowMs, 3_600_000);
        game.Loaded += _ => print($"Collected {game.Kingdom.Collect(game.NowMs, slot: 0).Gold} gold");
    }
}
