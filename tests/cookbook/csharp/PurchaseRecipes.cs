using System;

namespace Sortie.Tests
{
    /// <summary>Recipes that must pay exactly once, wherever the game is stopped.</summary>
    internal sealed class PurchaseRecipes
    {
        private readonly Session _session;
        private readonly Extras _extras;

        internal PurchaseRecipes(Session session, Extras extras) => (_session, _extras) = (session, extras);

        private Kingdom Kingdom => _session.Kingdom;

        internal void DeliverAChest(string order, Action<string> finishWithTheStore)
        {
            if (!_extras.Orders.Contains(order))
            {
                Kingdom.Grant(gold: 5000);
                _extras.Gems += 100;
                _extras.Orders.Add(order);
            }
            _session.SaveDurably(isDurable => { if (isDurable) finishWithTheStore(order); });
        }

        internal void DoubleIt() =>
            _session.AcknowledgeWelcome(night => Kingdom.Grant(night.Report.Total.Gold, Kingdom.PeekItems()));

        internal bool BuyTwoHours(long price)
        {
            if (_extras.Gems < price) return false;
            Kingdom.Skip(_session.NowMs, spanMs: 2 * 3_600_000);
            _extras.Gems -= price;
            _session.Save();
            return true;
        }
    }
}
