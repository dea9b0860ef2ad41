#nullable enable
using System;

namespace Sortie
{
    /// <summary>One operation, to be read: a draft from <see cref="Preflight.Run"/>, or a sealed plan from <see cref="OpenPlan"/>.</summary>
    public sealed unsafe partial class Briefing
    {
        internal Briefing()
        {
            SortieLibrary.Require(Features.Launch);
            Storage = Buffers.Storage(Native.sortie_briefing_size());
            Reset();
        }

        internal long[] Storage { get; }

        /// <summary>Checks a plan's seal, and opens it to be read.</summary>
        public static Briefing OpenPlan(ReadOnlySpan<byte> key, ReadOnlySpan<byte> plan)
        {
            var opened = new Briefing();
            fixed (void* briefing = opened.Storage)
            fixed (byte* secret = key, bytes = plan)
                Guard.Ok(Native.sortie_plan_open(briefing, secret, (uint)key.Length, bytes, (uint)plan.Length));
            return opened;
        }

        /// <summary>
        /// The context under a key, depth first, as a new array; empty if nobody uses the key. The
        /// built-in keys are "character", "loadout" and "utility".
        /// </summary>
        public Value[] Context(string contextKey)
        {
            uint count = 0;
            fixed (void* briefing = Storage)
            fixed (byte* key = Utf8.Terminated(contextKey))
            {
                Value[] all = Buffers.Sized<Value>(Native.sortie_briefing_context(briefing, key, null, 0, &count), count);
                fixed (Value* into = all) Guard.Ok(Native.sortie_briefing_context(briefing, key, into, count, &count));
                return all;
            }
        }

        /// <summary>Adds a validator's reason; there is then no plan to seal. A code or subject past 32 bytes, or a text past 255, is cut there.</summary>
        public void Refuse(string code, string subject, string text)
        {
            fixed (void* briefing = Storage)
            fixed (byte* name = Utf8.Terminated(code), about = Utf8.Terminated(subject), words = Utf8.Terminated(text))
                Guard.Ok(Native.sortie_briefing_refuse(briefing, name, about, words));
        }

        /// <summary>Seals a briefing that has no reasons into a plan. Refusal: <see cref="Error.LaunchRefused"/>.</summary>
        /// <param name="key"><see cref="Constants.PlanKeySize"/> bytes of the game's choosing. The seal catches edits; it cannot stop someone who holds the key.</param>
        public byte[] Seal(ReadOnlySpan<byte> key)
        {
            uint size = 0;
            fixed (void* briefing = Storage)
            fixed (byte* secret = key)
            {
                byte[] plan = Buffers.Sized<byte>(Native.sortie_briefing_seal(briefing, secret, (uint)key.Length, null, 0, &size), size);
                fixed (byte* into = plan) Guard.Ok(Native.sortie_briefing_seal(briefing, secret, (uint)key.Length, into, size, &size));
                return plan;
            }
        }

        internal void Reset()
        {
            fixed (void* briefing = Storage) Guard.Ok(Native.sortie_briefing_init(briefing, Native.sortie_briefing_size()));
        }
    }
}
