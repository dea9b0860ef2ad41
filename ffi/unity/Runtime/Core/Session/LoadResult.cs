#nullable enable
using System;

namespace Sortie
{
    /// <summary>Where a session's game came from.</summary>
    public enum LoadSource
    {
        /// <summary>There was no save, or the game was started over.</summary>
        NewGame,
        /// <summary>The save.</summary>
        Save,
        /// <summary>The backup, because the save was missing or damaged.</summary>
        Backup,
        /// <summary>The bytes given to <see cref="Session.Import"/>.</summary>
        Import,
    }

    /// <summary>How a load went.</summary>
    public sealed class LoadResult
    {
        internal LoadResult(LoadSource source, Adjustment[]? adjustments = null, string? warning = null) =>
            (Source, Adjustments, Warning) = (source, adjustments ?? Array.Empty<Adjustment>(), warning);

        /// <summary>Where the game came from.</summary>
        public LoadSource Source { get; }

        /// <summary>What today's content changed in the save.</summary>
        public Adjustment[] Adjustments { get; }

        /// <summary>In English, why the backup was used and where the damaged save is kept; otherwise null.</summary>
        public string? Warning { get; }
    }

    /// <summary>A session could not read or write its save. What was stored is as it was.</summary>
    public sealed class SaveException : Exception
    {
        internal SaveException(string message, Exception cause) : base(message, cause) { }

        /// <summary>Why the library refused the save, or <see cref="Error.None"/> if the storage failed.</summary>
        public Error Error => InnerException is SortieException refusal ? refusal.Error : Error.None;
    }
}
