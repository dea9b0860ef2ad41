using System.Collections.Generic;
using System.Linq;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of PlayRecipes in tests/cookbook/csharp must achieve.</summary>
    internal static class PlayRecipeTests
    {
        public static void AFirstLaunchRecruitsOnceAndARefusedSaveIsLeftAlone()
        {
            RecipeGame game = new RecipeGame(new Device()).Reopened(HourMs);
            Assert.True(game.Hero.Kills > 0 && game.Hero.Quarry.Dungeon == "meadow");

            var damaged = new Device();
            damaged.Files[Save] = new byte[] { 1, 2, 3 };
            game = new RecipeGame(damaged);
            Assert.Contains(Save, game.Shown.Single());
            Assert.True(!game.Session.IsLoaded && damaged.Files[Save].Length == 3);
        }

        public static void ANightIsShownUntilItIsClosed()
        {
            RecipeGame first = new RecipeGame(new Device()).Reopened(8 * HourMs);
            first.Session.Save();
            RecipeGame second = first.Reopened();
            string panel = $"{second.Hero.SackGold} gold, {second.Hero.Level - 1} levels";
            Assert.Equal((panel, panel), (first.Shown.Single(), second.Shown.Single()));
            second.Play.CloseThePanel();
            Assert.Equal(0, second.Reopened().Shown.Count);
        }

        public static void TheLastMealOrTheCapIsNotified()
        {
            var game = new RecipeGame(new Device());
            Assert.Equal(Constants.Never, game.Play.WhenToNotify());
            game.GrantBread(500);
            game.Heroes.SendOffForTheNight(0, 500);
            long inMs = game.Play.WhenToNotify() - game.Device.NowMs;
            Assert.Equal((1, 0), (game.Reopened(inMs - 1).Hero.Meals, game.Reopened(1).Hero.Meals));

            game = new RecipeGame(new Device(), "capped");
            Assert.Equal(game.Device.NowMs + 12 * HourMs, game.Play.WhenToNotify());
        }

        public static void ABannerIsDrawnOnlyDuringTheEvent()
        {
            var (game, banners) = (new RecipeGame(new Device()), new List<(string, long)>());
            for (int day = 0; day < 4; day++)
            {
                game.Play.DrawTheEvent((name, leftMs) => banners.Add((name, leftMs / HourMs)));
                game.Wait(24 * HourMs);
            }
            Assert.Equal("(Harvest Weekend, 40) (Harvest Weekend, 16)", string.Join(" ", banners));
        }

        public static void ANameFallsBackToTheTables()
        {
            var game = new RecipeGame(new Device());
            var korean = new Dictionary<MonsterId, string> { ["rat"] = "쥐" };
            Assert.Equal(("쥐", "Wolf"), (game.Play.MonsterName(game.Hero.Quarry.Monster, korean), game.Play.MonsterName("wolf", korean)));
        }

        public static void AClockThatWasSetBackEarnsNothingUntilItIsRepaired()
        {
            var (game, pauses) = (new RecipeGame(new Device()), new List<long>());
            game.Play.HoldTheClock(pauses.Add);
            game.Wait(240 * HourMs);
            (long aheadMs, long kills) = (game.Device.NowMs, game.Hero.Kills);
            game.Wait(-240 * HourMs);
            game.Wait(HourMs);
            Assert.Equal((aheadMs, kills), (pauses.Single(), game.Hero.Kills));
            game.Play.RepairTheClock();
            Assert.Equal(game.Device.NowMs, SaveInfo.Read(game.Device.Files[Save]).ClockMs);
            game.Wait(HourMs);
            Assert.True(game.Hero.Kills > kills && game.Kingdom.Ledger().Rebases == 1 && game.Session.HoldsClock);
        }
    }
}
