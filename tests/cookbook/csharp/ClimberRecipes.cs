using System;
using System.Linq;

namespace Sortie.Tests
{
    /// <summary>Recipes for the tables of <c>sortie init --climber</c>.</summary>
    internal sealed class ClimberRecipes
    {
        private const int Party = 0;
        private readonly Session _session;

        internal ClimberRecipes(Session session) => _session = session;

        private Kingdom Kingdom => _session.Kingdom;

        internal void FormTheParty()
        {
            Kingdom.Recruit(_session.NowMs, Party, new Recruit(level: 1));
            Kingdom.SetAdvance(_session.NowMs, Party, on: true);
            Kingdom.Dispatch(_session.NowMs, Party, "spire");
        }

        internal bool Tap() =>
            Kingdom.TryStrike(_session.NowMs, Party, Kingdom.Snapshot(Party).Atk.Percent(20, Rounding.Up), out _, out _);

        internal void DrawTheShop(int ranks, Action<UpgradeId, string, bool> drawButton)
        {
            foreach (Offer offer in Kingdom.Offers(Party, ranks))
            {
                if (offer.Refusal == Error.Locked || offer.Refusal == Error.MaxRank) continue;
                string name = _session.Content.Upgrade(offer.Upgrade).Name;
                string price = offer.Price.ToString(Notation.Suffix, rounding: Rounding.Up);
                drawButton(offer.Upgrade, $"{name} +{offer.Ranks}: {price}", offer.CanPay);
            }
        }

        internal bool Buy(UpgradeId upgrade, int ranks) => Kingdom.TryBuy(_session.NowMs, Party, upgrade, ranks, out _, out _);

        internal void BuyWhileAway(Action<string> showPanel)
        {
            Kingdom.SetAutoBuyAll(_session.NowMs, Party, on: true);
            _session.WelcomedBack += night => showPanel(string.Join(", ", Kingdom.PeekRanks()
                .Select(bought => $"{_session.Content.Upgrade(bought.Upgrade).Name} +{bought.Count}")
                .Prepend($"{night.Report.Total.Floors} floors")));
        }

        internal void RewardTheAdvert()
        {
            Kingdom.FeedFromHost(_session.NowMs, Party, "advert_gold");
            _session.Save();
        }

        internal long BoostLeftMs() => Math.Max(0, Kingdom.Snapshot(Party).GoldBuff.EndsAtMs - _session.NowMs);

        internal long RaiseTheCap()
        {
            Kingdom.Collect(_session.NowMs, Party);
            if (Buy("night_watch", 1)) _session.Save();
            return Kingdom.Snapshot(Party).OfflineCapMs;
        }

        internal bool StartAgain()
        {
            if (!Kingdom.TryPrestige(_session.NowMs, Party, out _, out _)) return false;
            Buy("legend", Constants.MostRanks);
            _session.Save();
            return true;
        }
    }
}
