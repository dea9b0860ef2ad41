using System;
using static Sortie.Tests.Games;

namespace Sortie.Tests
{
    internal static class OutOfRangeTests
    {
        private const string AnyAmount = "but must be from 0 to 9007199254740991.";

        public static void TheMessageNamesTheArgumentAndItsRange()
        {
            Kingdom kingdom = InTheMeadow();
            Content content = kingdom.Content;
            Says("slot is 6, but must be from 0 to 5.", () => kingdom.Recall(FridayMs, 6));
            Says("slot is -1, but must be from 0 to 5.", () => kingdom.TrySnapshot(-1, out _));
            Says("slot is 7, but", () => kingdom.Sack(7));
            Says("slot is 8, but", () => kingdom.Kills(8, new MonsterKills[9]));
            Says("slot is 9, but", () => kingdom.ReturnToHub(FridayMs, 9));
            Says($"nowMs is -1, {AnyAmount}", () => kingdom.Settle(-1));
            Says($"spanMs is -2, {AnyAmount}", () => kingdom.Skip(FridayMs, -2));
            Says($"xp is -3, {AnyAmount}", () => kingdom.GrantXp(FridayMs, 0, -3));
            Says("gold is -4, but must be from 0 to 1e1000000.", () => kingdom.Spend(-4));
            Says($"stacks[1].Count is {long.MaxValue}, {AnyAmount}", () => kingdom.Grant(0, new[] { new ItemStack("ore", 1), new ItemStack("gem", long.MaxValue) }));
            Says("level is 11, but must be from 1 to 10.", () => kingdom.SetLevel(FridayMs, 0, 11));
            Says("recruit.Level is 0, but must be from 1 to 10.", () => kingdom.Recruit(FridayMs, 1, default));
            Says("recruit.Record is 11, but must be from 0 to 10.", () => kingdom.Recruit(FridayMs, 1, new Recruit(1, record: 11)));
            Says("gear.RecoveryPercent is 101, but must be from 0 to 100.", () => kingdom.Equip(FridayMs, 0, new Gear(0, recoveryPercent: 101)));
            Says("meals is 1000001, but must be from 0 to 1000000.", () => kingdom.Provision(FridayMs, 0, "bread", 1_000_001));
            Says("index is 8, but must be from 0 to 7.", () => content.ItemAt(8));
            Says("level is 0, but must be from 1 to 10.", () => content.Level(0));
            Says("level is 1, but the content has none.", () => Content.Builtin().Level(1));
        }

        public static void AZeroThatMeans100IsNotBlamed()
        {
            Kingdom kingdom = InTheMeadow();
            Says("modifiers.AtkPercent is 100001, but must be from 1 to 100000.", () => kingdom.SetModifiers(FridayMs, 0, new Modifiers(100_001)));
            Says("modifiers.DamagePercent is 1001, but must be from 1 to 1000.", () => kingdom.SetModifiers(FridayMs, 0, new Modifiers(1, 1, 1, 1, 0, 0, 1001)));
        }

        public static void ATryFormStillDoesNotThrow() =>
            Assert.True(!InTheMeadow().TryDispatch(FridayMs, 6, "meadow", out Error error) && error == Error.OutOfRange);

        public static void ANegativeFieldIsNamed() =>
            Assert.Contains("Record must not be negative.", Assert.Throws<ArgumentOutOfRangeException>(() => new Recruit(1, record: -1)).Message);

        private static void Says(string words, Action call) => Assert.Contains(words, Assert.Refused(Error.OutOfRange, call));
    }
}
