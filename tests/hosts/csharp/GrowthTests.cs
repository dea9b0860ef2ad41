using System.Linq;
using static Sortie.Tests.Device;
using static Sortie.Tests.Games;

namespace Sortie.Tests
{
    /// <summary>That each call of drop tables and growth reaches its export. The rules are tested in Rust.</summary>
    internal static class GrowthTests
    {
        private const long SaturdayMs = FridayMs + 16 * HourMs;

        public static void DropRowsLevelsAndEventsAreListed()
        {
            Content content = Small();
            ContentInfo info = content.Info;
            Assert.Equal((3, 10, 1, 10), (info.Format, info.LevelCount, info.EventCount, info.MainStageCount));
            Assert.Equal((2000L, 50, true), (info.RetaliationMs, info.FarmTimePercent, info.CarryGold));

            DropRow ore = content.Drops("golem").Single(row => row.Item == "ore");
            Assert.Equal("vein 7/10 3-7", $"{ore.Roll} {ore.Numerator}/{ore.Denominator} {ore.Min}-{ore.Max}");
            Assert.True(content.Drops("wolf", new DropRow[5]) == 2 && content.Drops("bat").Length == 0);
            Assert.Contains("\"yeti\"", Assert.Refused(Error.UnknownMonster, () => content.Drops("yeti")));

            LevelRow second = content.Level(2);
            Assert.Equal<(int, long, long, long)>((2, 300L, 13L, 130L), (second.Level, second.XpToNext, second.Atk, second.Health));
            Assert.Equal(730, content.Levels().Last().Health);
            Assert.Equal(20, content.Stage(2).Xp);

            TimedEvent harvest = content.Events().Single();
            Assert.Equal(("Harvest Weekend", SaturdayMs, SaturdayMs + 48 * HourMs), (harvest.Name, harvest.StartMs, harvest.EndMs));
            Assert.Equal((200, 150, 125), (harvest.GoldPercent, harvest.XpPercent, harvest.DropsPercent));
            Assert.Equal(harvest.Id, content.CurrentEvent(SaturdayMs + 1).Id);
            Assert.Equal(100, content.CurrentEvent(FridayMs).GoldPercent);
        }

        public static void ASideDungeonSaysWhyItIsClosed()
        {
            Kingdom kingdom = InTheMeadow();
            Assert.True(kingdom.Content.Dungeon("fair").Side && kingdom.Content.DungeonAfter("fair") == "meadow");
            DungeonProgress fair = kingdom.Progress(0, "fair");
            Assert.Equal((Error.Unreached, new DungeonId("meadow"), 3), (fair.Closed, fair.NeedsDungeon, fair.NeedsLevel));

            kingdom.Dispatch(FridayMs + HourMs, 0, "fair");
            kingdom.Settle(FridayMs + 2 * HourMs);
            fair = kingdom.Progress(0, "fair");
            Assert.Equal((Error.None, 2, 2, true), (fair.Closed, fair.Cleared, fair.StageCount, fair.Conquered));
        }

        public static void AWarriorEatsLevelsAndMovesOn()
        {
            Kingdom kingdom = InTheMeadow();
            Assert.True(!kingdom.TryProvision(FridayMs, 0, "bread", 501, out Error error) && error == Error.NotInBag);
            Assert.Refused(Error.NotFood, () => kingdom.Provision(FridayMs, 0, "pickle", 1));
            kingdom.Provision(FridayMs, 0, "bread", 400);
            kingdom.SetAdvance(FridayMs, 0, true);
            Assert.Equal("100 bread; 400 bread", $"{Listed(kingdom.Bag())}; {Listed(new[] { kingdom.Provisions(0) })}");

            Tally hour = kingdom.Settle(FridayMs + HourMs).Warriors[0];
            Snapshot warrior = kingdom.Snapshot(0);
            Assert.True(hour.Meals > 0 && hour.Xp > warrior.Xp && warrior.Advances);
            Assert.Equal((400 - hour.Meals, 1 + hour.Levels), (warrior.Meals, warrior.Level));
            Assert.Equal("meadow forest", string.Join(" ", kingdom.Content.Conquests(hour.Conquered, hour.Conquests)));

            MonsterKills[] bestiary = kingdom.Kills(0);
            Assert.Equal(hour.Kills, bestiary.Sum(line => line.Kills));
            Assert.True(bestiary.Length == 3 && bestiary.All(line => kingdom.KillsOf(0, line.Monster) == line.Kills));
        }

        public static void BoostsShowInSnapshotsAndReports()
        {
            Kingdom kingdom = InTheMeadow();
            kingdom.FeedFromHost(FridayMs, 0, "gem");
            kingdom.FeedFromHost(FridayMs, 0, "ticket");
            Snapshot warrior = kingdom.Snapshot(0);
            Assert.Equal((Effect.WarriorGold, 200, 300), (kingdom.Content.Item("gem").Effect, warrior.GoldBuff.Amount, warrior.XpBuff.Amount));
            Tally hour = kingdom.Settle(FridayMs + HourMs).Total;
            Assert.Equal((600_000L, 300_000L), (hour.GoldBuffMs, hour.XpBuffMs));
        }

