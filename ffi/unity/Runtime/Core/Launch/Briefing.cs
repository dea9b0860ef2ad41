#nullable enable
using System;

namespace Sortie
{
    /// <summary>One operation, to be read: a draft from <see cref="Preflight.Run"/>, or a sealed plan from <see cref="OpenPlan"/>.</summary>
    public sealed unsafe class Briefing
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

        /// <summary>The price, the number of reasons and the other single values. While there are reasons, what is unknown counts as 0.</summary>
        public LaunchSummary Summary()
        {
            LaunchSummary summary;
            fixed (void* briefing = Storage) Guard.Ok(Native.sortie_briefing_summary(briefing, &summary));
            return summary;
        }

        /// <summary>The receipt that paying for the operation gives.</summary>
        public LaunchReceipt Receipt()
        {
            LaunchReceipt receipt;
            fixed (void* briefing = Storage) Guard.Ok(Native.sortie_briefing_receipt(briefing, &receipt));
            return receipt;
        }

        /// <summary>Lists every reason against the operation, and returns how many it wrote.</summary>
        public int Reasons(Span<Reason> into)
        {
            uint count = 0;
            fixed (void* briefing = Storage)
            fixed (Reason* items = into)
                return Guard.Listed(Native.sortie_briefing_reasons(briefing, items, (uint)into.Length, &count), count);
        }

        /// <summary>Every reason against the operation, as a new array.</summary>
        public Reason[] Reasons() => Buffers.Collected<Reason>(Summary().ReasonCount, Reasons);

        /// <summary>Lists the penalties, as they were chosen, and returns how many it wrote.</summary>
        public int Penalties(Span<Penalty> into)
        {
            uint count = 0;
            fixed (void* briefing = Storage)
            fixed (Penalty* items = into)
                return Guard.Listed(Native.sortie_briefing_penalties(briefing, items, (uint)into.Length, &count), count);
        }

        /// <summary>The penalties, as they were chosen, as a new array.</summary>
        public Penalty[] Penalties() => Buffers.Collected<Penalty>(Summary().PenaltyCount, Penalties);

        /// <summary>Lists the part of the price that comes from the bag, and returns how many it wrote.</summary>
        public int Consumables(Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* briefing = Storage)
            fixed (ItemStack* items = into)
                return Guard.Listed(Native.sortie_briefing_consumables(briefing, items, (uint)into.Length, &count), count);
        }

        /// <summary>The part of the price that comes from the bag, as a new array.</summary>
        public ItemStack[] Consumables() => Buffers.Collected<ItemStack>(Summary().ConsumableCount, Consumables);

        /// <summary>Lists the loot contract, and returns how many it wrote.</summary>
        public int Loot(Span<LootShare> into)
        {
            uint count = 0;
            fixed (void* briefing = Storage)
            fixed (LootShare* items = into)
                return Guard.Listed(Native.sortie_briefing_loot(briefing, items, (uint)into.Length, &count), count);
        }

        /// <summary>The loot contract, as a new array.</summary>
        public LootShare[] Loot() => Buffers.Collected<LootShare>(Summary().LootCount, Loot);

        /// <summary>Lists every contribution, in id order, and returns how many it wrote.</summary>
        public int Contributions(Span<Contribution> into)
        {
            uint count = 0;
            fixed (void* briefing = Storage)
            fixed (Contribution* items = into)
                return Guard.Listed(Native.sortie_briefing_contributions(briefing, items, (uint)into.Length, &count), count);
        }

        /// <summary>Every contribution, in id order, as a new array.</summary>
        public Contribution[] Contributions() => Buffers.Collected<Contribution>(Summary().ContributionCount, Contributions);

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
