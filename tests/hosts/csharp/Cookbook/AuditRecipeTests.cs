using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of PlayLog and AuditRecipes in tests/cookbook/csharp must achieve.</summary>
    internal static class AuditRecipeTests
    {
        public static void AServerAgreesWithAnHonestClientUnderEitherCap()
        {
            foreach (string pack in new[] { "one-fall", "capped" })
            {
                var log = new PlayLog();
                var game = new RecipeGame(new Device(), pack, log.LogPolls);
                byte[] accepted = game.Session.Export();
                bool Agrees() => AuditRecipes.ServerAgrees(game.Session.Content, accepted, log.Entries, game.Kingdom.Digest());

                // As one settlement, these 13 hours would pass either cap. The day that follows does.
                for (int poll = 0; poll < 13 * 120; poll++) game.Wait(30_000);
                Assert.True(game.Hero.Falls > 3 && log.Entries.Count < 13 * 60);
                game.Device.NowMs += 24 * HourMs;
                log.Collect(game.Session);
                Discarded lost = game.Kingdom.Ledger().Discarded;
                Assert.True(lost.FallCapMs + lost.OfflineCapMs > 0 && game.Gold > 0 && Agrees());
                game.Kingdom.Grant(1);
                Assert.True(!Agrees());
            }
        }

        public static void LootIsInTheWalletOrASack()
        {
            RecipeGame game = new RecipeGame(new Device()).Reopened(HourMs);
            game.Kingdom.Collect(game.Device.NowMs, 0);
            game.Wait(HourMs);
            Assert.True(game.Gold > 0 && game.Hero.SackGold > 0 && AuditRecipes.AllGoldIsAccountedFor(game.Kingdom));
        }
    }
}
