using System;
using System.Diagnostics;
using System.IO;
using Sortie;

/// <summary>Times what calls.c does, from the files that it left.</summary>
internal static class Calls
{
    private static void Main()
    {
        var kingdom = new Kingdom(Content.Open(File.ReadAllBytes("game.pack")), seed: 7);
        (byte[] evening, byte[] morning) = (File.ReadAllBytes("evening.save"), File.ReadAllBytes("morning.save"));
        UpgradeId upgrade = File.ReadAllText("upgrade.txt");
        void PrintTime(Func<Amount> call, byte[] from, int calls)
        {
            double least = double.MaxValue;
            for (int batch = 0; batch < 200; batch++)
            {
                kingdom.Load(from);
                var watch = Stopwatch.StartNew();
                for (int at = 0; at < calls; at++) call();
                least = Math.Min(least, watch.ElapsedTicks * 1e6 / Stopwatch.Frequency / calls);
            }
            Console.Write($" {least:F2} |");
        }
        Amount Dearest()
        {
            Amount dearest = 0;
            foreach (Offer offer in kingdom.Offers(0, 1)) dearest = Amount.Max(dearest, offer.Price);
            return dearest;
        }

        Console.Write("| C# on Mono |");
        PrintTime(Dearest, morning, 20);
        PrintTime(() => kingdom.Buy(0, 0, upgrade, 1).Price, morning, 20);
        PrintTime(() => kingdom.Strike(0, 0, 1).Total.Gold, morning, 20);
        PrintTime(() => kingdom.Snapshot(0).Quarry.HpLeft, morning, 20);
        PrintTime(() => kingdom.ForecastWithin(0, 3_600_000).KillAtMs, morning, 5);
        PrintTime(() => kingdom.Settle(8 * 3_600_000).Total.Gold, evening, 1);
        Console.WriteLine();
    }
}
