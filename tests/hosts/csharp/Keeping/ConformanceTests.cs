using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Sortie.Tests
{
    internal static class ConformanceTests
    {
        public static void EveryCaseRaisesItsEventsAndLeavesItsFiles()
        {
            string[] lines = File.ReadAllLines($"{KeepingHost.Folder}/cases.txt");
            var wrong = new List<string>();
            KeepingHost? host = null;
            int steps = 0;
            for (int at = 0; at < lines.Length; at++)
            {
                string[] sides = lines[at].Split("=>").Select(side => side.Trim()).Append("").ToArray();
                (string step, string expected) = (sides[0], sides[1]);
                if (step.StartsWith("case ", StringComparison.Ordinal)) host = new KeepingHost();
                else if (step == "only renaming") host = null;
                else if (host != null && step.Length > 0 && step[0] != '#' && step != "only plain")
                {
                    string actual = step.StartsWith("simulate ", StringComparison.Ordinal) ? Simulate(step.Split(' ')) : host.Run(step);
                    if (actual != expected) wrong.Add($"cases.txt:{at + 1}: {step} => {actual}");
                    steps++;
                }
            }
            Assert.True(steps > 0 && wrong.Count == 0, string.Join("\n", wrong));
        }

        public static void TheSimulationCatchesAStorageThatLosesCopies() =>
            Assert.Contains("lost: ", new Simulation(seed: 1, lives: 100, losesCopies: true).Loss);

        public static void APurchaseAndItsGoldSurviveACrashAtEveryCallAsBothOrNeither()
        {
            var outcomes = new List<string>();
            foreach (string fault in new[] { "crash", "torn", "full" })
            {
                string events = "";
                for (int call = 1; events != "saved"; call++)
                {
                    var host = new KeepingHost();
                    foreach (string step in new[] { "start", "buy 5", "save", "buy 7", $"fault {fault} {call}" }) host.Run(step);
                    events = host.Run("save");
                    host.Run("fault none");
                    host.Run("start");
                    outcomes.Add($"{events} {host.Run("game")}");
                }
            }
            Assert.Equal("failed:storage_failed gold=5 level=1 data=+5, saved gold=12 level=1 data=+5+7", string.Join(", ", outcomes.Distinct()));
        }

        private static string Simulate(string[] words)
        {
            var simulation = new Simulation(int.Parse(words[1]), int.Parse(words[2]));
            return simulation.Loss ?? $"{simulation.Hash:x8}";
        }
    }
}
