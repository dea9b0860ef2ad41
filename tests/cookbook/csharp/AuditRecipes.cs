using System.Collections.Generic;

namespace Sortie.Tests
{
    /// <summary>Recipes for a server or a support desk that looks into a player's game.</summary>
    internal static class AuditRecipes
    {
        internal static bool ServerAgrees(Content content, byte[] lastAccepted, IEnumerable<(long, bool)> log, ulong claimedDigest)
        {
            var kingdom = new Kingdom(content, seed: 0);
            kingdom.Load(lastAccepted);
            foreach ((long atMs, bool collects) in log)
            {
                kingdom.Settle(atMs);
                if (collects) kingdom.Collect(atMs, 0);
            }
            return kingdom.Digest() == claimedDigest;
        }

        internal static bool AllGoldIsAccountedFor(Kingdom kingdom)
        {
            Amount found = kingdom.Summary().GoldEarned;
            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                if (kingdom.TrySnapshot(slot, out Snapshot hero)) found += hero.SackGold;
            }
            return found == kingdom.Ledger().GoldLooted; // If so, Ledger().Discarded says where the time went.
        }
    }
}
