#nullable enable
using System;

namespace Sortie
{
    /// <summary>Where a session's game came from.</summary>
    public enum LoadSource
    {
        /// <summary>There was no save, or nothing was ever set up in it, or the game was started over.</summary>
        NewGame,
        /// <summary>The save.</summary>
        Save,
        /// <summary>The backup, because the save was missing or damaged.</summary>
        Backup,
        /// <summary>The bytes given to <see cref="Session.Import"/>, or a kept copy.</summary>
        Import,
        /// <summary>The save, in which another instance has played on from the game that was running.</summary>
        OtherInstance,
    }

    /// <summary>How a load went.</summary>
    public sealed class LoadResult
    {
        internal LoadResult(LoadSource source, bool isNew, Adjustment[] adjustments) => (Source, IsNew, Adjustments) = (source, isNew, adjustments);

        /// <summary>Where the game came from.</summary>
        public LoadSource Source { get; }

        /// <summary>Whether <see cref="Session.NewGame"/> was raised for it.</summary>
        public bool IsNew { get; }

        /// <summary>What today's content changed in the save.</summary>
        public Adjustment[] Adjustments { get; }

        /// <summary>In English, why the backup was used and where the damaged save is kept; otherwise null.</summary>
        public string? Warning { get; internal set; }
    }

    /// <summary>A game that was put aside before its save was overwritten.</summary>
    public sealed class KeptCopy
    {
        internal KeptCopy(int number, byte[] save) => (Number, Save) = (number, save);

        /// <summary>What <see cref="Session.RestoreCopy"/> takes, until the next copy is kept. Those from <see cref="Constants.FirstConflictCopy"/> on are another instance's.</summary>
        public int Number { get; }

        /// <summary>Its bytes, for <see cref="SaveInfo.Read"/>. They may be those of a damaged save.</summary>
        public byte[] Save { get; }
    }

    /// <summary>A session could not read or write its save. No progress that was stored is lost.</summary>
    public sealed class SaveException : Exception
    {
        internal SaveException(string message, Exception cause) : base(message, cause) { }

        /// <summary>Why the library refused the save, or <see cref="Error.None"/> if the storage or a handler failed.</summary>
        public Error Error => InnerException is SortieException refusal ? refusal.Error : Error.None;
    }
}
