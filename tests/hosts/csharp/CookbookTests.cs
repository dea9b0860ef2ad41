using System;
using System.Collections.Generic;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What each recipe of tests/cookbook/Recipes.cs must achieve.</summary>
    internal static class CookbookTests
    {
        public static void AChestIsDeliveredOnceAndFinishedOnlyWhenSaved()
        {
            var (device, finished) = (new Device(), new List<string>());
            (Session session, Recipes recipes) = Open(device);
            session.SaveFailed += _ => { };
            device.Faulty = Save;
            recipes.DeliverAChest("first", finished.Add);
            device.Faulty = null;
            Assert.Equal<(int, long)>((0, 0L), (finished.Count, Open(device).Session.Kingdom.Summary().Gold));

            foreach (string order in new[] { "first", "second", "first", "second" }) Open(device).Recipes.DeliverAChest(order, finished.Add);
            Assert.Equal<(int, long)>((4, 10_000L), (finished.Count, Open(device).Session.Kingdom.Summary().Gold));
        }

        public static void ANightIsShownUntilItIsClosedOrDoubledOnce()
        {
            var (device, panels) = (new Device(), new List<string>());
            Open(device);
            device.NowMs += 8 * HourMs;
            Open(device, panels.Add).Session.Save();
            Open(device, panels.Add).Recipes.DoubleIt();
            (Session session, Recipes recipes) = Open(device, panels.Add);
            recipes.DoubleIt();
            Snapshot hero = session.Kingdom.Snapshot(0);
            string panel = $"{hero.SackGold} gold, {hero.Level - 1} levels";
            Assert.Equal($"{panel}; {panel}", string.Join("; ", panels));
            Assert.Equal((hero.SackGold, 500 + hero.SackItems), (session.Kingdom.Summary().Gold, session.Kingdom.Summary().BagItems));

            device.NowMs += HourMs;
            session.Poll();
            recipes.CloseThePanel();
            Assert.True(panels.Count == 3 && !Open(device).Session.HasWelcomeBack);
        }

        public static void AWarriorGrowsOvernightAndTheLastMealIsNotified()
        {
            var device = new Device();
            (Session session, Recipes recipes) = Open(device);
            session.Kingdom.GrantXp(device.NowMs, 0, 10);
            Assert.Equal(0.25, recipes.XpBar(0));
            Assert.True(!recipes.SendOffForTheNight(0, 501) && recipes.SendOffForTheNight(0, 500));

            device.NowMs = recipes.WhenToNotify() - 1;
            Assert.Equal(1, Open(device).Session.Kingdom.Snapshot(0).Meals);
            device.NowMs++;
            Snapshot hero = Open(device).Session.Kingdom.Snapshot(0);
            Assert.True(hero.Meals == 0 && hero.Level > 3 && hero.Quarry.Dungeon != "meadow");
        }

        public static void ACloudSaveLosesNoPurchaseAndThePlayerIsAskedOnce()
        {
            foreach (bool takesTheCloud in new[] { false, true })
            {
                var (phoneDevice, tabletDevice, asked) = (new Device(), new Device(), 0);
                (Session phone, Recipes onPhone) = Open(phoneDevice);
                tabletDevice.Files[Save] = phoneDevice.Files[Save];
                byte[] cloud = phone.Export();
                void Meet(Recipes device) => device.MeetTheCloudSave(cloud, save => cloud = save, () => asked++);
                onPhone.DeliverAChest("first", _ => { });
                Meet(onPhone);

                // The stale tablet has fought an hour longer.
                tabletDevice.NowMs += HourMs;
                (Session tablet, Recipes onTablet) = Open(tabletDevice);
                Meet(onTablet);
                Assert.Equal<(long, int)>((5000L, 0), (tablet.Kingdom.Summary().Gold, asked));

                onPhone.DeliverAChest("second", _ => { });
                Meet(onPhone);
                tablet.Kingdom.Grant(1);
                Meet(onTablet);
                onTablet.ThePlayerChose(cloud, takesTheCloud, save => cloud = save);
                Meet(onPhone);
                long gold = takesTheCloud ? 10_000 : 5001;
                Assert.Equal<(long, long, int)>((gold, gold, 1), (phone.Kingdom.Summary().Gold, tablet.Kingdom.Summary().Gold, asked));
            }
        }

        /// <summary>Starts the small game from what the device has stored, as after a crash.</summary>
        private static (Session Session, Recipes Recipes) Open(Device device, Action<string>? showPanel = null)
        {
            var session = new Session(Games.Small(), device) { Clock = device, NewGameSeed = 7 };
            var recipes = new Recipes(session);
            recipes.KeepOrdersInTheSave();
            if (showPanel != null) recipes.ShowWelcomes(showPanel);
            session.NewGame += () =>
            {
                session.Kingdom.Grant(0, new[] { new ItemStack("bread", 500) });
                session.Kingdom.Recruit(device.NowMs, 0, new Recruit(level: 1));
                session.Kingdom.Dispatch(device.NowMs, 0, "meadow");
            };
            session.Start();
            return (session, recipes);
        }
    }
}
