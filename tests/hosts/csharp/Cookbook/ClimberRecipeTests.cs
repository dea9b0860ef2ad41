using System.Collections.Generic;
using System.Linq;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What each recipe of tests/cookbook/csharp/ClimberRecipes.cs must achieve.</summary>
    internal static class ClimberRecipeTests
    {
        public static void HeroesAndTapsAllHitTheOneMonster()
        {
            var game = new Game();
            Amount alone = game.Party.Atk;
            game.Kingdom.GrantGold(game.Device.NowMs, 0, 10_000);
            Assert.True(!game.Recipes.Tap(), "a tap landed in the pause");
            game.Wait(500);
            Assert.True(game.Recipes.Tap() && game.Party.Quarry.HpLeft < game.Party.Quarry.MaxHp);
            Assert.True(game.Recipes.Buy("pip", 1));
            Amount withOne = game.Party.Atk;
            Assert.True(game.Recipes.Buy("marla", 1) && alone < withOne && withOne < game.Party.Atk);
        }

        public static void AShopHidesWhatIsLockedAndSellsWhatItShows()
        {
            var game = new Game();
            Dictionary<string, (string Label, bool CanPay)> Shop(int ranks)
            {
                var buttons = new Dictionary<string, (string, bool)>();
                game.Recipes.DrawTheShop(ranks, (upgrade, label, canPay) => buttons[upgrade.ToString()] = (label, canPay));
                return buttons;
            }
            Amount price = game.Kingdom.Offer(0, "pip", 10).Price;
            game.Kingdom.GrantGold(game.Device.NowMs, 0, price - 1);
            Assert.True(!Shop(10)["pip"].CanPay && !Shop(1).ContainsKey("marla") && !game.Recipes.Buy("pip", 10));
            game.Kingdom.GrantGold(game.Device.NowMs, 0, 1);
            Assert.Contains($" +10: {price}", Shop(Constants.MostRanks)["pip"].Label);
            Assert.True(Shop(10)["pip"].CanPay && game.Recipes.Buy("pip", 10) && game.Party.SackGold == 0 && Shop(1).ContainsKey("marla"));
        }

        public static void AWelcomeNamesTheNightsFloorsAndRanks()
        {
            var (game, panels) = (new Game(), new List<string>());
            game.Recipes.BuyWhileAway(panels.Add);
            game.Wait(8 * HourMs);
            Assert.Contains($"{game.Party.Quarry.TopFloor - 1} floors, ", panels.Single());
            Assert.Contains($"Marla the Cook +{game.Kingdom.Offer(0, "marla", 1).Rank},", panels.Single());
        }

        public static void AnAdvertDoublesGoldForFourHoursAndOutlastsACrash()
        {
            var (plain, boosted) = (new Game(), new Game());
            boosted.Recipes.RewardTheAdvert();
            boosted = new Game(boosted.Device);
            plain.Wait(HourMs);
            boosted.Wait(HourMs);
            Assert.Equal((0, 3 * HourMs), (plain.Recipes.BoostLeftMs(), boosted.Recipes.BoostLeftMs()));
            Assert.True(plain.Party.SackGold > 0 && boosted.Party.SackGold == 2 * plain.Party.SackGold);
        }

        public static void GemsRaiseTheCap()
        {
            var game = new Game();
            Assert.Equal(8 * HourMs, game.Recipes.RaiseTheCap());
            game.Kingdom.Grant(0, new[] { new ItemStack("gem", 2) });
            Assert.Equal(10 * HourMs, game.Recipes.RaiseTheCap());
            game = new Game(game.Device);
            game.Wait(24 * HourMs);
            Assert.Equal(10 * HourMs, game.Kingdom.Peek().Report.Total.FoughtMs);
        }

        public static void APrestigeStartsAgainStronger()
        {
            var game = new Game();
            Amount first = game.Party.Atk;
            Assert.True(!game.Recipes.StartAgain());
            game.Recipes.BuyWhileAway(_ => { });
            for (int night = 0; night < 3; night++) game.Wait(8 * HourMs);
            Assert.True(game.Recipes.StartAgain());
            Snapshot party = new Game(game.Device).Party;
            Assert.True(party.Prestiges == 1 && party.Quarry.Floor == 1 && party.SackGold == 0 && party.Atk > first);
        }

        /// <summary>Starts the climber from what the device has stored, as after a crash.</summary>
        private sealed class Game
        {
            private readonly Session _session;

            internal Game(Device? device = null)
            {
                Device = device ?? new Device();
                _session = new Session(KeepingHost.Pack("climber"), Device) { Clock = Device, NewGameSeed = 7 };
                Recipes = new ClimberRecipes(_session);
                _session.NewGame += Recipes.FormTheParty;
                _session.Start();
            }

            internal Device Device { get; }
            internal ClimberRecipes Recipes { get; }
            internal Kingdom Kingdom => _session.Kingdom;
            internal Snapshot Party => Kingdom.Snapshot(0);

            internal void Wait(long spanMs)
            {
                Device.NowMs += spanMs;
                _session.Poll();
            }
        }
    }
}
