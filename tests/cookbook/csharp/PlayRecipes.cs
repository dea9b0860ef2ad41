using System;
using System.Collections.Generic;

namespace Sortie.Tests
{
    /// <summary>Recipes for starting a game, leaving it and coming back.</summary>
    internal sealed class PlayRecipes
    {
        private readonly Session _session;

        internal PlayRecipes(Session session) => _session = session;

        private Kingdom Kingdom => _session.Kingdom;

        internal void Launch(Action<string> showError)
        {
            _session.NewGame += () =>
            {
                Kingdom.Recruit(_session.NowMs, 0, new Recruit(level: 1));
                Kingdom.Dispatch(_session.NowMs, 0, "meadow");
            };
            try { _session.Start(); }
            catch (SaveException refusal) { showError(refusal.Message); }
        }

        internal void ShowWelcomes(Action<string> showPanel) =>
            _session.WelcomedBack += night => showPanel($"{night.Report.Total.Gold} gold, {night.Report.Total.Levels} levels");

        internal void CloseThePanel() => _session.AcknowledgeWelcome();

        internal long WhenToNotify()
        {
            long first = Constants.Never;
            _session.Poll();
            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                if (!Kingdom.TrySnapshot(slot, out _)) continue;
                Forecast next = Kingdom.ForecastWithin(slot, horizonMs: 7 * 24 * 3_600_000);
                first = Math.Min(first, Math.Min(next.CapAtMs, next.LastMealAtMs));
            }
            _session.Save();
            return first;
        }

        internal void DrawTheEvent(Action<string, long> drawBanner)
        {
            long nowMs = _session.NowMs;
            TimedEvent current = _session.Content.CurrentEvent(nowMs);
            if (current.Id != "") drawBanner(current.Name, current.EndMs - nowMs);
        }

        internal string MonsterName(MonsterId id, IReadOnlyDictionary<MonsterId, string> translations) =>
            translations.TryGetValue(id, out var name) ? name : _session.Content.Monster(id).Name;

        internal void HoldTheClock(Action<long> showPausedUntil)
        {
            _session.HoldsClock = true;
            _session.ClockHeld += showPausedUntil;
        }

        internal void RepairTheClock()
        {
            _session.HoldsClock = false;
            _session.Poll();
            _session.HoldsClock = true;
            _session.Save();
        }
    }
}
