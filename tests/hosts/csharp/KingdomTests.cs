using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>That each call reaches the right export with the right arguments. The rules are tested in Rust.</summary>
    internal static class KingdomTests
    {
        public static void ContentIsListedAndLookedUp()
        {
            Content content = Content.Open(File.ReadAllBytes("core/src/content/builtin.pack"));
            Assert.Equal(Content.Builtin().Info.Fingerprint, content.Info.Fingerprint);
            Assert.Equal(content.DungeonAt(1).Name, content.Dungeon("forest").Name);
            Assert.Equal<DungeonId>("forest", content.Stage(content.Dungeon("forest").FirstStage).Dungeon);
            Monster monster = content.MonsterAt(2);
            Assert.Equal(monster.Name, content.Monster(monster.Id).Name);
            Assert.Equal(monster.Loot[monster.LootCount - 1], content.Item(monster.Loot[monster.LootCount - 1]).Id);
            Assert.Equal(content.ItemAt(3).Name, content.Item(content.ItemAt(3).Id).Name);
            Assert.Equal(Effect.Heal, content.Item("bone_broth").Effect);
            Assert.True(Enumerable.Range(0, content.Info.ElementCount).Any(index => content.AffinityPercent("fire", content.ElementAt(index)) != 100));
            Assert.Refused(Error.NotAPack, () => Content.Open(new byte[64]));
        }

        public static void IdsAreValues()
        {
            var names = new Dictionary<ItemId, int> { ["뼈_국"] = 1, ["bone"] = 2 };
            Assert.True(names["뼈_국"] == 1 && !names.ContainsKey("bone_broth") && new ItemId(null).IsEmpty);
            Assert.Equal("뼈_국", new ItemId("뼈_국").ToString());
            Assert.Contains("39 bytes", Assert.Throws<ArgumentException>(() => new ItemId(new string('x', 40))).Message);
            Assert.Throws<ArgumentException>(() => new ItemId("bone\0broth"));
            Assert.Throws<ArgumentException>(() => new ItemId("\ud800"));
        }

        public static void BadInputNamesItsCauseAndChangesNothing()
        {
            Kingdom kingdom = AfterAnHour();
            byte[] before = kingdom.Save();
            Assert.Contains("\"medow\"", Assert.Refused(Error.UnknownDungeon, () => kingdom.Dispatch(HourMs, 0, "medow")));
            Assert.Contains("slot_taken: That slot", Assert.Refused(Error.SlotTaken, () => kingdom.Recruit(HourMs, 0, new Recruit(1))));
            Assert.Contains($"room for {kingdom.Sack(0).Length}", Assert.Refused(Error.ShortBuffer, () => kingdom.Sack(0, Span<ItemStack>.Empty)));
            Assert.Refused(Error.OutOfRange, () => kingdom.Settle(-1));
            Assert.Refused(Error.OutOfRange, () => kingdom.Grant(-1));
            Assert.Refused(Error.OutOfRange, () => kingdom.TrySnapshot(-1, out _));
            Assert.Refused(Error.NotEnough, () => kingdom.Spend(1));
            Assert.Refused(Error.NotASave, () => kingdom.Load(new byte[64]));
            Assert.Throws<ArgumentOutOfRangeException>(() => new Recruit(level: -1));
            Assert.Throws<ArgumentOutOfRangeException>(() => kingdom.Peek().Report.Warriors[Constants.Warriors].ToString());
            Assert.True(!kingdom.TryDismiss(HourMs, 0, out Error error) && error == Error.SackNotEmpty);
            Assert.True(!kingdom.TryForecastYield(0, "abyss", HourMs, out _, out error) && error == Error.Unreached);
            Assert.Same(before, kingdom.Save());
        }

        public static void LootMovesFromSackToReceiptToBag()
        {
            Kingdom kingdom = AfterAnHour();
            string loot = Listed(kingdom.Sack(0));
            Assert.Equal(loot, Listed(kingdom.PeekItems()));
            Receipt receipt = kingdom.Collect(HourMs, 0);
            Assert.True(receipt.Drops > 0 && receipt.Tag == ulong.MaxValue && !receipt.ForHost);
            Assert.Equal($"{loot} {loot}", $"{Listed(kingdom.ReceiptItems(receipt.Number))} {Listed(kingdom.Bag())}");
            Assert.Equal(Constants.NoSlot, kingdom.Bag()[0].Slot);
            kingdom.Spend(receipt.Gold, kingdom.Bag());

            Receipt handed = kingdom.CollectForHost(2 * HourMs, 0);
            Assert.True(handed.ForHost && kingdom.LastReceipt(0).Number == handed.Number && kingdom.Summary().Gold == 0);
            kingdom.FeedFromHost(2 * HourMs, 0, "boar_stew");
            Assert.True(kingdom.Ledger().HostFoods == 1 && kingdom.Bag().Length == 0 && kingdom.KeptItems().Length == 0);
            kingdom.Dismiss(2 * HourMs, 0);
            Assert.True(!kingdom.TrySnapshot(0, out _));
        }

        public static void AForecastIsWhatASettlementThenReports()
        {
            Kingdom kingdom = AfterAnHour();
            kingdom.Recruit(HourMs, 1, new Recruit(level: 2));
            Assert.Equal(Constants.Never, kingdom.Forecast(1).KillAtMs);
            var stacks = new ItemStack[Constants.Warriors * kingdom.Content.Info.ItemCount];
            int count = kingdom.ForecastYieldItemized(1, "meadow", HourMs, out Tally tally, stacks);
            string forecast = Listed(stacks.Take(count).ToArray());
            Assert.Equal(tally.Gold, kingdom.ForecastYield(1, "meadow", HourMs).Gold);

            kingdom.Dispatch(HourMs, 1, "meadow");
            Assert.True(kingdom.SettleWarrior(2 * HourMs, 0).Warriors[1].Kills == 0);
            count = kingdom.SettleItemized(2 * HourMs, out Report report, stacks);
            Assert.Equal($"{tally.Gold} {forecast}", $"{report.Warriors[1].Gold} {Listed(stacks.Take(count).ToArray())}");
            Assert.True(kingdom.WarriorHistory(1).All(line => line.Slot == 1) && kingdom.History().Length > kingdom.WarriorHistory(1).Length);
        }

        public static void LevelsWaiversAndTheClockCanBeChanged()
        {
            Kingdom kingdom = AfterAnHour();
            kingdom.SetLevel(HourMs, 0, 9);
            kingdom.Waive(HourMs, "mine");
            kingdom.RebaseClock(500);
            Assert.True(kingdom.Snapshot(0).Level == 9 && kingdom.IsWaived("mine") && !kingdom.IsWaived("forest") && kingdom.Summary().ClockMs == 500);
        }

        public static void ALoadUnderOtherContentListsWhatChanged()
        {
            Kingdom kingdom = AfterAnHour();
            long broths = kingdom.Sack(0).First(stack => stack.Item == "bone_broth").Count;
            Content update = Content.Open(File.ReadAllBytes(Environment.GetEnvironmentVariable("PACK_WITHOUT_BROTH")!));
            var device = new Device { Files = { [Save] = kingdom.Save() } };
            Adjustment kept = new Session(update, device).Load().Adjustments.First(change => change.Kind == AdjustmentKind.ItemKept);
            Assert.Equal("bone_broth", kept.Id);
            Assert.True(kingdom.Load(update, kingdom.Save()) > 0 && kingdom.Content == update);
            Assert.Contains($"{broths} bone_broth", Listed(kingdom.KeptItems()));
        }

        private static Kingdom AfterAnHour()
        {
            var kingdom = new Kingdom(Content.Builtin(), seed: 7);
            kingdom.Recruit(0, 0, new Recruit(level: 1, tag: ulong.MaxValue));
            kingdom.Dispatch(0, 0, "meadow");
            kingdom.Settle(HourMs);
            return kingdom;
        }

        private static string Listed(ItemStack[] stacks) => string.Join(", ", Array.ConvertAll(stacks, stack => $"{stack.Count} {stack.Item}"));
    }
}