        public static void AStrikeTakesAnAmount()
        {
            Kingdom kingdom = InTheMeadow();
            Assert.Equal<(long, long)>((0L, 23L), (kingdom.Strike(FridayMs, 0, 7).Total.Kills, kingdom.Snapshot(0).Quarry.HpLeft));
            Tally tap = kingdom.Strike(FridayMs, 0, Amount.Parse("1e45")).Total;
            Assert.Equal<(long, long, long)>((1L, 3L, 10L), (tap.Kills, tap.Gold, tap.Xp));
            kingdom.Recall(FridayMs, 0);
            Assert.True(!kingdom.TryStrike(FridayMs, 0, 7, out _, out Error error) && error == Error.NotFighting);
        }

        public static void AWallIsShownAndChallenged()
        {
            Kingdom kingdom = InTheMeadow();
            Assert.True(!kingdom.TryChallenge(FridayMs, 0, out Error error) && error == Error.NoWall);
            kingdom.SetModifiers(FridayMs, 0, new Modifiers(healthPercent: 1));
            kingdom.Settle(FridayMs + HourMs);
            Assert.Equal((new DungeonId("meadow"), 0), (kingdom.Snapshot(0).Wall.Dungeon, kingdom.Snapshot(0).Wall.Offset));
            kingdom.Challenge(FridayMs + HourMs, 0);
            Assert.Equal("", kingdom.Snapshot(0).Wall.Dungeon.ToString());
        }

        public static void GrantedXpGivesLevels()
        {
            Kingdom kingdom = InTheMeadow();
            kingdom.GrantXp(FridayMs, 0, 345);
            Snapshot warrior = kingdom.Snapshot(0);
            Assert.Equal((3, 5L, 1000L), (warrior.Level, warrior.Xp, warrior.XpToNext));
            Assert.Refused(Error.NoLevels, () => new Device().Started().Kingdom.GrantXp(FridayMs, 0, 1));
        }

        public static void ForecastsNameTheNextLevelAndTheLastMeal()
        {
            Kingdom kingdom = InTheMeadow();
            kingdom.Provision(FridayMs, 0, "bread", 5);
            Forecast next = kingdom.Forecast(0);
            Assert.Equal(FridayMs + kingdom.Content.Info.OfflineCapMs, next.CapAtMs);
            Assert.Equal((0, 1), (kingdom.Settle(next.LevelAtMs - 1).Total.Levels, kingdom.Settle(next.LevelAtMs).Total.Levels));
            kingdom.Settle(next.LastMealAtMs - 1);
            Assert.Equal((1, 0), (kingdom.Settle(next.LastMealAtMs).Total.Meals, kingdom.Snapshot(0).Meals));
        }

        public static void ItemizedCallsSizeTheirOwnLists()
        {
            Kingdom skipped = InTheMeadow(), waited = InTheMeadow();
            string offer = Listed(skipped.ForecastSkipItemized(0, 24 * HourMs, out Tally offered));
            Assert.Equal(offered.Gold, skipped.ForecastSkip(0, 24 * HourMs).Gold);
            Assert.Equal((offered.Gold, offer), (skipped.Skip(FridayMs, 24 * HourMs).Total.Gold, Listed(skipped.Sack(0))));

            string forecast = Listed(waited.ForecastYieldItemized(0, "meadow", 24 * HourMs, out Tally expected));
            Assert.Equal(forecast, Listed(waited.SettleItemized(FridayMs + 24 * HourMs, out Report report)));
            Assert.True(report.Total.Gold == expected.Gold && expected.Gold > offered.Gold, "only waiting reaches the event");
        }

        public static void ModifiersThatAreLeftOutAre100()
        {
            Kingdom kingdom = InTheMeadow();
            string Rates(Modifiers given)
            {
                kingdom.SetModifiers(FridayMs, 0, given);
                Modifiers read = kingdom.Snapshot(0).Modifiers;
                return $"{read.GoldPercent} {read.XpPercent} {read.DropsPercent} {read.DamagePercent}";
            }
            var four = new Modifiers(goldPercent: 120);
            Assert.Equal((100, 100, 100), (four.XpPercent, four.DropsPercent, four.DamagePercent));
            foreach (Modifiers some in new[] { four, new Modifiers { GoldPercent = 120 } })
            {
                Assert.Equal("110 200 300 40", Rates(new Modifiers(100, 100, 110, 100, 200, 300, 40)));
                Assert.Equal("120 100 100 100", Rates(some));
            }
        }
    }
}
