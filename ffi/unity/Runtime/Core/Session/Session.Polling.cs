#nullable enable
using System;

namespace Sortie
{
    public sealed partial class Session
    {
        private readonly Snapshot[] _seen = new Snapshot[Constants.Warriors];
        // The unseen report that waits for the player, and its length at the last poll; or zeros.
        private long _pendingNumber, _pendingAwayMs;

        /// <summary>Every poll, with what it settled: the time to read snapshots.</summary>
        public event Action<Report>? Polled;

        /// <summary>
        /// An absence or a skip, as one summary. It is the unseen report, so it is raised again
        /// after a restart, and again if another absence joins it, until <see cref="Acknowledge"/>.
        /// </summary>
        public event Action<Unseen>? WelcomeBack;

        /// <summary>While the player watches: a slot, and its warrior's kills since the last poll.</summary>
        public event Action<int, long>? Killed;

        /// <summary>While the player watches: the slot of a warrior who has fallen.</summary>
        public event Action<int>? Fell;

        /// <summary>While the player watches: the slot of a warrior who is up again.</summary>
        public event Action<int>? Rose;

        /// <summary>The shortest gap between polls that counts as an absence.</summary>
        public long WelcomeBackMs { get; set; } = 60_000;

        /// <summary>Whether a welcome-back waits to be acknowledged. <see cref="Kingdom.Peek"/> reads it.</summary>
        public bool HasWelcomeBack => _pendingNumber != 0;

        /// <summary>Settles now and raises the events, without waiting for <see cref="Update"/>.</summary>
        public void Poll()
        {
            _polledAtMs = NowMs;
            Report report = Kingdom.Settle(_polledAtMs);
            Unseen unseen = Kingdom.Peek();
            bool wasAway = HoldsNewAbsence(unseen);
            bool isPending = wasAway || unseen.Number == _pendingNumber;
            (_pendingNumber, _pendingAwayMs) = isPending ? (unseen.Number, unseen.AwayMs) : (0, 0);
            // What the player has watched is seen, and must not be counted into his next absence.
            if (!isPending) Kingdom.Acknowledge(unseen.Number);

            for (int slot = 0; slot < Constants.Warriors; slot++) Watch(slot, announce: !wasAway);
            if (wasAway) WelcomeBack?.Invoke(unseen);
            Polled?.Invoke(report);
        }

        /// <summary>
        /// Says that the player has seen the welcome-back, and saves. Grant a bonus for it just before,
        /// if <see cref="HasWelcomeBack"/>, so that one save holds both.
        /// </summary>
        /// <returns>False if none was waiting, or if it has grown by an absence that the next poll will announce.</returns>
        public bool Acknowledge()
        {
            Unseen unseen = Kingdom.Peek();
            if (unseen.Number != _pendingNumber || HoldsNewAbsence(unseen)) return false;
            Kingdom.Acknowledge(unseen.Number);
            (_pendingNumber, _pendingAwayMs) = (0, 0);
            Save();
            return true;
        }

        private bool HoldsNewAbsence(in Unseen unseen)
        {
            long announcedMs = unseen.Number == _pendingNumber ? _pendingAwayMs : 0;
            return unseen.AwayMs - announcedMs >= WelcomeBackMs;
        }

        private void ForgetWhatWasSeen()
        {
            (_pendingNumber, _pendingAwayMs) = (0, 0);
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
