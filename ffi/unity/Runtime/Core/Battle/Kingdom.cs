#nullable enable
using System;

namespace Sortie
{
    /// <summary>
    /// One player's game. A command takes the host's clock as <c>nowMs</c>, and first settles the
    /// warrior that it names. A refused call throws <see cref="SortieException"/> and changes
    /// nothing; a <c>Try</c> form gives the reason instead. Use a kingdom from one thread at a time.
    /// </summary>
    public sealed unsafe partial class Kingdom
    {
        /// <summary>Starts a new game. The seed decides every drop.</summary>
        public Kingdom(Content content, ulong seed)
        {
            Content = content ?? throw new ArgumentNullException(nameof(content));
            Storage = NewStorage(content, content.KingdomSizeFor(), seed);
        }

        /// <summary>The content that it plays under.</summary>
        public Content Content { get; private set; }

        internal long[] Storage { get; private set; }

        /// <summary>Forgets everything, and starts a new game.</summary>
        public void Reset(ulong seed)
        {
            Init(Storage, Content, seed);
            _hostData = Array.Empty<byte>();
        }

        /// <summary><see cref="Snapshot"/>, but false for an empty slot.</summary>
        public bool TrySnapshot(int slot, out Snapshot snapshot)
        {
            Error status;
            snapshot = default;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (Snapshot* written = &snapshot)
                status = Native.sortie_snapshot(kingdom, content, (uint)slot, written).Naming(nameof(slot), slot, Content, Argument.Slot);
            if (status != Error.NoSuchWarrior) Guard.Ok(status, slot);
            return status == Error.None;
        }

        private static long[] NewStorage(Content content, int size, ulong seed)
        {
            long[] storage = Buffers.Storage((uint)size);
            Init(storage, content, seed);
            return storage;
        }

        private static void Init(long[] storage, Content content, ulong seed)
        {
            fixed (void* kingdom = storage, opened = content.Storage)
                Guard.Ok(Native.sortie_kingdom_init(kingdom, Buffers.Size(storage), opened, seed));
        }
    }
}
