#nullable enable
using System;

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

        /// <summary>A call may ask for more room than it then fills.</summary>
        internal static T[] Trimmed<T>(T[] items, uint count)
        {
            Array.Resize(ref items, (int)count);
            return items;
        }
    }
}
