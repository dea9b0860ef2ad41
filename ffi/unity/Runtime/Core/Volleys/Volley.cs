#nullable enable
using System;

namespace Sortie
{
    /// <summary>Up to three bouncing bombs that hit each enemy once. Times are seconds on the game's clock.</summary>
    public sealed unsafe class Volley
    {
        private long[] _storage = Array.Empty<long>();

        /// <summary>A volley with no bombs and no hits. Null is the default tuning.</summary>
        public Volley(VolleySetup setup, VolleyTuning? tuning = null) => Reset(setup, tuning);

        /// <summary>Starts again, for a pool of volleys. It makes no garbage unless the hit capacity grows.</summary>
        public void Reset(VolleySetup setup, VolleyTuning? tuning = null)
        {
            SortieLibrary.Require(Features.Volley);
            uint size = Native.sortie_volley_size((uint)setup.HitCapacity);
            if (size == 0) throw new ArgumentOutOfRangeException(nameof(setup), "The hit capacity needs 2 GiB or more.");
            long[] storage = size <= _storage.LongLength * sizeof(long) ? _storage : Buffers.Storage(size);
            VolleyTuning given = tuning.GetValueOrDefault();
            fixed (void* volley = storage) Guard.Ok(Native.sortie_volley_init(volley, size, &setup, tuning.HasValue ? &given : null));
            _storage = storage;
        }

        /// <summary>Adds a bomb, beforehand or while others are in the air.</summary>
        public void Throw(Bomb bomb)
        {
            fixed (void* volley = _storage) Guard.Ok(Native.sortie_volley_throw(volley, &bomb));
        }

        /// <summary>Lists every explosion, past and future, in order of time, and returns how many it wrote.</summary>
        public int Explosions(Span<Explosion> into)
        {
            uint count = 0;
            fixed (void* volley = _storage)
            fixed (Explosion* explosions = into)
                return Guard.Listed(Native.sortie_volley_explosions(volley, explosions, (uint)into.Length, &count), count);
        }

        /// <summary>Every explosion, as a new array.</summary>
        public Explosion[] Explosions() => Buffers.Collected<Explosion>(Constants.VolleyMaxExplosions, Explosions);

        /// <summary>
        /// Hands out the explosions that are due, each once, and returns how many it wrote. Room for
        /// <see cref="Constants.VolleyMaxExplosions"/> is always enough.
        /// </summary>
        public int Poll(double nowS, Span<Explosion> into)
        {
            uint count = 0;
            fixed (void* volley = _storage)
            fixed (Explosion* explosions = into)
                return Guard.Listed(Native.sortie_volley_poll(volley, nowS, explosions, (uint)into.Length, &count), count);
        }

        /// <summary>
        /// Lists the enemies in the blast that this volley has not hit before, and returns how many
        /// it wrote. <paramref name="hitIds"/> must be as long as <paramref name="enemies"/>.
        /// </summary>
        public int Strike(Explosion explosion, ReadOnlySpan<Enemy> enemies, Span<ulong> hitIds)
        {
            uint count = 0;
            fixed (void* volley = _storage)
            fixed (Enemy* standing = enemies)
            fixed (ulong* ids = hitIds)
                return Guard.Listed(Native.sortie_volley_strike(volley, &explosion, standing, (uint)enemies.Length, ids, (uint)hitIds.Length, &count), count);
        }

        /// <summary>Where a bomb is, at any time past or future. Bombs count from 0 in the order thrown.</summary>
        public BombPlace Place(int bomb, double timeS)
        {
            BombPlace place;
            fixed (void* volley = _storage) Guard.Ok(Native.sortie_volley_place(volley, (uint)bomb, timeS, &place));
            return place;
        }

        /// <summary>How far the volley has got, and when to poll it next.</summary>
        public VolleyInfo Info()
        {
            VolleyInfo info;
            fixed (void* volley = _storage) Guard.Ok(Native.sortie_volley_info(volley, &info));
            return info;
        }
    }
}
