using System;

namespace Sortie.Tests
{
    internal static class GarbageTests
    {
        public static void TheMeterSeesAnAllocation() => Assert.True(BytesOver10000(() => GC.KeepAlive(new object())) >= 10_000);

        public static void PollingAndReadingAllocateNothing()
        {
            var device = new Device();
            Session session = device.Started();
            session.AutosaveIntervalMs = 0;
            Kingdom kingdom = session.Kingdom;
            var (view, stacks, lines) = (new BattleView(), new ItemStack[kingdom.Content.Info.ItemCount], new HistoryLine[Constants.HistoryLines]);
            long polls = 0, kills = 0, falls = 0, read = 0;
            session.Killed += (_, count) => kills += count;
            session.Fell += _ => falls++;
            view.Hit += damage => read += damage;
            session.Polled += report =>
            {
                polls++;
                Snapshot warrior = kingdom.Snapshot(0);
                view.Observe(warrior);
                view.Animate(0.25);
                Assert.True(warrior.Quarry.Dungeon == "meadow");
                read += report.Warriors[0].Gold + kingdom.Summary().Gold + kingdom.Forecast(0).KillAtMs % 2;
                read += kingdom.Sack(0, stacks) + kingdom.History(lines) + kingdom.Content.Monster(warrior.Quarry.Monster).LootCount;
            };
            // An event's handlers are listed when it is first raised.
            device.Play(session, 200_000);
            Assert.Equal(0, BytesOver10000(() => device.Play(session, 250)));
            Assert.True(polls > 10_000 && kills > 0 && falls > 0 && read > 0);
        }

        public static void AnItemizedSettlementWithNoDropAllocatesNothing()
        {
            Kingdom kingdom = Games.InTheMeadow();
            long nowMs = Games.FridayMs + Device.HourMs;
            ItemStack[] loot = kingdom.SettleItemized(nowMs, out _);
            string listed = Games.Listed(loot);
            Assert.Equal(0, BytesOver10000(() => Assert.True(kingdom.SettleItemized(nowMs, out _).Length == 0)));
            Assert.True(loot.Length > 0 && kingdom.SettleItemized(nowMs + Device.HourMs, out _).Length > 0);
            Assert.Equal(listed, Games.Listed(loot));
        }

        public static void ChecksVolleysAndSelfCareAllocateNothingInAFrame()
        {
            Check check = Check.Parse("check cha 10 -> :gift");
            ulong generator = 1;
            var setup = new VolleySetup(id: 1, radiusM: 2, bounces: 2, hitCapacity: 4);
            var (volley, due, hits) = (new Volley(setup), new Explosion[Constants.VolleyMaxExplosions], new ulong[1]);
            Enemy[] enemies = { new Enemy(5, new Point(6, 0)) };
            var (care, player) = (new SelfCare(), new Bystander());
            Assert.Equal(0, BytesOver10000(() =>
            {
                Assert.True(check.Chance(3).Percent > 0 && check.Roll(3, ref generator).Total > 3);
                volley.Reset(setup);
                volley.Throw(new Bomb(new Point(0, 0), new Point(6, 0), startS: 0));
                Assert.True(volley.Poll(9, due) == 3 && volley.Strike(due[0], enemies, hits) == 1 && volley.Place(0, 0.1).Progress > 0);
                care.Run(player);
            }));
        }

        internal static long BytesOver10000(Action frame)
        {
            frame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int count = 0; count < 10_000; count++) frame();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
