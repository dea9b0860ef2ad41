using System.Collections.Generic;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of PurchaseRecipes and Extras in tests/cookbook/csharp must achieve.</summary>
    internal static class PurchaseRecipeTests
    {
        public static void AChestIsDeliveredOnceAndFinishedOnlyWhenSaved()
        {
            var (game, finished) = (new RecipeGame(new Device()), new List<string>());
            game.Session.SaveFailed += _ => { };
            game.Device.Faulty = Save;
            game.Purchases.DeliverAChest("first", finished.Add);
            game.Device.Faulty = null;
            game = game.Reopened();
            Assert.Equal((0, 0L, 0L), (finished.Count, game.Gold, game.Extras.Gems));

            foreach (string order in new[] { "first", "second", "first", "second" })
            {
                game.Purchases.DeliverAChest(order, finished.Add);
                game = game.Reopened();
            }
            Assert.Equal((4, 10_000L, 200L), (finished.Count, game.Gold, game.Extras.Gems));
            game.Session.StartOver();
            Assert.Equal((0, 0L), (game.Extras.Orders.Count, game.Extras.Gems));
        }

        public static void ANightIsDoubledOnce()
        {
            RecipeGame game = new RecipeGame(new Device()).Reopened(8 * HourMs);
            for (int attempt = 0; attempt < 2; attempt++)
            {
                game.Purchases.DoubleIt();
                game = game.Reopened();
                Assert.True(game.Gold > 0 && game.Gold == game.Hero.SackGold && game.Kingdom.Summary().BagItems == game.Hero.SackItems);
            }
        }

        public static void ASkipPaysWhatWasOfferedAndIsWelcomed()
        {
            var game = new RecipeGame(new Device());
            Assert.True(!game.Purchases.BuyTwoHours(50) && game.Hero.Kills == 0);
            game.Extras.Gems = 60;
            Tally offered = game.Kingdom.ForecastSkip(0, 2 * HourMs);
            Assert.True(game.Purchases.BuyTwoHours(50));
            game = game.Reopened();
            Assert.True(offered.Gold > 0 && game.Hero.SackGold == offered.Gold && game.Extras.Gems == 10);
            Assert.Equal($"{offered.Gold} gold, {offered.Levels} levels", string.Concat(game.Shown));
        }
    }
}
