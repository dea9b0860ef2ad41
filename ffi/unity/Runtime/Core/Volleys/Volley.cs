#nullable enable
using System;

namespace Sortie
{
    /// <summary>Up to three bouncing bombs that hit each enemy once. Times are seconds on the game's clock.</summary>
    public sealed unsafe partial class Volley
    {
        private long[] Storage { get; set; } = Array.Empty<long>();

        /// <summary>A volley with no bombs and no hits. Null is the default tuning.</summary>
        public Volley(VolleySetup setup, VolleyTuning? tuning = null) => Reset(setup, tuning);

        /// <summary>Starts again, for a pool of volleys. It makes no garbage unless the hit capacity grows.</summary>
        public void Reset(VolleySetup setup, VolleyTuning? tuning = null)
        {
            SortieLibrary.Require(Features.Volley);
            uint size = Native.sortie_volley_size((uint)setup.HitCapacity);
            if (size == 0) throw new ArgumentOutOfRangeException(nameof(setup), "The hit capacity needs 2 GiB or more.");
            long[] storage = size <= Storage.LongLength * sizeof(long) ? Storage : Buffers.Storage(size);
            VolleyTuning given = tuning.GetValueOrDefault();
            fixed (void* volley = storage) Guard.Ok(Native.sortie_volley_init(volley, size, &setup, tuning.HasValue ? &given : null));
            Storage = storage;
        }

        /// <summary>
        /// Lists the enemies in the blast that this volley has not hit before, and returns how many
        /// it wrote. <paramref name="hitIds"/> must be as long as <paramref name="enemies"/>.
        /// </summary>
        public int Strike(Explosion explosion, ReadOnlySpan<Enemy> enemies, Span<ulong> hitIds)
        {
            uint count = 0;
            fixed (void* volley = Storage)
            fixed (Enemy* standing = enemies)
            fixed (ulong* ids = hitIds)
                return Guard.Listed(Native.sortie_volley_strike(volley, &explosion, standing, (uint)enemies.Length, ids, (uint)hitIds.Length, &count), count);
        }
    }
}
