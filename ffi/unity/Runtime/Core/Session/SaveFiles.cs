#nullable enable
using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>The bytes that one request of a session has read or made, and words for what is wrong with them.</summary>
    internal sealed class SaveFiles
    {
        private readonly IStorage _storage;
        private readonly string _name;
        private readonly Dictionary<string, byte[]> _held = new Dictionary<string, byte[]>();

        internal SaveFiles(IStorage storage, string name) => (_storage, _name) = (storage, name);

        /// <summary>What the storage or a handler last threw.</summary>
        internal Exception? LastFailure { get; set; }

        internal SaveException? BackupFailure { get; private set; }

        internal byte[] this[string name] { get => _held[name]; set => _held[name] = value; }

        // The storage is the host's, so it may throw anything, and may use one array for every read.
        internal byte[]? Read(string suffix)
        {
            try
            {
                return _storage.Read(_name + suffix) is byte[] bytes ? _held[suffix] = (byte[])bytes.Clone() : null;
            }
            catch (Exception cause)
            {
                var failure = new SaveException($"{_name}{suffix} cannot be read. {cause.Message}", cause);
                if (suffix == ".backup") BackupFailure = failure;
                throw failure;
            }
        }

        internal void Write(string suffix, byte[] bytes)
        {
            try
            {
                _storage.Write(_name + suffix, bytes);
            }
            catch (Exception cause)
            {
                throw new SaveException($"{_name}{suffix} cannot be written. {cause.Message}", cause);
            }
        }

        internal Exception Failure(in SessionStep step, Content content)
        {
            var status = (Error)step.Cause;
            if (status == Error.SaveStorageFailed) return LastFailure!;
            var cause = new SortieException(status, status == Error.SaveWouldLoseProgress ? BothPacks(SaveInfo.Read(_held[step.From]), content) : "");
            if (step.From == "incoming") return cause;
            string advice = status switch
            {
                Error.NotASave or Error.SaveCut or Error.SaveDamaged or Error.SaveInvalid => "No usable backup stands in for it.",
                Error.SaveWouldLoseProgress => "Start with the right pack, or set Session.AcceptsLoss.",
                _ => "Update the game.",
            };
            return new SaveException(
                $"{_name}{step.From} cannot be loaded, and is left as it is. {cause.Message} {advice} " +
                "Session.StartOver keeps a copy of it and starts a new game.", cause);
        }

        /// <summary>Why the backup was loaded.</summary>
        internal string Recovery(in SessionStep step)
        {
            if (!_held.ContainsKey("")) return $"The backup was loaded, because {_name} is missing.";
            string copy = step.Amount > 0 ? $"is kept as {_name}.kept-{step.Amount}" : "is left as it is until a copy can be kept";
            return $"The backup was loaded, because {_name} is damaged, and {copy}. {new SortieException((Error)step.Cause).Message}";
        }

        private static string BothPacks(in SaveInfo saved, Content content) =>
            $"It was saved under revision {saved.Revision} (fingerprint {saved.Fingerprint:x16}), " +
            $"and this is revision {content.Info.Revision} (fingerprint {content.Info.Fingerprint:x16}).";
    }
}
