#nullable enable
using System;

namespace Sortie
{
    public sealed unsafe partial class Kingdom
    {
        /// <summary>
        /// Turns the time since each warrior was last settled into kills, falls, gold and drops,
        /// which wait in his sack. A time behind the kingdom's clock is raised to it.
        /// </summary>
        public Report Settle(long nowMs)
        {
            Report report;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_settle(kingdom, content, (ulong)nowMs, &report));
            return report;
        }

        /// <summary><see cref="Settle"/> for one warrior.</summary>
        public Report SettleWarrior(long nowMs, int slot)
        {
            Report report;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_settle_warrior(kingdom, content, (ulong)nowMs, (uint)slot, &report));
            return report;
        }

        /// <summary>
        /// <see cref="Settle"/>, also listing each slot's new loot. It needs room for
        /// <see cref="Constants.Warriors"/> times <see cref="ContentInfo.ItemCount"/> stacks, and returns how many it wrote.
        /// </summary>
        public int SettleItemized(long nowMs, out Report report, Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (Report* written = &report)
            fixed (ItemStack* stacks = into)
                return Guard.Listed(Native.sortie_settle_itemized(kingdom, content, (ulong)nowMs, written, stacks, (uint)into.Length, &count), count);
        }

        /// <summary>
        /// Settles to <paramref name="nowMs"/>, plays <paramref name="spanMs"/> more at once, and
        /// reports that span. It is the same as waiting: buffs run down and caps apply.
        /// </summary>
        public Report Skip(long nowMs, long spanMs)
        {
            Report report;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_skip(kingdom, content, (ulong)nowMs, (ulong)spanMs, &report));
            return report;
        }

        /// <summary>
        /// Shifts every stored time so that the clock reads <paramref name="nowMs"/>: the way out
        /// after a device's clock was set far ahead and corrected. It takes nothing back, so a game
        /// that calls it by itself lets players farm the clock.
        /// </summary>
        public void RebaseClock(long nowMs)
        {
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_rebase_clock(kingdom, content, (ulong)nowMs));
        }

        /// <summary>Reads the unseen report. Every settlement adds to it, a command's too, and it is saved.</summary>
        public Unseen Peek()
        {
            Unseen unseen;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_peek(kingdom, content, &unseen));
            return unseen;
        }

        /// <summary>Lists the unseen report's drops, and returns how many stacks it wrote.</summary>
        public int PeekItems(Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (ItemStack* stacks = into)
                return Guard.Listed(Native.sortie_peek_items(kingdom, content, stacks, (uint)into.Length, &count), count);
        }

        /// <summary>The unseen report's drops, as a new array.</summary>
        public ItemStack[] PeekItems() => Buffers.Collected<ItemStack>(Content.Info.ItemCount, PeekItems);

        /// <summary>Empties the unseen report that has this number. Refusal: <see cref="Error.StaleReport"/>.</summary>
        public void Acknowledge(long number)
        {
            fixed (void* kingdom = Storage) Guard.Ok(Native.sortie_acknowledge(kingdom, (ulong)number));
        }

        /// <summary>A warrior's next events after his last settlement, for timers and push notifications.</summary>
        public Forecast Forecast(int slot)
        {
            Forecast forecast;
            fixed (void* kingdom = Storage, content = Content.Storage)
                Guard.Ok(Native.sortie_forecast(kingdom, content, (uint)slot, &forecast));
            return forecast;
        }

        /// <summary>
        /// What dispatching a warrior as of his last settlement, and settling once after a span, would
        /// report. Refusals: <see cref="Error.Unreached"/>, <see cref="Error.Gated"/>.
        /// </summary>
        public Tally ForecastYield(int slot, DungeonId dungeon, long spanMs)
        {
            if (!TryForecastYield(slot, dungeon, spanMs, out Tally tally, out Error error)) Guard.Ok(error, dungeon);
            return tally;
        }

        /// <summary><see cref="ForecastYield"/> without an exception, for a list of dungeons with their gates.</summary>
        public bool TryForecastYield(int slot, DungeonId dungeon, long spanMs, out Tally tally, out Error error)
        {
            tally = default;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (Tally* written = &tally)
                error = Native.sortie_forecast_yield(kingdom, content, (uint)slot, (byte*)&dungeon, (ulong)spanMs, written);
            return error == Error.None;
        }

        /// <summary>
        /// <see cref="ForecastYield"/>, also listing the loot. It needs room for
        /// <see cref="ContentInfo.ItemCount"/> stacks, and returns how many it wrote.
        /// </summary>
        public int ForecastYieldItemized(int slot, DungeonId dungeon, long spanMs, out Tally tally, Span<ItemStack> into)
        {
            uint count = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (Tally* written = &tally)
            fixed (ItemStack* stacks = into)
            {
                Error status = Native.sortie_forecast_yield_itemized(
                    kingdom, content, (uint)slot, (byte*)&dungeon, (ulong)spanMs, written, stacks, (uint)into.Length, &count);
                return Guard.Listed(status, count);
            }
        }
    }
}
