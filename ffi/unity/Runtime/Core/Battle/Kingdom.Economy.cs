#nullable enable
using System;

namespace Sortie
{
    public sealed unsafe partial class Kingdom
    {
        /// <summary>Moves a warrior's sack to the bag and wallet. An empty sack gives a receipt of zeros.</summary>
        public Receipt Collect(long nowMs, int slot)
        {
            Receipt receipt;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_collect(kingdom, content, (ulong)nowMs, (uint)slot, &receipt));
            return receipt;
        }

        /// <summary>
        /// <see cref="Collect"/> for a game with its own inventory: the sack is emptied into the
        /// receipt alone. Save the kingdom, then credit the receipt.
        /// </summary>
        public Receipt CollectForHost(long nowMs, int slot)
        {
            Receipt receipt;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_collect_for_host(kingdom, content, (ulong)nowMs, (uint)slot, &receipt));
            return receipt;
        }

        /// <summary>A slot's last receipt, even if its warrior has been dismissed; zeros if it has had none.</summary>
        public Receipt LastReceipt(int slot)
        {
            Receipt receipt;
            fixed (void* kingdom = Storage) Guard.Ok(Native.sortie_last_receipt(kingdom, (uint)slot, &receipt));
            return receipt;
        }

        /// <summary>Lists a receipt's items while it is the last of its slot, and returns how many stacks it wrote.</summary>
        public int ReceiptItems(long number, Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* stacks = into)
                return Guard.Listed(Native.sortie_receipt_items(kingdom, content, (ulong)number, stacks, (uint)into.Length, &count), count);
        }

        /// <summary>A receipt's items, as a new array.</summary>
        public ItemStack[] ReceiptItems(long number) =>
            Buffers.Collected<ItemStack>(Content.Info.ItemCount, into => ReceiptItems(number, into));

        /// <summary>
        /// Gives a warrior one food from the bag. Refusals: <see cref="Error.NotFood"/>,
        /// <see cref="Error.NotInBag"/>, <see cref="Error.AlreadyHealthy"/>.
        /// </summary>
        public void Feed(long nowMs, int slot, ItemId item)
        {
            if (!TryFeed(nowMs, slot, item, out Error error)) Guard.Ok(error, item);
        }

        /// <summary><see cref="Feed"/> without an exception.</summary>
        public bool TryFeed(long nowMs, int slot, ItemId item, out Error error)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                error = Native.sortie_feed(kingdom, content, (ulong)nowMs, (uint)slot, (byte*)&item);
            return error == Error.None;
        }

        /// <summary><see cref="Feed"/> with a food that the host supplies. The ledger counts these.</summary>
        public void FeedFromHost(long nowMs, int slot, ItemId item)
        {
            if (!TryFeedFromHost(nowMs, slot, item, out Error error)) Guard.Ok(error, item);
        }

        /// <summary><see cref="FeedFromHost"/> without an exception.</summary>
        public bool TryFeedFromHost(long nowMs, int slot, ItemId item, out Error error)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                error = Native.sortie_feed_from_host(kingdom, content, (ulong)nowMs, (uint)slot, (byte*)&item);
            return error == Error.None;
        }

        /// <summary>Adds to the wallet and the bag, up to the ceiling. It settles nobody.</summary>
        public void Grant(long gold, ReadOnlySpan<ItemStack> items = default)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* stacks = items)
                Guard.Ok(Native.sortie_grant(kingdom, content, (ulong)gold, stacks, (uint)items.Length));
        }

        /// <summary>Takes from the wallet and the bag, all or nothing. Refusal: <see cref="Error.NotEnough"/>.</summary>
        public void Spend(long gold, ReadOnlySpan<ItemStack> items = default)
        {
            if (!TrySpend(gold, items, out Error error)) Guard.Ok(error);
        }

        /// <summary><see cref="Spend"/> without an exception.</summary>
        public bool TrySpend(long gold, ReadOnlySpan<ItemStack> items, out Error error)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* stacks = items)
                error = Native.sortie_spend(kingdom, content, (ulong)gold, stacks, (uint)items.Length);
            return error == Error.None;
        }

        /// <summary>Lists the bag, and returns how many stacks it wrote: at most <see cref="ContentInfo.ItemCount"/>.</summary>
        public int Bag(Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* stacks = into)
                return Guard.Listed(Native.sortie_bag(kingdom, content, stacks, (uint)into.Length, &count), count);
        }

        /// <summary>The bag, as a new array.</summary>
        public ItemStack[] Bag() => Buffers.Collected<ItemStack>(Content.Info.ItemCount, Bag);

        /// <summary>Lists a warrior's sack, and returns how many stacks it wrote: at most <see cref="ContentInfo.ItemCount"/>.</summary>
        public int Sack(int slot, Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* stacks = into)
                return Guard.Listed(Native.sortie_sack(kingdom, content, (uint)slot, stacks, (uint)into.Length, &count), count);
        }

        /// <summary>A warrior's sack, as a new array.</summary>
        public ItemStack[] Sack(int slot) => Buffers.Collected<ItemStack>(Content.Info.ItemCount, into => Sack(slot, into));

        /// <summary>
        /// Items in the bag or a sack that the content no longer knows, as a new array. They come
        /// back when a save is loaded under content that does.
        /// </summary>
        public ItemStack[] KeptItems()
        {
            uint count = 0;
            fixed (void* kingdom = Storage)
            {
                ItemStack[] kept = Buffers.Sized<ItemStack>(Native.sortie_kept_items(kingdom, null, 0, &count), count);
                fixed (ItemStack* stacks = kept) Guard.Ok(Native.sortie_kept_items(kingdom, stacks, count, &count));
                return kept;
            }
        }
    }
}
