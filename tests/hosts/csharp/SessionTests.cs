using System;
using System.Collections.Generic;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    internal static class SessionTests
    {
        public static void NothingHappensUntilTheHostStartsIt()
        {
            var device = new Device();
            Session session = device.Session();
            device.Play(session, 60_000);
            Assert.True(!session.Save() && !session.IsLoaded && device.Files.Count == 0);
            Assert.Contains("Start", Assert.Throws<InvalidOperationException>(() => session.Kingdom.Digest()).Message);

            session.Load();
            long loadedMs = device.NowMs;
            device.Play(session, 60_000);
            Assert.Equal(loadedMs, session.Kingdom.Summary().ClockMs);
            Assert.Throws<InvalidOperationException>(() => session.Storage = new Device());
            session.Start();
            Assert.Equal(device.NowMs, session.Kingdom.Summary().ClockMs);
        }

        public static void ItPollsOnItsTimerUntilStopped()
        {
            var device = new Device();
            Session session = device.Started();
            int polls = 0;
            session.Polled += _ => polls++;
            Assert.Equal(250L, session.PollIntervalMs);
            // Long, so that it never passes in real time first.
            session.PollIntervalMs = 25_000;
            device.Play(session, 1_000_000, frameMs: 1_000);
            session.Stop();
            device.Play(session, 100_000);
            Assert.Equal(40, polls);
            Assert.Same(session.Kingdom.Save(), device.Files[Save]);
        }

        public static void AnIntervalOfZeroTurnsPollingOff()
        {
            var device = new Device();
            Session session = device.Started();
            int polls = 0;
            session.Polled += _ => polls++;
            session.PollIntervalMs = 0;
            device.Play(session, 1_000);
            session.Poll();
            Assert.Equal(1, polls);
        }

        public static void AClockSetBackIsStillPolledAndReported()
        {
            var device = new Device();
            Session session = device.Started();
            long behindMs = 0;
            session.Polled += report => behindMs = report.BehindMs;
            device.NowMs -= HourMs;
            session.Update();
            Assert.Equal(HourMs, behindMs);
        }

        public static void EventsCountEveryKillAndFallEvenThoseThatACommandSettled()
        {
            var device = new Device();
            Session session = device.Started();
            long kills = 0;
            string falls = "";
            session.Killed += (_, count) => kills += count;
            session.Fell += _ => falls += "F";
            session.Rose += _ => falls += "R";
            while (falls.Length < 4)
            {
                device.NowMs += 250;
                session.Kingdom.Collect(device.NowMs, 0);
                session.Update();
            }
            Snapshot warrior = session.Kingdom.Snapshot(0);
            Assert.True(kills > 0);
            Assert.Equal($"{warrior.Kills} 2 FRFR", $"{kills} {warrior.Falls} {falls}");
        }

        public static void AConquestAndEachSaveAreAnnouncedOnce()
        {
            var device = new Device();
            Session session = device.Started(level: 60);
            session.Kingdom.Dismiss(device.NowMs, 0);
            device.NowMs += HourMs;
            session.Kingdom.Recruit(device.NowMs, 1, new Recruit(level: 60));
            session.Kingdom.Skip(device.NowMs, HourMs);
            session.Update();
            session.Kingdom.Dispatch(device.NowMs, 1, "meadow");
            (string conquests, int saves) = ("", 0);
            session.Conquered += (slot, dungeon) => conquests += $"{slot} {dungeon}";
            session.Saved += () => saves++;
            device.Play(session, 600_000);
            Assert.Equal("1 meadow 20 True", $"{conquests} {saves} {session.HasWelcomeBack}");
        }

        public static void AnAbsenceIsOneSummaryWithoutTheTimeThatWasWatched()
        {
            var device = new Device();
            Session session = device.Started();
            List<Unseen> welcomes = Welcomes(session);
            device.Play(session, 600_000);
            Assert.Equal(0, welcomes.Count);

            long killsBefore = session.Kingdom.Snapshot(0).Kills;
            session.Killed += (_, _) => Assert.True(false, "an absence raised Killed");
            device.NowMs += 8 * HourMs;
            session.Update();
            Assert.Equal(1, welcomes.Count);
            Assert.Equal(8 * HourMs, welcomes[0].AwayMs);
            Assert.Equal(session.Kingdom.Snapshot(0).Kills - killsBefore, welcomes[0].Report.Total.Kills);
        }

        public static void NoPollPauseOrCrashSwallowsTheNight()
        {
            var device = new Device();
            device.Started().Save();
            device.NowMs += 8 * HourMs;

            foreach (bool savesBeforeTheCrash in new[] { false, true, true })
            {
                Session session = device.Session();
                List<Unseen> welcomes = Welcomes(session);
                session.Start();
                device.Play(session, 5_000);
                if (savesBeforeTheCrash) session.Save();
                Assert.True(welcomes.Count == 1 && welcomes[0].AwayMs >= 8 * HourMs && session.HasWelcomeBack);
            }

            Session last = device.Started();
            long gold = last.Kingdom.Peek().Report.Total.Gold;
            void Double(Unseen away) => last.Kingdom.Grant(away.Report.Total.Gold);
            Assert.True(last.AcknowledgeWelcome(Double) && !last.AcknowledgeWelcome(Double));
            Assert.Equal<long>(gold, SaveInfo.Read(device.Files[Save]).Gold);
            Assert.True(!device.Started().HasWelcomeBack, "the acknowledgement was not saved");
        }

        public static void AnAbsenceThatACommandSettledIsAnnouncedBeforeItCanBeAcknowledged()
        {
            var device = new Device();
            Session session = device.Started();
            List<Unseen> welcomes = Welcomes(session);
            session.Kingdom.Skip(device.NowMs, HourMs);
            session.Poll();
            device.NowMs += 2 * HourMs;
            session.Kingdom.Collect(device.NowMs, 0);
            Assert.True(!session.AcknowledgeWelcome());
            session.Update();
            Assert.Equal($"2 {HourMs} {3 * HourMs}", $"{welcomes.Count} {welcomes[0].AwayMs} {welcomes[1].AwayMs}");
            Assert.True(session.AcknowledgeWelcome());
        }

        public static void ANewGameThatIsHalfSetUpIsNotSaved()
        {
            var device = new Device();
            Session session = device.Session();
            session.NewGame += () => session.Kingdom.Dispatch(device.NowMs, 0, "nowhere");
            Assert.Refused(Error.UnknownDungeon, session.Start);
            Assert.True(!session.Save() && device.Files.Count == 0);
        }

        private static List<Unseen> Welcomes(Session session)
        {
            var welcomes = new List<Unseen>();
            session.WelcomedBack += welcomes.Add;
            return welcomes;
        }
    }
}
