#nullable enable
using System;

namespace Sortie
{
    /// <summary>A save and its backup in a storage. It overwrites only what it has loaded, written or kept a copy of.</summary>
    internal sealed class SaveKeeper
    {
        private readonly IStorage _storage;
        private readonly string _name, _backupName;
        private byte[]? _lastGood;
        private bool _saveHoldsLastGood;

        internal SaveKeeper(IStorage storage, string name) => (_storage, _name, _backupName) = (storage, name, name + ".backup");

        /// <summary>Loads the save, or else the backup. Null means that there is neither.</summary>
        internal LoadResult? Load(Kingdom kingdom)
        {
            byte[]? save = Read(_name);
            SortieException? damage = null;
            if (save != null)
            {
                damage = Refusal(kingdom, save);
                if (damage == null) return Loaded(LoadSource.Save, kingdom, save, warning: null);
                // A sound save that this build cannot hold is ahead of its backup: falling back would lose play.
                if (!IsDamage(damage.Error)) throw Unloadable(_name, damage);
            }

            byte[]? backup = Read(_backupName);
            if (backup == null) return damage == null ? null : throw Unloadable(_name, damage);
            SortieException? backupDamage = Refusal(kingdom, backup);
            if (backupDamage != null) throw damage != null ? Unloadable(_name, damage) : Unloadable(_backupName, backupDamage);

            string fault = save == null ? "is missing." : $"is damaged, and is kept as {Keep(save)}. {damage?.Message}";
            return Loaded(LoadSource.Backup, kingdom, backup, $"The backup was loaded, because {_name} {fault}");
        }

        /// <summary>The backup goes first, so that one of the two is whole even if a write can be torn.</summary>
        internal void Save(byte[] save)
        {
            // A repeat, such as a pause straight after lost focus, would push the real backup out.
            if (_saveHoldsLastGood && save.AsSpan().SequenceEqual(_lastGood)) return;
            _saveHoldsLastGood = false;
            Write(_backupName, _lastGood ?? save);
            Write(_name, save);
            (_lastGood, _saveHoldsLastGood) = (save, true);
        }

        /// <summary>Copies aside whatever is stored, before another game takes its place.</summary>
        internal void KeepStored()
        {
            foreach (string name in new[] { _name, _backupName })
            {
                if (Read(name) is byte[] stored) Keep(stored);
            }
        }

        private static SortieException? Refusal(Kingdom kingdom, byte[] save)
        {
            try
            {
                kingdom.Load(save);
                return null;
            }
            catch (SortieException refusal)
            {
                return refusal;
            }
        }

        private static bool IsDamage(Error error) =>
            error == Error.NotASave || error == Error.SaveCut || error == Error.SaveDamaged || error == Error.SaveInvalid;

        private static SaveException Unloadable(string name, SortieException cause)
        {
            string advice = IsDamage(cause.Error) ? "No usable backup stands in for it." : "Update the game.";
            return new SaveException(
                $"{name} cannot be loaded, and is left as it is. {cause.Message} {advice} " +
                "Session.StartOver keeps a copy of it and starts a new game.", cause);
        }

        private LoadResult Loaded(LoadSource source, Kingdom kingdom, byte[] save, string? warning)
        {
            (_lastGood, _saveHoldsLastGood) = (save, source == LoadSource.Save);
            return new LoadResult(source, kingdom.Content.SaveAdjustments(save), warning);
        }

        private string Keep(byte[] bytes)
        {
            for (int number = 1; ; number++)
            {
                string name = $"{_name}.kept-{number}";
                byte[]? taken = Read(name);
                if (taken == null) Write(name, bytes);
                if (taken == null || taken.AsSpan().SequenceEqual(bytes)) return name;
            }
        }

        // The storage is the host's, so it may throw anything.
        private byte[]? Read(string name)
        {
            try
            {
                return _storage.Read(name);
            }
            catch (Exception cause)
            {
                throw new SaveException($"{name} cannot be read. {cause.Message}", cause);
            }
        }

        private void Write(string name, byte[] bytes)
        {
            try
            {
                _storage.Write(name, bytes);
            }
            catch (Exception cause)
            {
                throw new SaveException($"{name} cannot be written. {cause.Message}", cause);
            }
        }
    }
}
