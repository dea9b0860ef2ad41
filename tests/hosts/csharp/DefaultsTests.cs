using System.IO;
using static Sortie.Tests.Device;
using static Sortie.Tests.Games;

namespace Sortie.Tests
{
    /// <summary>That a host which changes no setting loses nothing.</summary>
    internal static class DefaultsTests
    {
        private const long Ceiling = (1L << 53) - 1;

        public static void NoFallEndsAnAbsence()
        {
            Tally away = Fighting(Content.Builtin(), "meadow").Settle(14 * 24 * HourMs).Total;
            Assert.True(away.Falls > 40);
            Assert.Equal(14 * 24 * HourMs, away.FoughtMs + away.DownMs);
        }

        public static void EveryPercentOfGoldPays()
        {
            Kingdom kingdom = Fighting(Pack("today"), "field");
            kingdom.SetModifiers(0, 0, new Modifiers(goldPercent: 119));
            Tally hour = kingdom.Settle(HourMs).Total;
            Assert.True(hour.Gold > hour.Kills);
            Assert.Equal<long>(hour.Kills * 119 / 100, hour.Gold);
        }

        public static void APoolFollowsTheDropsModifier()
        {
            Kingdom kingdom = Fighting(Content.Builtin(), "meadow");
            kingdom.SetModifiers(0, 0, new Modifiers(dropsPercent: 300));
            Tally hour = kingdom.Settle(HourMs).Total;
            Assert.True(hour.Kills > 0);
            Assert.Equal(3 * hour.Kills, hour.Drops);
        }

        public static void AWeakerBuffAddsItsWorthToAStrongerOne()
        {
            Kingdom kingdom = Fighting(Pack("supper"), "field");
            kingdom.FeedFromHost(0, 0, "pepper");
            kingdom.FeedFromHost(0, 0, "stew");
            Buff buff = kingdom.Snapshot(0).AtkBuff;
            Assert.Equal((200, 10 * HourMs + HourMs / 4), (buff.Amount, buff.EndsAtMs));
        }

        public static void AnEventPaysASkipOnlyUntilItsEnd()
        {
            long endMs = Small().Events()[0].EndMs;
            long GoldOfAWeek(long fromMs) => Fighting(Small(), "meadow", fromMs).Skip(fromMs, 7 * 24 * HourMs).Total.Gold;
            Assert.Equal(GoldOfAWeek(endMs), GoldOfAWeek(endMs - 1000));
            Assert.True(GoldOfAWeek(endMs - HourMs) > GoldOfAWeek(endMs));
        }

        public static void MealsAreNotLostToAFullBag()
        {
            Kingdom kingdom = InTheMeadow();
            kingdom.Provision(FridayMs, 0, "bread", 500);
            kingdom.Grant(0, new[] { new ItemStack("bread", Ceiling) });
            Assert.Refused(Error.BagFull, () => kingdom.Dismiss(FridayMs, 0));
            Assert.Equal(500, kingdom.Snapshot(0).Meals);
        }

        public static void KillsReturnWithTheirMonster()
        {
            Kingdom kingdom = Fighting(Pack("today"), "field");
            long kills = kingdom.Settle(HourMs).Total.Kills;
            kingdom.Load(Pack("rollback"), kingdom.Save());
            kingdom.Load(Pack("today"), kingdom.Save());
            Assert.Equal((3396L, 3396L), (kills, kingdom.KillsOf(0, "rat")));
        }

        private static Content Pack(string name) => Content.Open(File.ReadAllBytes($"{KeepingHost.Folder}/{name}.pack"));

        private static Kingdom Fighting(Content content, string dungeon, long nowMs = 0)
        {
            var kingdom = new Kingdom(content, seed: 7);
            kingdom.Recruit(nowMs, 0, new Recruit(level: 1));
            kingdom.Dispatch(nowMs, 0, dungeon);
            return kingdom;
        }
    }
}
