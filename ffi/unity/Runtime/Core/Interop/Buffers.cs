#nullable enable
using System;
using System.Buffers;

namespace Sortie
{
    /// <summary>Managed memory for the library to work in.</summary>
    internal static class Buffers
    {
        /// <summary>
        /// The library keeps no pointer, so its state can be an array that is pinned for one call at
        /// a time, and nothing needs disposing. An array of longs has the alignment that it asks for.
        /// </summary>
        internal static long[] Storage(uint size) => new long[(size + sizeof(long) - 1) / sizeof(long)];

        internal static uint Size(long[] storage) => (uint)storage.Length * sizeof(long);

        /// <summary>An array for a list, after a call with no room has said how long the list is.</summary>
        internal static T[] Sized<T>(Error status, uint count)
        {
            if (status != Error.ShortBuffer) Guard.Ok(status);
            return new T[count];
        }

        /// <summary>Room for a list, borrowed since a call may ask for far more than it then fills.</summary>
        internal static T[] Borrow<T>(uint count) => ArrayPool<T>.Shared.Rent((int)Math.Max(count, 64));

        /// <summary>Returns the room, and gives what was written there, or null if it was too small. Any other failure throws.</summary>
        internal static T[]? Filled<T>(T[] room, Error status, uint count)
        {
            bool isShort = status == Error.ShortBuffer && count > room.Length;
            if (!isShort) Guard.Ok(status);
            T[]? filled = isShort ? null : room.AsSpan(0, (int)count).ToArray();
            ArrayPool<T>.Shared.Return(room);
            return filled;
        }
    }
}
