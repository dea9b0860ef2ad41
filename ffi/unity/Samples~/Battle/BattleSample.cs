#nullable enable
using UnityEngine;

namespace Sortie.Samples
{
    /// <summary>Add this to an empty GameObject and press Play. It draws with IMGUI, so it needs no scene or art.</summary>
    [RequireComponent(typeof(SortieGame))]
    public sealed class BattleSample : MonoBehaviour
    {
        private const int Slot = 0;
        private const long HourMs = 3_600_000;
        private const float HitShownS = 0.6f;

        private readonly BattleView _view = new BattleView();
        private Session _session = null!;
        private string _hit = "", _message = "";
        private float _hitAgeS = HitShownS;

        private Kingdom Kingdom => _session.Kingdom;

        private void Awake()
        {
            SortieGame sortie = GetComponent<SortieGame>();
            // A game of the built-in content must not be in the way of your own.
            if (sortie.Pack == null) sortie.SaveName = "battle-sample.save";
            sortie.OnSaveTrouble.AddListener(trouble => _message = trouble);
            _session = sortie.Session;
            _session.NewGame += () =>
            {
                Kingdom.Recruit(_session.NowMs, Slot, new Recruit(level: 3));
                Kingdom.Dispatch(_session.NowMs, Slot, Kingdom.Content.DungeonAt(0).Id);
            };
            _session.Polled += _ => _view.Observe(Kingdom.Snapshot(Slot));
            _view.Damaged += damage => (_hit, _hitAgeS) = ($"-{damage}", 0);
        }

        private void Update()
        {
            _view.Animate(Time.unscaledDeltaTime);
            _hitAgeS += Time.unscaledDeltaTime;
        }

        private void OnGUI()
        {
            GUI.matrix = Matrix4x4.Scale(Vector3.one * (Screen.height / 300f));
            GUI.Label(new Rect(0, 236, 400, 64), _message);
            if (!_session.IsLoaded) return;
            DrawVignette();
            DrawSack();
            if (_session.HasWelcomeBack) DrawWelcomeBack();
        }

        private void DrawVignette()
        {
            Fill(new Rect(0, 0, 224, 120), new Color(0.11f, 0.15f, 0.22f));
            Fill(new Rect(0, 96, 224, 24), new Color(0.18f, 0.28f, 0.2f));
            float lunge = _hitAgeS < 0.15f ? 10 : 0;
            DrawFighter(52 + lunge, _view.WarriorPose, _view.HealthGauge, new Color(0.45f, 0.65f, 0.95f));
            DrawFighter(148, _view.MonsterPose, _view.Gauge, new Color(0.9f, 0.45f, 0.35f));
            if (_view.MonsterPose != BattlePose.Absent)
            {
                Quarry quarry = _view.Quarry;
                GUI.Label(new Rect(4, 98, 220, 22), $"{Kingdom.Content.Monster(quarry.Monster).Name} {quarry.HpLeft}/{quarry.MaxHp}");
            }
            if (_hitAgeS < HitShownS) GUI.Label(new Rect(148, 24 - 30 * _hitAgeS, 76, 22), _hit);
            if (_view.WarriorPose == BattlePose.Fallen) GUI.Label(new Rect(52, 56, 60, 22), $"{_view.RisesInS} s");
        }

        private void DrawSack()
        {
            Snapshot warrior = Kingdom.Snapshot(Slot);
            GUI.Label(new Rect(0, 122, 400, 22), $"Sack: {warrior.SackGold} gold, {warrior.SackItems} items. Wallet: {Kingdom.Summary().Gold}");
            if (GUI.Button(new Rect(0, 146, 110, 24), "Move to bag"))
            {
                Receipt receipt = Kingdom.Collect(_session.NowMs, Slot);
                _message = $"Collected {receipt.Gold} gold and {receipt.Drops} items.";
            }
            if (GUI.Button(new Rect(114, 146, 110, 24), "Skip an hour")) Kingdom.Skip(_session.NowMs, HourMs);
        }

        private void DrawWelcomeBack()
        {
            Unseen away = Kingdom.Peek();
            Tally total = away.Report.Total;
            GUI.Label(new Rect(0, 178, 400, 22), $"In {away.AwayMs / 60_000} minutes: {total.Kills} kills, {total.Falls} falls, {total.Gold} gold.");
            if (GUI.Button(new Rect(0, 202, 110, 24), "Welcome back")) _session.AcknowledgeWelcome();
        }

        private static void DrawFighter(float x, BattlePose pose, float gauge, Color colour)
        {
            if (pose == BattlePose.Absent) return;
            Fill(pose == BattlePose.Fallen ? new Rect(x - 6, 84, 36, 12) : new Rect(x, 60, 24, 36), colour);
            Fill(new Rect(x - 8, 48, 40, 4), new Color(0, 0, 0));
            Fill(new Rect(x - 8, 48, 40 * gauge, 4), colour);
        }

        private static void Fill(Rect area, Color colour)
        {
            GUI.color = colour;
            GUI.DrawTexture(area, Texture2D.whiteTexture);
            GUI.color = Color.white;
        }
    }
}
