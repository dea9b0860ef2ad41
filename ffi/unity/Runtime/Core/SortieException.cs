#nullable enable
using System;

namespace Sortie
{
    /// <summary>The library refused a call. The call changed nothing.</summary>
    public class SortieException : Exception
    {
        internal SortieException(Error error, string detail = "")
            : base($"{error.Name()}: {error.Text()} {detail}".TrimEnd()) => Error = error;

        /// <summary>Why.</summary>
        public Error Error { get; }
    }

    /// <summary>Words for an <see cref="Error"/>.</summary>
    public static unsafe class ErrorExtensions
    {
        /// <summary>Its fixed name, such as "slot_taken": a key for the game's translations.</summary>
        public static string Name(this Error error) => Utf8.Read(Native.sortie_status_name(error));

        /// <summary>An English sentence, for logs.</summary>
        public static string Text(this Error error) => Utf8.Read(Native.sortie_status_text(error));
    }
}
