#nullable enable
using System;

namespace Sortie
{
    public sealed partial class Session
    {
        private readonly Snapshot[] _seen = new Snapshot[Constants.Warriors];
        // The unseen report that waits for the player, as of the last poll; or zeros.
        private Unseen _pending;

        /// <summary>Every poll, with what it settled: the time to read snapshots.</summary>
        public event Action<Report>? Polled;

        /// <summary>
        /// An absence or a skip, as one summary. It is the unseen report, so it is raised again
        /// after a restart, and again if another absence joins it, until <see cref="AcknowledgeWelcome"/>.
        /// </summary>
        public event Action<Unseen>? WelcomedBack;

        /// <summary>While the player watches: a slot, and its warrior's kills since the last poll.</summary>
        public event Action<int, long>? Killed;

        /// <summary>While the player watches: a slot, and the dungeon that its warrior has finished for the first time.</summary>
        public event Action<int, DungeonId>? Conquered;

        /// <summary>While the player watches: the slot of a warrior who has fallen.</summary>
        public event Action<int>? Fell;

        /// <summary>While the player watches: the slot of a warrior who is up again.</summary>
        public event Action<int>? Rose;

        /// <summary>The shortest gap between polls that counts as an absence.</summary>
        public long WelcomeAfterMs { get; set; } = 60_000;

        /// <summary>Whether a welcome-back waits to be acknowledged. <see cref="Kingdom.Peek"/> reads it.</summary>
        public bool HasWelcomeBack => _pending.Number != 0;

        /// <summary>Settles now and raises the events, without waiting for <see cref="Update"/>.</summary>
        public void Poll()
        {
            _polledAtMs = NowMs;
            Report report = Kingdom.Settle(_polledAtMs);
            Unseen unseen = Kingdom.Peek();
            Unseen announced = unseen.Number == _pending.Number ? _pending : default;
            bool wasAway = IsAbsence(announced, unseen);
            _pending = wasAway || announced.Number != 0 ? unseen : default;
            // What the player has watched is seen, and must not be counted into his next absence.
            if (!HasWelcomeBack) Kingdom.Acknowledge(unseen.Number);

            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                Watch(slot, announce: !wasAway);
                Tally tally = unseen.Report.Warriors[slot];
                if (!wasAway && tally.Conquests > announced.Report.Warriors[slot].Conquests) Conquered?.Invoke(slot, tally.Conquered);
            }
            if (wasAway) WelcomedBack?.Invoke(unseen);
            Polled?.Invoke(report);
        }

        /// <summary>Says that the player has seen the welcome-back, and saves.</summary>
        /// <param name="reward">Grants a bonus for the report. It runs at most once for each, and one save holds both.</param>
        /// <returns>False if none was waiting, or if it has grown by an absence that the next poll will announce.</returns>
        public bool AcknowledgeWelcome(Action<Unseen>? reward = null)
        {
            Unseen unseen = Kingdom.Peek();
            if (unseen.Number != _pending.Number || IsAbsence(_pending, unseen)) return false;
            Kingdom.Acknowledge(unseen.Number);
            _pending = default;
            reward?.Invoke(unseen);
            Save();
            return true;
        }

        private bool IsAbsence(in Unseen announced, in Unseen now) => now.AwayMs - announced.AwayMs >= Math.Max(1, WelcomeAfterMs);

        private void ForgetWhatWasSeen()
        {
            _pending = default;
            for (int slot = 0; slot < Constants.Warriors; slot++) Watch(slot, announce: false);
        }

        // Lifetime counters also catch what a command settled between two polls, which no poll reports.
        private void Watch(int slot, bool announce)
        {
            Snapshot before = _seen[slot];
            bool isPresent = Kingdom.TrySnapshot(slot, out Snapshot now);
            _seen[slot] = now;
            if (!announce || !isPresent) return;
            if (!now.Continues(before)) before = default;

            if (now.Kills > before.Kills) Killed?.Invoke(slot, now.Kills - before.Kills);
            bool wasDown = before.Status == WarriorStatus.Down, isDown = now.Status == WarriorStatus.Down;
            bool fell = now.Falls > before.Falls;
            if (wasDown && (fell || !isDown)) Rose?.Invoke(slot);
            if (fell) Fell?.Invoke(slot);
            if (fell && !isDown) Rose?.Invoke(slot);
        }
    }
}
