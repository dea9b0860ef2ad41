using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Sortie.Tests
{
    /// <summary>The calls of tests/tests/games/scenario.rs, and the fight of examples/c/self_care.c.</summary>
    internal static class ScenarioTests
    {
        private const ulong Seed = 0x5EED_0123_4567_89AB;
        private const long StartMs = 1_800_000_000_000, HourMs = Device.HourMs, LongGapMs = 5_000_000_007;

        public static void TheSharedScenarioPrintsTheGoldenTranscript()
        {
            var lines = new StringBuilder();
            Battle(lines);
            Checks(lines);
            Volley(lines);
            Assert.Golden("scenario.txt", lines.ToString());
        }

        public static void ItsGrowthPrintsTheGoldenTranscript()
        {
            var kingdom = new Kingdom(Games.Small(), Seed);
            kingdom.Grant(0, new[] { new ItemStack("bread", 9000), new ItemStack("pickle", 1) });
            (int Level, int Record, string Dungeon, int Meals, bool Advances)[] roster =
            {
                (1, 0, "meadow", 8000, true), (1, 0, "meadow", 0, true), (5, 3, "fair", 300, true), (2, 3, "forest", 700, false),
            };
            for (int slot = 0; slot < roster.Length; slot++)
            {
                kingdom.Recruit(StartMs, slot, new Recruit(roster[slot].Level, roster[slot].Record));
                kingdom.Provision(StartMs, slot, "bread", roster[slot].Meals);
                kingdom.SetAdvance(StartMs, slot, roster[slot].Advances);
                kingdom.Dispatch(StartMs, slot, roster[slot].Dungeon);
            }
            kingdom.SetModifiers(StartMs, 3, new Modifiers(100, 100, 105, 100, xpPercent: 33, dropsPercent: 137, damagePercent: 60));
            kingdom.GrantXp(StartMs, 3, 1234);
            kingdom.Feed(StartMs, 2, "pickle");

            Forecast next = kingdom.Forecast(0);
            var lines = new StringBuilder($"forecast {next.LevelAtMs} {next.LastMealAtMs}\n");
            Play(kingdom, lines, grows: true);
            foreach (ItemStack stack in kingdom.Bag()) lines.Append($"bag {stack.Item} {stack.Count}\n");
            Assert.Golden("scenario-growth.txt", $"{lines}digest {kingdom.Digest():x16}\n");
        }

        public static void ItsEndlessGamePrintsTheGoldenTranscript()
        {
            (Kingdom kingdom, var lines) = (Games.InTheTower(Seed), new StringBuilder());
            void Climber()
            {
                Snapshot he = kingdom.Snapshot(0);
                Quarry it = he.Quarry;
                lines.Append($"climber {it.Floor} {it.Offset} {he.Wall.Floor} {it.PauseLeftMs} {it.LimitLeftMs} {it.HpLeft} {he.Atk} {he.Health} {he.SackGold}\n");
            }
            void Climb(long toMs)
            {
                Tally it = kingdom.Settle(toMs).Total;
                lines.Append($"climb {it.Kills} {it.Falls} {it.Timeouts} {it.Floors} {it.Ranks} {it.Gold} {it.GoldSpent}\n");
                Climber();
            }

            kingdom.FeedFromHost(StartMs, 0, "advert");
            kingdom.Strike(StartMs + 600, 0, 7);
            Climber();

            long nowMs = StartMs + 60_000;
            Climb(nowMs);
            foreach (Offer it in kingdom.Offers(0, Constants.MostRanks)) lines.Append($"offer {it.Upgrade} {it.Ranks} {it.Price} {it.Atk}\n");
            Purchase bought = kingdom.Buy(nowMs, 0, "sword", Constants.MostRanks);
            Forecast next = kingdom.ForecastWithin(0, HourMs);
            lines.Append($"buy {bought.Ranks} {bought.Price} {next.FloorAtMs} {next.FallAtMs} {kingdom.ForecastGold(0, 1000, HourMs)}\n");

            kingdom.SetAutoBuyAll(nowMs, 0, true);
            foreach (long gapMs in new[] { HourMs / 10, 8 * HourMs, LongGapMs }) Climb(nowMs += gapMs);
            foreach (Ranks it in kingdom.PeekRanks()) lines.Append($"ranks {it.Upgrade} {it.Count}\n");

            SaveAndLoad(kingdom, lines);
            kingdom.Challenge(nowMs, 0);
            kingdom.Strike(nowMs + 600, 0, Amount.Parse("1e1000"));
            Climber();
            kingdom.SetFloor(nowMs + 600, 0, 700);
            Climb(nowMs += 2000);

            Assert.True(kingdom.TryPrestige(nowMs, 0, out Amount renown, out _));
            bought = kingdom.Buy(nowMs, 0, "relic", Constants.MostRanks);
            lines.Append($"prestige {renown} {bought.Ranks} {bought.Price}\n");
            Climb(nowMs + HourMs);
            Assert.Golden("scenario-endless.txt", $"{lines}digest {kingdom.Digest():x16}\n");
        }

        public static void TheFightPrintsTheGoldenTimelineAndIsLostWithoutTheLoop()
        {
            var timeline = new StringWriter();
            Assert.True(new SelfCareFight(timeline).Play(loopIsOn: true));
            Assert.Golden("self-care-timeline.txt", timeline.ToString());
            Assert.True(!new SelfCareFight(TextWriter.Null).Play(loopIsOn: false));
        }

        private static void Battle(StringBuilder lines)
        {
            var kingdom = new Kingdom(Content.Builtin(), Seed);
            string[] foods = { "bone_broth", "boar_stew", "pickled_poison_herb" };
            kingdom.Grant(0, Array.ConvertAll(foods, food => new ItemStack(food, 2)));
            (int Level, int Record, string Dungeon)[] roster = { (1, 0, "meadow"), (4, 0, "meadow"), (7, 138, "mine"), (60, 138, "forest") };
            for (int slot = 0; slot < roster.Length; slot++)
            {
                kingdom.Recruit(StartMs, slot, new Recruit(roster[slot].Level, roster[slot].Record, innateAtkMilli: 1500, tag: (ulong)(100 + slot)));
                kingdom.Dispatch(StartMs, slot, roster[slot].Dungeon);
            }
            kingdom.Equip(StartMs, 1, new Gear(12_750, "fire", 59));
            kingdom.SetModifiers(StartMs, 3, new Modifiers(150, 100_000, 250, 300));
            foreach (string food in foods) kingdom.Feed(StartMs + 60_000, 0, food);
            kingdom.Feed(StartMs + 60_000, 3, "pickled_poison_herb");
            Play(kingdom, lines, grows: false);
            lines.Append($"digest {kingdom.Digest():x16}\n");
        }

        /// <summary>A night, a long gap, a save, a load and the collection of four sacks.</summary>
        private static void Play(Kingdom kingdom, StringBuilder lines, bool grows)
        {
            const long endMs = StartMs + 8 * HourMs + LongGapMs;
            foreach (long nowMs in new[] { StartMs + 8 * HourMs, endMs })
            {
                Tally total = kingdom.Settle(nowMs).Total;
                lines.Append($"settle {total.Kills} {total.Falls} {total.Gold} {total.Drops}\n");
                if (grows) lines.Append($"growth {total.Xp} {total.Levels} {total.Meals} {total.Conquests}\n");
            }

            SaveAndLoad(kingdom, lines);
            for (int slot = 0; slot < 4; slot++)
            {
                Receipt receipt = kingdom.Collect(endMs + HourMs, slot);
                lines.Append($"collect {receipt.Number} {receipt.Gold} {receipt.Drops}\n");
            }
        }

        private static void SaveAndLoad(Kingdom kingdom, StringBuilder lines)
        {
            byte[] save = kingdom.Save();
            lines.Append($"save {string.Concat(save.Select(value => value.ToString("x2")))}\n");
            kingdom.Reset(0);
            kingdom.Load(save);
        }

        private static void Checks(StringBuilder lines)
        {
            ulong generator = 7;
            foreach (string line in new[] { "check cha 10 else=snub -> :gift", "check 힘 21 dice=4d6kh3+1 bonus=-2 -> :lift" })
            {
                Check check = Check.Parse(line);
                Chance chance = check.Chance(8);
                lines.Append($"check {chance.Ways}/{chance.Outcomes} {check.Roll(8, ref generator).Line()}\n");
            }
        }

        private static void Volley(StringBuilder lines)
        {
            var volley = new Volley(new VolleySetup(id: 9, radiusM: 1.5, bounces: 2, hitCapacity: 8));
            foreach ((double x, double z, double startS) in new[] { (6.0, 0.0, 0.0), (5.0, 2.25, 0.125), (4.5, -3.0, 0.25) })
            {
                volley.Throw(new Bomb(new Point(0, 0, 0), new Point(x, 0, z), startS));
            }
            var enemies = new Enemy[8];
            for (uint id = 0; id < enemies.Length; id++) enemies[id] = new Enemy(id, new Point(4 + id, 0, 0.5));
            foreach (Explosion explosion in volley.Explosions())
            {
                int struck = volley.Strike(explosion, enemies, new ulong[enemies.Length]);
                lines.Append($"explosion {Bits(explosion.TimeS)} {Bits(explosion.Position.X)} {Bits(explosion.Position.Z)} {struck}\n");
            }
        }

        private static string Bits(double value) => BitConverter.DoubleToInt64Bits(value).ToString("x16");
    }
}
