using System;
using System.Linq;
using static Sortie.Tests.Device;
using static Sortie.Tests.Spoil;

namespace Sortie.Tests
{
    internal static class SavingTests
    {
        public static void ItSavesByItselfAndKeepsTheSaveBeforeAsTheBackup()
        {
            var device = new Device();
            long startMs = device.NowMs;
            device.Play(device.Started(), 70_000);
            Assert.Equal(startMs + 60_000, SaveInfo.Read(device.Files[Save]).ClockMs);
            Assert.Equal(startMs + 30_000, SaveInfo.Read(device.Files[Backup]).ClockMs);
            Assert.Equal(LoadSource.Save, device.Session().Load().Source);
        }

        public static void ANewGameSurvivesACrashBeforeItsFirstAutosave()
        {
            var device = new Device();
            device.Started();
            device.NowMs += 8 * HourMs;
            Assert.Equal(8 * HourMs, device.Started().Kingdom.Peek().AwayMs);
        }

        public static void ARepeatedSaveLeavesTheBackupAlone()
        {
            var device = new Device();
            Session session = device.Started();
            session.Kingdom.Grant(1);
            Assert.True(session.Save() && session.Save());
            Assert.Equal<(long, long)>((1L, 0L), (SaveInfo.Read(device.Files[Save]).Gold, SaveInfo.Read(device.Files[Backup]).Gold));
        }

        public static void ADamagedSaveFallsBackToTheBackupAndIsKept()
        {
            Func<byte[], byte[]>[] damages = { Flipped, save => save.Take(40).ToArray(), _ => new byte[0], save => new byte[save.Length] };
            foreach (Func<byte[], byte[]> damage in damages)
            {
                Device device = Played();
                byte[] damaged = device.Files[Save] = damage(device.Files[Save]), backup = device.Files[Backup];
                device.Session().Load();
                Session session = device.Session();
                LoadResult result = session.Load();
                Assert.Equal(LoadSource.Backup, result.Source);
                Assert.Contains(Kept, result.Warning);
                Assert.Same(backup, session.Kingdom.Save());
                session.Save();
                Assert.Same(backup, device.Files[Save]);
                Assert.Same(damaged, device.Files[Kept]);
                Assert.Same(backup, device.Files[Backup]);
                Assert.Equal(3, device.Files.Count);
            }
        }

        public static void AMissingSaveFallsBackToTheBackup()
        {
            Device device = Played();
            device.Files.Remove(Save);
            Assert.Contains("missing", device.Session().Load().Warning);
        }

        public static void ASaveThatCannotBeUsedIsNeverOverwritten()
        {
            ExpectBlocked(Error.SaveTooNew, device => device.Files[Save] = Newer(device.Files[Save]));
            ExpectBlocked(Error.None, device => device.Unreadable = Save);
            ExpectBlocked(Error.SaveDamaged, device => (device.Files[Save], device.Files[Backup]) = (Flipped(device.Files[Save]), new byte[3]));
            ExpectBlocked(Error.SaveDamaged, device =>
            {
                device.Files[Save] = Flipped(device.Files[Save]);
                device.Files.Remove(Backup);
            });
        }

        public static void ATornWriteIsReportedAndLosesOnlyThatSave()
        {
            foreach (string torn in new[] { Save, Backup })
            {
                Device device = Played();
                byte[] last = device.Files[Save];
                Session session = device.Started();
                session.Kingdom.Grant(1);
                device.Faulty = torn;
                Assert.Contains("disk is full", Assert.Throws<SaveException>(() => session.Save()).Message);
                int failures = 0;
                session.SaveFailed += _ => failures++;
                device.Play(session, 45_000);
                Assert.Equal(1, failures);

                device.Faulty = null;
                Session next = device.Session();
                next.Load();
                Assert.Same(last, next.Kingdom.Save());
            }
        }

        public static void AnImportIsAllOrNothingAndKeepsTheOldGame()
        {
            Device device = Played();
            Session session = device.Started();
            byte[] local = device.Files[Save], cloud = new Device().Started(level: 9).Kingdom.Save();
            Assert.Refused(Error.SaveDamaged, () => session.Import(Flipped(cloud)));
            Assert.Equal(1, session.Kingdom.Snapshot(0).Level);
            session.Import(cloud);
            Assert.Equal(9, SaveInfo.Read(device.Files[Save]).BestLevel);
            Assert.Same(local, device.Files[Kept]);
        }

        private static void ExpectBlocked(Error error, Action<Device> spoil)
        {
            Device device = Played();
            spoil(device);
            byte[] stored = device.Files[Save];
            Session session = device.Session();
            Assert.Equal(error, Assert.Throws<SaveException>(session.Start).Error);
            device.Play(session, 60_000);
            session.Stop();
            Assert.Same(stored, device.Files[Save]);

            device.Unreadable = null;
            session.StartOver();
            Assert.Same(stored, device.Files[Kept]);
            Assert.Equal(0, SaveInfo.Read(device.Files[Save]).StagesCleared);
            Assert.Same(device.Files[Save], device.Files[Backup]);
        }

        private static Device Played()
        {
            var device = new Device();
            device.Play(device.Started(), 60_000);
            return device;
        }
    }
}
