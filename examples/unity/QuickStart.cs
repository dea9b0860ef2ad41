using Sortie;
using UnityEngine;

public class QuickStart : MonoBehaviour
{
    private void Awake()
    {
        Session game = gameObject.AddComponent<SortieBehaviour>().Session;
        game.NewGame += () => game.Kingdom.Recruit(game.NowMs, slot: 0, new Recruit(level: 5));
        game.NewGame += () => game.Kingdom.Dispatch(game.NowMs, slot: 0, "meadow");
        game.WelcomeBack += away => Debug.Log($"{away.Report.Total.Kills} kills while you were away");
        game.WelcomeBack += _ => Debug.Log($"{game.Kingdom.Collect(game.NowMs, slot: 0).Gold} gold");
        game.WelcomeBack += _ => game.Acknowledge();
    }
}
