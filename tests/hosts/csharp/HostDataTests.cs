using System;
using System.Linq;
using static Sortie.Tests.Device;
using static Sortie.Tests.Games;

namespace Sortie.Tests
{
    /// <summary>That host data, the bench and the checks of a save reach their exports. The rules are tested in Rust.</summary>
    internal static class HostDataTests
    {
        public static void HostDataTravelsInTheSave()
        {
            Kingdom kingdom = InTheMeadow();
            byte[] most = Enumerable.Range(0, 1 << 20).Select(at => (byte)(at % 251)).ToArray();
            byte[] save = kingdom.SaveWith(most);
            Assert.Same(most, Saves.HostData(save));
            Assert.Equal((most.Length, 0), (SaveInfo.Read(save).HostDataSize, Saves.HostData(kingdom.SaveWith(default)).Length));
            Assert.Refused(Error.HostDataTooLarge, () => kingdom.SaveWith(new byte[most.Length + 1]));
            Assert.Refused(Error.NotASave, () => Saves.HostData(new byte[64]));
            Assert.True(!kingdom.IsNew() && new Kingdom(Small(), seed: 1).IsNew());
        }

        public static void AKingdomCarriesHostDataThroughAPlainLoadAndSave()
        {
            byte[] bought = { 1, 2 }, buffer = new byte[4096];
            var server = new Kingdom(Small(), seed: 0);
            server.Load(InTheMeadow().SaveWith(bought));
            server.Settle(FridayMs + HourMs);
            Assert.Same(bought, Saves.HostData(server.Save()));
            Assert.Same(bought, Saves.HostData(buffer.AsSpan(0, server.Save(buffer))));
            server.SaveWith(new byte[] { 3 });
            Assert.Same(new byte[] { 3 }, Saves.HostData(server.Save()));
            server.Reset(seed: 1);
            Assert.Equal(0, Saves.HostData(server.Save()).Length);
        }

        public static void TwoSavesAreCompared()
        {
            Kingdom kingdom = InTheMeadow();
            byte[] early = kingdom.Save();
            kingdom.Settle(FridayMs + HourMs);
            byte[] late = kingdom.Save();
            Assert.Equal((SaveChoice.TakeOther, SaveChoice.KeepLocal), (Saves.Compare(early, late), Saves.Compare(late, early)));
            Assert.Equal(SaveChoice.AskPlayer, Saves.Compare(early, kingdom.SaveWith(new byte[1])));
            Assert.Refused(Error.NotASave, () => Saves.Compare(early, new byte[64]));
        }

        public static void TheWrongContentIsToldBeforeALoad()
        {
            Kingdom kingdom = InTheMeadow();
            kingdom.Settle(FridayMs + HourMs);
            Small().SaveCheck(kingdom.Save());
            Assert.Refused(Error.SaveWouldLoseProgress, () => Full().SaveCheck(kingdom.Save()));
        }

        public static void TheConquestsOfAReportThatEndsInASideDungeonNameNoNeighbour() =>
            Assert.Equal("fair", string.Join(" ", KeepingHost.Pack("today").Conquests("fair", 2)));

        public static void AnOlderPackDoesNotLowerABenchedWarriorUnasked()
        {
            var (today, older) = (new Kingdom(KeepingHost.Pack("today"), seed: 1), new Kingdom(KeepingHost.Pack("older"), seed: 1));
            today.Recruit(0, 0, new Recruit(level: 90));
            byte[] benched = today.Bench(0, 0);
            Assert.Refused(Error.SaveWouldLoseProgress, () => older.Unbench(0, 0, benched));
            older.UnbenchAcceptingLoss(0, 0, benched);
            Assert.Equal(60, older.Snapshot(0).Level);
            today.Unbench(0, 0, older.Bench(0, 0));
            Assert.Equal(90, today.Snapshot(0).Level);
        }

        public static void AWarriorComesBackFromTheBench()
        {
            const long nowMs = FridayMs + HourMs;
            Kingdom kingdom = InTheMeadow();
            Assert.Refused(Error.SackNotEmpty, () => kingdom.Bench(nowMs, 0));
            kingdom.Collect(nowMs, 0);
            Snapshot before = kingdom.Snapshot(0);
            Assert.Refused(Error.ShortBuffer, () => kingdom.Bench(nowMs, 0, Span<byte>.Empty));

            byte[] benched = kingdom.Bench(nowMs, 0);
            Assert.True(!kingdom.TrySnapshot(0, out _) && kingdom.Content.BenchAdjustments(3, benched).Length == 0);
            Assert.True(Full().BenchAdjustments(3, benched).Any(change => change.Slot == 3));
            kingdom.Unbench(nowMs, 3, benched);
            Snapshot after = kingdom.Snapshot(3);
            Assert.Equal((before.Level, before.Xp, before.Kills), (after.Level, after.Xp, after.Kills));
        }
    }
}
