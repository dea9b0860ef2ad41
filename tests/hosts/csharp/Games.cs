using System;
using System.IO;
using System.Linq;

namespace Sortie.Tests
{
    /// <summary>Content with growth and drop tables.</summary>
    internal static class Games
    {
        /// <summary>08:00 on the Friday before the small game's weekend event.</summary>
        internal const long FridayMs = 1_800_000_000_000;

        /// <summary>The tables of tests/hosts/small-game.</summary>
        internal static Content Small() => Content.Open(File.ReadAllBytes("tests/golden/small-game.pack"));

        /// <summary>The tables of tests/hosts/endless-game, with a warrior who has begun to climb.</summary>
        internal static Kingdom InTheTower(ulong seed = 7)
        {
            var kingdom = new Kingdom(Content.Open(File.ReadAllBytes("tests/golden/endless-game.pack")), seed);
            kingdom.Recruit(FridayMs, 0, new Recruit(level: 1));
            kingdom.SetAdvance(FridayMs, 0, true);
            kingdom.Dispatch(FridayMs, 0, "tower");
            return kingdom;
        }

        /// <summary>The game of tests/src/full_game.rs, which is at every limit.</summary>
        internal static Content Full() => Content.Open(File.ReadAllBytes(Environment.GetEnvironmentVariable("FULL_GAME_PACK")!));

        /// <summary>The small game, with 500 loaves in the bag and a new warrior in the meadow.</summary>
        internal static Kingdom InTheMeadow()
        {
            var kingdom = new Kingdom(Small(), seed: 7);
            kingdom.Grant(0, new[] { new ItemStack("bread", 500) });
            kingdom.Recruit(FridayMs, 0, new Recruit(level: 1));
            kingdom.Dispatch(FridayMs, 0, "meadow");
            return kingdom;
        }

        internal static string Listed(ItemStack[] stacks) =>
            string.Join(", ", stacks.Select(stack => $"{stack.Count} {stack.Item}").OrderBy(line => line, StringComparer.Ordinal));
    }
}
