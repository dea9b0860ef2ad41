#nullable enable
using System;

namespace Sortie
{
    public sealed unsafe partial class Kingdom
    {
        // The loot of a welcome that has just been acknowledged, while its reward runs.
        private ItemStack[]? _rewardedLoot;

        /// <summary>
        /// The unseen report's drops, by item; inside the reward of <see cref="Session.AcknowledgeWelcome"/>,
        /// the welcome's. This form returns how much of <c>into</c> it filled, or throws and says what room it needs.
        /// </summary>
        public int PeekItems(Span<ItemStack> into) => Guard.Listed(PeekItems(into, out uint count), count);

        /// <summary>
        /// The unseen report's drops, by item; inside the reward of <see cref="Session.AcknowledgeWelcome"/>,
        /// the welcome's. This form makes an array.
        /// </summary>
        public ItemStack[] PeekItems()
        {
            ItemStack[] all = Buffers.Sized<ItemStack>(PeekItems(default, out uint count), count);
            PeekItems(all);
            return all;
        }

        internal void WhileRewarding(ItemStack[] loot, Action reward)
        {
            _rewardedLoot = loot;
            try { reward(); }
            finally { _rewardedLoot = null; }
        }

        private Error PeekItems(Span<ItemStack> into, out uint count)
        {
            count = (uint)(_rewardedLoot?.Length ?? 0);
            if (_rewardedLoot != null) return _rewardedLoot.AsSpan().TryCopyTo(into) ? Error.None : Error.ShortBuffer;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* start = into)
            fixed (uint* listed = &count)
                return Native.sortie_peek_items(kingdom, content, start, (uint)into.Length, listed);
        }
    }
}
