using Sortie;
using UnityEngine;

public class QuickStart : MonoBehaviour
{
    private void Awake()
    {
        Session game = gameObject.AddComponent<SortieGame>().Session;
        game.NewGame += () => game.Kingdom.Recruit(game.NowMs, slot: 0, new Recruit(level: 5));
        game.NewGame += () => game.Kingdom.Dispatch(game.NowMs, slot: 0, "meadow");
        game.WelcomedBack += away => Debug.Log($"{away.Report.Total.Kills} kills while you were away");
        game.WelcomedBack += _ => Debug.Log($"{game.Kingdom.Collect(game.NowMs, slot: 0).Gold} gold");
        game.WelcomedBack += _ => game.Acknowledge();
    }
}
