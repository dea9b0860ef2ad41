using System.Linq;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of UpdateRecipes in tests/cookbook/csharp must achieve.</summary>
    internal static class UpdateRecipeTests
    {
        public static void OldTablesPayUpToTheCutOverAndNewOnesAfterIt()
        {
            var (device, before, after) = (new Device(), KeepingHost.Pack("small"), KeepingHost.Pack("richer"));
            long cutOverMs = device.NowMs + 4 * HourMs;
            RecipeGame Open() =>
                new RecipeGame(device, UpdateRecipes.CrossTheUpdate(device, device.NowMs, before, after, cutOverMs) == after ? "richer" : "small");
            Open();
            RecipeGame game = Open();
            long early = game.Kingdom.ForecastSkip(0, 4 * HourMs).Gold, all = game.Kingdom.ForecastSkip(0, 8 * HourMs).Gold;
            device.NowMs += 8 * HourMs;
            for (int start = 0; start < 2; start++)
            {
                game = Open();
                Assert.Equal<long>(early + 10 * (all - early), game.Hero.SackGold);
                Assert.Contains($"{game.Hero.SackGold} gold", game.Shown.Single());
                game.Session.Save();
            }
            device.NowMs = cutOverMs - 1;
            Assert.Equal(2L, (long)Open().Session.Content.Info.Revision);
        }

        public static void APlayerWhoWentOnUnderOldTablesIsPaidNothingTwice()
        {
            var device = new Device();
            long cutOverMs = device.NowMs + HourMs;
            RecipeGame game = new RecipeGame(device).Reopened(72 * HourMs);
            game.Session.Save();
            UpdateRecipes.CrossTheUpdate(device, device.NowMs, game.Session.Content, KeepingHost.Pack("richer"), cutOverMs);
            Assert.Equal(game.Hero.SackGold, new RecipeGame(device, "richer").Hero.SackGold);
        }

        public static void AWarriorAtARetiredFairEarnsHisAbsenceAtHome()
        {
            var game = new RecipeGame(new Device(), "fair-as-side");
            game.Heroes.ImportHero(1, 101, 10, "mine");
            game.Kingdom.Dispatch(game.Device.NowMs, 1, "fair");
            game.Session.Save();
            game.Device.NowMs += HourMs;
            game = new RecipeGame(game.Device, "fair-retired", UpdateRecipes.SendTheStrandedHome);
            Assert.True(game.Kingdom.KillsOf(1, "rat") == 80 && game.Kingdom.KillsOf(1, "wolf") == 40, "an hour is 120 kills of 30 seconds");
        }
    }
}
