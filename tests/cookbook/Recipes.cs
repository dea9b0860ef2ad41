using System;
using System.Collections.Generic;
using System.Text;

namespace Sortie.Tests
{
    /// <summary>The most used recipes, on a session. CookbookTests says what each must achieve.</summary>
    internal sealed class Recipes
    {
        private readonly Session _session;
        private HashSet<string> _orders = new HashSet<string>();

        internal Recipes(Session session) => _session = session;

        internal void KeepOrdersInTheSave()
        {
            _session.Saving += () => _session.HostData = Encoding.UTF8.GetBytes(string.Join("\n", _orders));
            _session.HostDataLoaded += bytes =>
                _orders = new HashSet<string>(Encoding.UTF8.GetString(bytes).Split('\n', StringSplitOptions.RemoveEmptyEntries));
        }

        internal void DeliverAChest(string order, Action<string> finishWithTheStore)
        {
            if (!_orders.Contains(order)) _session.Kingdom.Grant(gold: 5000);
            _orders.Add(order);
            _session.SaveDurably(isDurable => { if (isDurable) finishWithTheStore(order); });
        }

        internal void ShowWelcomes(Action<string> showPanel) =>
            _session.WelcomedBack += night => showPanel($"{night.Report.Total.Gold} gold, {night.Report.Total.Levels} levels");

        internal void CloseThePanel() => _session.AcknowledgeWelcome();

        internal void DoubleIt() =>
            _session.AcknowledgeWelcome(night => _session.Kingdom.Grant(night.Report.Total.Gold, _session.Kingdom.PeekItems()));

        internal bool SendOffForTheNight(int slot, int meals)
        {
            _session.Kingdom.SetAdvance(_session.NowMs, slot, on: true);
            return _session.Kingdom.TryProvision(_session.NowMs, slot, "bread", meals, out _);
        }

        internal double XpBar(int slot)
        {
            Snapshot hero = _session.Kingdom.Snapshot(slot);
            return hero.XpToNext > 0 ? (double)hero.Xp / hero.XpToNext : 1;
        }

        internal long WhenToNotify()
        {
            long first = Constants.Never;
            _session.Poll();
            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                if (!_session.Kingdom.TrySnapshot(slot, out _)) continue;
                Forecast next = _session.Kingdom.ForecastWithin(slot, horizonMs: 7 * 24 * 3_600_000);
                first = Math.Min(first, Math.Min(next.CapAtMs, next.LastMealAtMs));
            }
            _session.Save();
            return first;
        }

        internal void MeetTheCloudSave(byte[] cloud, Action<byte[]> upload, Action askThePlayer)
        {
            SaveChoice choice = Saves.Compare(_session.Export(), cloud);
            if (choice == SaveChoice.KeepLocal) upload(_session.Export());
            if (choice == SaveChoice.TakeOther) _session.Import(cloud);
            if (choice == SaveChoice.AskPlayer) askThePlayer();
        }

        internal void ThePlayerChose(byte[] cloud, bool takesTheCloud, Action<byte[]> upload)
        {
            if (takesTheCloud) _session.Import(cloud);
            else _session.Kingdom.Supersede(cloud);
            if (_session.Save()) upload(_session.Export());
        }
    }
}
