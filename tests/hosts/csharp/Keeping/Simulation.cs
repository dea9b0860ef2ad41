using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Sortie.Tests
{
    /// <summary>Random lives of a game. keeping_simulation.gd is its twin, and draws the same steps.</summary>
    internal sealed class Simulation
    {
        private const int LivesOnADevice = 40, StepsTold = 30;

        private readonly bool _losesCopies;
        private readonly List<Progress> _owed = new List<Progress>();
        private readonly List<string> _story = new List<string>();
        private KeepingHost _host = new KeepingHost();
        private long _random;
        private int _purchases;
        private bool _hasExported;

        internal Simulation(int seed, int lives, bool losesCopies = false)
        {
            (_random, _losesCopies) = (seed, losesCopies);
            for (int life = 0; life < lives && Loss == null; life++) Live(life);
        }

        /// <summary>The first broken promise, after the steps that led to it.</summary>
        internal string? Loss { get; private set; }

        internal uint Hash { get; private set; }

        private string Story => string.Concat(_story.TakeLast(StepsTold));

        private int Draw(int below) => (int)((_random = _random * 48271 % int.MaxValue) % below);

        private string Pick(params string[] choices) => choices[Draw(choices.Length)];

        private void Live(int life)
        {
            if (life % LivesOnADevice == 0)
            {
                (_host, _hasExported) = (new KeepingHost(), false);
                _host.Storage.LosesCopies = _losesCopies;
                _owed.Clear();
                _story.Clear();
            }
            Do($"use {Pick("a", "a", "a", "b")}");
            Do($"pack {Pick("today", "today", "today", "today", "today", "older", "newer", "unrelated")}");
            Do($"accept_loss {Pick("off", "off", "on")}");
            Do($"setup {Pick("0", "60", "60")}");
            bool isAlive = Risk("start");
            for (int left = Draw(5); left > 0 && isAlive; left--) isAlive = Risk(Choose());
        }

        private string Choose()
        {
            int kind = Draw(_host.IsRunning ? 12 : 3);
            switch (kind)
            {
                case 0: return "start_over";
                case 1: return _hasExported ? "import cloud" : "start";
                case 2: return $"restore {1 + Draw(Constants.MaxKeptCopies)}";
                case 3: _hasExported = true; return "export cloud";
                case 4: Do("grant_xp 0 300"); return "save";
                case 5: Do($"wait {Pick("1000", "3600000", "-3600000")}"); return "poll";
                case 6: Do($"clock {Pick("wild", "sane", "sane")}"); return "poll";
                case 7: Do($"use {Pick("a", "b")}"); return _host.IsRunning ? "save" : "start";
                case 8: return $"buy {++_purchases}";
                default: Do($"buy {++_purchases}"); return "save";
            }
        }

        /// <summary>Does a step, perhaps under a fault, and checks the files. False after a crash.</summary>
        private bool Risk(string step)
        {
            string fault = Pick("none", "none", "none", "full", "crash", "torn");
            Do($"fault {fault} {1 + Draw(Draw(2) == 0 ? 4 : 24)}");
            bool isSaved = Do(step).Contains("saved"), isAlive = !_host.Storage.IsDead;
            Check(isSaved ? Progress.In(_host.Session.Export()) : null);
            Do("fault none");
            if (!isAlive) Do("open");
            return isAlive;
        }

        private string Do(string step)
        {
            string events = _host.Run(step);
            if (!step.StartsWith("fault none", StringComparison.Ordinal)) _story.Add($"{step} => {events}; ");
            foreach (char letter in events) Mix(letter);
            return events;
        }

        private void Mix(uint value) => Hash = unchecked(Hash * 33 + value);

        private void Check(Progress? saved)
        {
            var stored = new List<Progress?>();
            foreach (string file in KeepingHost.FileNames)
            {
                _host.Storage.Files.TryGetValue(KeepingHost.PathOf(file), out byte[]? bytes);
                stored.Add(bytes == null ? null : Progress.In(bytes));
                Mix(bytes == null ? 0 : unchecked((uint)(stored[stored.Count - 1]?.Summary ?? 1)));
            }
            if (stored.Any(game => game != null && !game.IsPaidFor)) Loss ??= $"{Story}a purchase and its gold have parted";

            if (saved != null && !saved.IsBlank) _owed.Add(saved);
            Progress? next = stored[0] ?? stored[1];
            foreach (Progress owed in _owed.ToArray())
            {
                if (next != null && next.Holds(owed)) continue;
                if (!stored.Skip(2).Any(copy => copy != null && copy.Holds(owed))) Loss ??= $"{Story}lost: {owed.Purchases}";
                // Copies are few, so one is owed only through the step after the one that made it.
                if (owed.IsInACopy) _owed.Remove(owed);
                owed.IsInACopy = true;
            }
            if (saved != null) _owed.RemoveAll(owed => owed != saved && saved.Holds(owed));
        }

        private sealed class Progress
        {
            private SaveInfo _info;

            internal string Purchases { get; private set; } = "";
            internal bool IsInACopy { get; set; }
            internal long Summary => (long)_info.Seed + _info.ClockMs + 101 * _info.Gold + 7 * _info.BestLevel + _info.Revision;
            internal bool IsBlank => _info.Warriors == 0 && Purchases.Length == 0;
            internal bool IsPaidFor => _info.Gold == Purchases.Split('+').Skip(1).Sum(gold => int.Parse(gold));

            internal static Progress? In(byte[] save)
            {
                try { return new Progress { _info = SaveInfo.Read(save), Purchases = Encoding.UTF8.GetString(Saves.HostData(save)) }; }
                catch (SortieException) { return null; }
            }

            // Under another pack a level may be set aside, which the summary does not show.
            internal bool Holds(Progress earlier) =>
                _info.Seed == earlier._info.Seed && (_info.BestLevel >= earlier._info.BestLevel || _info.Fingerprint != earlier._info.Fingerprint) &&
                $"{Purchases}+".StartsWith($"{earlier.Purchases}+", StringComparison.Ordinal);
        }
    }
}
