using System;
using System.Threading;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the cases cannot say for both engines: exceptions, messages and real time.</summary>
    internal static class HostFailureTests
    {
        public static void AHandlerThatThrowsLosesNoOtherHandlerEventOrSave()
        {
            var host = new KeepingHost();
            foreach (string step in new[] { "start", "dispatch 0 field", "timers 1000 1000", "wait 1000" }) host.Run(step);
            string heard = "";
            host.Session.Killed += (_, _) => throw new HostBug();
            host.Session.Killed += (_, _) => heard += "killed";
            host.Session.Conquered += (_, dungeon) => heard += $" {dungeon}";
            host.Session.Polled += _ => heard += " polled";
            host.Session.Saved += () => heard += " saved";
            Assert.Throws<HostBug>(host.Session.Update);
            Assert.Equal("killed field polled saved", heard);
        }

        public static void ALoadedHandlerThatThrowsLeavesTheGameSavedAndRunning()
        {
            var device = new Device();
            Session session = device.Session();
            session.Loaded += _ => throw new HostBug();
            Assert.Throws<HostBug>(session.Start);
            Assert.True(session.IsRunning && SaveInfo.Read(device.Files[Save]).Warriors == 1);
        }

        public static void AClockThatThrowsStopsNoSave()
        {
            var device = new Device();
            Session session = device.Started();
            session.Clock = new BrokenClock();
            session.Kingdom.Grant(1);
            Assert.True(session.Save());
            Assert.Throws<HostBug>(session.Update);
            session.Kingdom.Grant(1);
            session.AutosaveIntervalMs = 1;
            Thread.Sleep(30);
            session.Update();
            Assert.Equal<long>(2L, SaveInfo.Read(device.Files[Save]).Gold);
        }

        public static void AClockThatStandsStillStopsNoPoll()
        {
            Session session = new Device().Started();
            int polls = 0;
            session.Polled += _ => polls++;
            session.PollIntervalMs = 1;
            Thread.Sleep(30);
            session.Update();
            Assert.Equal(1, polls);
        }

        public static void HostDataThatCannotBeGivenFailsTheSave()
        {
            var device = new Device();
            Session session = device.Started();
            session.HostData = new byte[1 << 20];
            session.Save();
            byte[] stored = device.Files[Save];
            session.Kingdom.Grant(1);
            session.HostData = new byte[(1 << 20) + 1];
            Assert.Equal(Error.HostDataTooLarge, Assert.Throws<SaveException>(() => session.Save()).Error);
            session.HostData = new byte[1];
            session.Saving += () => throw new HostBug();
            Assert.True(Assert.Throws<SaveException>(() => session.Save()).InnerException is HostBug);
            Assert.Same(stored, device.Files[Save]);
        }

        public static void HostDataIsCarriedAlongWithoutAHandler()
        {
            var device = new Device();
            Session first = device.Started();
            first.HostData = new byte[] { 7 };
            first.Saving += () => Assert.True(!first.Save(), "a save began inside a save");
            first.Save();
            device.Play(device.Started(), 30_000);
            Assert.Same(new byte[] { 7 }, Saves.HostData(device.Files[Save]));
        }

        public static void AGameWhoseDataTheHostCannotReadIsNotTakenUp()
        {
            var host = new KeepingHost();
            foreach (string step in new[] { "start", "export cloud", "buy 5" }) host.Run(step);
            host.Session.HostDataLoaded += data => Assert.True(data.Length > 0);
            Assert.Throws<InvalidOperationException>(() => host.Run("import cloud"));
            Assert.Equal("gold=5 level=1 data=+5", host.Run("game"));
            Assert.Equal("data:+5 started:old polled", host.Run("start"));

            host.Run("open");
            host.Session.HostDataLoaded += _ => throw new HostBug();
            Assert.Throws<HostBug>(host.Session.Start);
            Assert.True(!host.Session.IsLoaded && !host.Session.Save());
        }

        public static void StartingOverIsUndoneIfTheNewGameCannotBeSetUp()
        {
            var device = new Device();
            Session session = device.Started(level: 9);
            session.NewGame += () => throw new HostBug();
            Assert.Throws<HostBug>(() => session.StartOver());
            Assert.Equal((9, 9), (session.Kingdom.Snapshot(0).Level, SaveInfo.Read(device.Files[Save]).BestLevel));
        }

        public static void StartingOverTakesAnotherSeedUnlessOneIsFixed()
        {
            Session session = new Device().Started();
            session.StartOver();
            Assert.Equal(7UL, SaveInfo.Read(session.Export()).Seed);
            session.NewGameSeed = null;
            session.StartOver();
            Assert.True(SaveInfo.Read(session.Export()).Seed != 7);
        }

        public static void AnImportDoesNotStartASessionThatWaitsForTheTime()
        {
            Session session = new Device().Session();
            session.Import(new Device().Started().Export());
            Assert.True(session.IsLoaded && !session.IsRunning);
        }

        public static void BookkeepingDoesNotHideAChangeBeforeIt()
        {
            Session session = new Device().Started();
            byte[] before = session.Export();
            session.HostData = new byte[] { 1, 0 };
            session.SetBookkeeping(new byte[] { 1, 9 });
            Assert.Equal(SaveChoice.TakeOther, Saves.Compare(before, session.Export()));
        }

        public static void AHandlerThatStartsOverWithoutEndIsRefusedAndTheSessionGoesOn()
        {
            Session session = new Device().Started();
            Action<LoadResult> again = _ => session.StartOver();
            session.Loaded += again;
            Assert.Refused(Error.SessionTooDeep, () => session.StartOver());
            session.Loaded -= again;
            Assert.True(session.Save());
        }

        public static void TheWrongContentIsRefusedWithBothPacksNamed()
        {
            var host = new KeepingHost();
            foreach (string step in new[] { "setup 90", "start", "pack older", "open" }) host.Run(step);
            string message = Assert.Throws<SaveException>(host.Session.Start).Message;
            Assert.Contains($"saved under revision 2 (fingerprint {KeepingHost.Pack("today").Info.Fingerprint:x16})", message);
            Assert.Contains($"this is revision 1 (fingerprint {KeepingHost.Pack("older").Info.Fingerprint:x16})", message);
        }

        private sealed class HostBug : Exception { }

        private sealed class BrokenClock : IClock
        {
            public long NowMs => throw new HostBug();
        }
    }
}
