#nullable enable
using System;

namespace Sortie
{
    public sealed unsafe partial class Kingdom
    {
        /// <summary>A warrior as of his last settlement. Reading changes nothing.</summary>
        public Snapshot Snapshot(int slot)
        {
            Guard.Ok(ReadSnapshot(slot, out Snapshot snapshot), slot);
            return snapshot;
        }

        /// <summary><see cref="Snapshot"/>, but false for an empty slot.</summary>
        public bool TrySnapshot(int slot, out Snapshot snapshot)
        {
            Error status = ReadSnapshot(slot, out snapshot);
            if (status != Error.NoSuchWarrior) Guard.Ok(status, slot);
            return status == Error.None;
        }

        /// <summary>Lists the newest <see cref="Constants.HistoryLines"/> lines of all the warriors, newest first, and returns how many it wrote.</summary>
        public int History(Span<HistoryLine> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (HistoryLine* lines = into)
                return Guard.Listed(Native.sortie_history(kingdom, content, lines, (uint)into.Length, &count), count);
        }

        /// <summary>The newest lines of all the warriors, as a new array.</summary>
        public HistoryLine[] History() => Buffers.Collected<HistoryLine>(Constants.HistoryLines, History);

        /// <summary>Lists one warrior's last <see cref="Constants.HistoryLines"/> lines, newest first, and returns how many it wrote.</summary>
        public int WarriorHistory(int slot, Span<HistoryLine> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (HistoryLine* lines = into)
                return Guard.Listed(Native.sortie_warrior_history(kingdom, content, (uint)slot, lines, (uint)into.Length, &count), count);
        }

        /// <summary>One warrior's last lines, as a new array.</summary>
        public HistoryLine[] WarriorHistory(int slot) =>
            Buffers.Collected<HistoryLine>(Constants.HistoryLines, into => WarriorHistory(slot, into));

        /// <summary>The kingdom's clock, wallet and lifetime counters.</summary>
        public Summary Summary()
        {
            Summary summary;
            fixed (void* kingdom = Storage) Guard.Ok(Native.sortie_summary(kingdom, &summary));
            return summary;
        }

        /// <summary>Lifetime figures for support, as of each warrior's last settlement.</summary>
        public Ledger Ledger()
        {
            Ledger ledger;
            fixed (void* kingdom = Storage) Guard.Ok(Native.sortie_ledger(kingdom, &ledger));
            return ledger;
        }

        /// <summary>Whether a dungeon's level gate is lifted.</summary>
        public bool IsWaived(DungeonId dungeon)
        {
            uint waived;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_is_waived(kingdom, content, (byte*)&dungeon, &waived), dungeon);
            return waived != 0;
        }

        /// <summary>A hash of the game, equal on every platform. It detects drift, and is no signature.</summary>
        public ulong Digest()
        {
            ulong digest;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_digest(kingdom, content, &digest));
            return digest;
        }

        private Error ReadSnapshot(int slot, out Snapshot snapshot)
        {
            snapshot = default;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (Snapshot* written = &snapshot)
                return Native.sortie_snapshot(kingdom, content, (uint)slot, written);
        }
    }
}
