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
            Storage = Buffers.Storage(Native.sortie_kingdom_size());
            Reset(seed);
        }

        /// <summary>The content that it plays under.</summary>
        public Content Content { get; private set; }

        internal long[] Storage { get; }

        /// <summary>Forgets everything, and starts a new game.</summary>
        public void Reset(ulong seed)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_kingdom_init(kingdom, Native.sortie_kingdom_size(), content, seed));
        }

        /// <summary>Fills a slot with a warrior, idle and at full health.</summary>
        public void Recruit(long nowMs, int slot, Recruit recruit)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_recruit(kingdom, content, (ulong)nowMs, (uint)slot, &recruit));
        }

        /// <summary>Frees a slot. Refusals: <see cref="Error.InOperation"/>, <see cref="Error.SackNotEmpty"/>.</summary>
        public void Dismiss(long nowMs, int slot)
        {
            if (!TryDismiss(nowMs, slot, out Error error)) Guard.Ok(error);
        }

        /// <summary><see cref="Dismiss"/> without an exception.</summary>
        public bool TryDismiss(long nowMs, int slot, out Error error)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                error = Native.sortie_dismiss(kingdom, content, (ulong)nowMs, (uint)slot);
            return error == Error.None;
        }

        /// <summary>
        /// Sends a warrior to a dungeon's entrance, even while he is down. To the dungeon that he is
        /// in, it does nothing. Refusals: <see cref="Error.InOperation"/>, <see cref="Error.Unreached"/>,
        /// <see cref="Error.Gated"/>.
        /// </summary>
        public void Dispatch(long nowMs, int slot, DungeonId dungeon)
        {
            if (!TryDispatch(nowMs, slot, dungeon, out Error error)) Guard.Ok(error, dungeon);
        }

        /// <summary><see cref="Dispatch"/> without an exception.</summary>
        public bool TryDispatch(long nowMs, int slot, DungeonId dungeon, out Error error)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                error = Native.sortie_dispatch(kingdom, content, (ulong)nowMs, (uint)slot, (byte*)&dungeon);
            return error == Error.None;
        }

        /// <summary>Makes a warrior idle. His wounds stay. Refusal: <see cref="Error.InOperation"/>.</summary>
        public void Recall(long nowMs, int slot)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_recall(kingdom, content, (ulong)nowMs, (uint)slot));
        }

        /// <summary>
        /// Sets a warrior's level. Wounds stay, but leave him at least 1 health, so lowering a level
        /// can erase wounds: do not offer that to players.
        /// </summary>
        public void SetLevel(long nowMs, int slot, int level)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_set_level(kingdom, content, (ulong)nowMs, (uint)slot, (uint)level));
        }

        /// <summary>Sets all four of a warrior's modifiers. Wounds stay as for <see cref="SetLevel"/>.</summary>
        public void SetModifiers(long nowMs, int slot, Modifiers modifiers)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_set_modifiers(kingdom, content, (ulong)nowMs, (uint)slot, &modifiers));
        }

        /// <summary>Replaces what a warrior wears. His progress on the stage stays. Refusal: <see cref="Error.InOperation"/>.</summary>
        public void Equip(long nowMs, int slot, Gear gear)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_equip(kingdom, content, (ulong)nowMs, (uint)slot, &gear));
        }

        /// <summary>Settles everyone, then lifts a dungeon's level gate for the whole kingdom, for good.</summary>
        public void Waive(long nowMs, DungeonId dungeon)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_waive(kingdom, content, (ulong)nowMs, (byte*)&dungeon), dungeon);
        }
    }
}
