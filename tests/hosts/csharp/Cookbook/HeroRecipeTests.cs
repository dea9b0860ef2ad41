using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of HeroRecipes in tests/cookbook/csharp must achieve.</summary>
    internal static class HeroRecipeTests
    {
        public static void AWarriorEatsAndMovesOnOvernight()
        {
            var game = new RecipeGame(new Device());
            game.Kingdom.GrantXp(game.Device.NowMs, 0, 10);
            Assert.Equal(0.25, game.Heroes.XpBar(0));
            game.GrantBread(500);
            Assert.True(!game.Heroes.SendOffForTheNight(0, 501) && game.Heroes.SendOffForTheNight(0, 500));
            game.Wait(HourMs);
            Assert.True(game.Hero.Meals < 500 && game.Hero.Level > 3 && game.Hero.Quarry.Dungeon != "meadow");
            game.Kingdom.SetLevel(game.Device.NowMs, 0, 10);
            Assert.Equal(1.0, game.Heroes.XpBar(0));
        }

        public static void ArmourBlocksItsShareAndKeepsOtherModifiers()
        {
            static long Wounds(int percentBlocked)
            {
                var game = new RecipeGame(new Device());
                game.Kingdom.SetModifiers(game.Device.NowMs, 0, new Modifiers(goldPercent: 300));
                game.Heroes.WearArmour(0, percentBlocked);
                game.Wait(20_000);
                Assert.Equal(300, game.Hero.Modifiers.GoldPercent);
                return game.Hero.MaxHealth - game.Hero.Health;
            }
            Assert.True(Wounds(50) == Wounds(0) / 2 && Wounds(100) < Wounds(50));
        }

        public static void ALevelIsPaidForOnlyIfItIsGained()
        {
            var game = new RecipeGame(new Device());
            Assert.True(!game.Heroes.LevelUp(0, 10));
            game.Kingdom.Grant(25);
            Assert.True(game.Heroes.LevelUp(0, 10) && game.Hero.Level == 2);
            game.Kingdom.SetLevel(game.Device.NowMs, 0, 10);
            Assert.True(!game.Heroes.LevelUp(0, 10) && game.Gold == 15);
        }

        public static void APrestigeKeepsOnlyTagsAndTheBag()
        {
            var game = new RecipeGame(new Device());
            game.Heroes.ImportHero(4, 104, 6, "mine");
            game.Wait(HourMs);
            game.Heroes.Prestige(2);
            game = game.Reopened();
            Snapshot hero = game.Kingdom.Snapshot(4);
            Assert.True(hero.Level == 1 && hero.Record == 0 && hero.Atk == 20 && hero.Modifiers.GoldPercent == 300 && hero.Tag == 104);
            Assert.True(game.Hero.Level == 1 && game.Gold == 0 && game.Kingdom.Summary().BagItems > 4);
        }

        public static void AHeroIsInASlotOrOnTheBenchAndNeverBoth()
        {
            RecipeGame game = new RecipeGame(new Device()).Reopened(HourMs);
            Snapshot before = game.Hero;
            game.Heroes.SendToTheBench(0);
            game = game.Reopened();
            Assert.True(!game.Kingdom.TrySnapshot(0, out _) && game.Extras.Bench.Count == 1 && game.Gold == before.SackGold);
            game.Heroes.CallUp(0, 4);
            game = game.Reopened();
            Assert.Equal((before.Kills, 0), (game.Kingdom.Snapshot(4).Kills, game.Extras.Bench.Count));
        }

        public static void AnImportedHeroReachesHisDungeonAndNoFurther()
        {
            var game = new RecipeGame(new Device());
            game.Heroes.ImportHero(4, ulong.MaxValue, 10, "mine");
            Assert.True(game.Kingdom.Snapshot(4).Tag == ulong.MaxValue && game.Gold == 900 && game.Kingdom.Summary().BagItems == 4);
            game.Kingdom.Dispatch(game.Device.NowMs, 4, "mine");
            Assert.Refused(Error.Unreached, () => game.Kingdom.Dispatch(game.Device.NowMs, 4, "keep"));
        }
    }
}
