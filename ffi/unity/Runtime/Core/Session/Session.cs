#nullable enable
using System;

namespace Sortie
{
    /// <summary>
    /// A kingdom in a running game: it loads, polls, raises events and saves. Subscribe, call
    /// <see cref="Start"/>, then call <see cref="Update"/> every frame and <see cref="Save"/> on pause.
    /// </summary>
    public sealed partial class Session
    {
        private readonly string _saveName;
        private IStorage _storage;
        private SaveKeeper? _keeper;
        private Kingdom? _kingdom;
        private long _polledAtMs, _savedAtMs;

        /// <summary>Reads nothing until <see cref="Start"/> or <see cref="Load"/>.</summary>
        public Session(Content content, IStorage storage, string saveName = "kingdom.save")
        {
            if (string.IsNullOrEmpty(saveName)) throw new ArgumentException("The save needs a name.", nameof(saveName));
            Content = content ?? throw new ArgumentNullException(nameof(content));
            _storage = storage ?? throw new ArgumentNullException(nameof(storage));
            _saveName = saveName;
        }

        /// <summary>There was no save: recruit the first warriors here.</summary>
        public event Action? NewGame;

        /// <summary>A game is in place, new or loaded. It has not been settled yet.</summary>
        public event Action<LoadResult>? Loaded;

        /// <summary>A save was written: the time to send it to the cloud.</summary>
        public event Action? Saved;

        /// <summary>A save was not written. With no subscriber, the exception is thrown instead.</summary>
        public event Action<SaveException>? SaveFailed;

        /// <summary>The content that a game is loaded under.</summary>
        public Content Content { get; }

        /// <summary>The device's clock, unless the game supplies its own.</summary>
        public IClock Clock { get; set; } = new SystemClock();

        /// <summary>Where the save is. It can be changed until a game is loaded.</summary>
        public IStorage Storage
        {
            get => _storage;
            set => _storage = IsLoaded ? throw new InvalidOperationException("Set the storage before the session loads.") : value;
        }

        /// <summary>The seed of a new game. Null picks one at random.</summary>
        public ulong? NewGameSeed { get; set; }

        /// <summary>The time between polls. At 0, only <see cref="Poll"/> and <see cref="Start"/> settle.</summary>
        public long PollIntervalMs { get; set; } = 250;

        /// <summary>The time between automatic saves. 0 turns them off.</summary>
        public long AutosaveIntervalMs { get; set; } = 30_000;

        /// <summary>The time to give to the kingdom's commands.</summary>
        public long NowMs => Clock.NowMs;

        /// <summary>Whether there is a <see cref="Kingdom"/>.</summary>
        public bool IsLoaded => _kingdom != null;

        /// <summary>Whether <see cref="Update"/> polls.</summary>
        public bool IsRunning { get; private set; }

        /// <summary>The game, once it is loaded.</summary>
        public Kingdom Kingdom => _kingdom ?? throw new InvalidOperationException("There is no game yet. Call Start, or wait for Loaded.");

        /// <summary>Loads the save, or else the backup, or else starts a new game and saves it. It settles nobody.</summary>
        /// <exception cref="SaveException">There is a save, but it cannot be used. Nothing will overwrite it.</exception>
        public LoadResult Load()
        {
            if (IsLoaded) throw new InvalidOperationException("The session has loaded already.");
            var keeper = new SaveKeeper(_storage, _saveName);
            Kingdom kingdom = NewKingdom();
            LoadResult result = keeper.Load(kingdom) ?? new LoadResult(LoadSource.NewGame);
            Adopt(kingdom, keeper, result);
            // Or a crash before the first autosave would lose a new game's first night.
            if (result.Source == LoadSource.NewGame) Save();
            return result;
        }

        /// <summary>Loads if that is still to do, and polls. A game on server time calls this once it knows the time.</summary>
        /// <exception cref="SaveException">As for <see cref="Load"/>.</exception>
        public void Start()
        {
            if (!IsLoaded) Load();
            IsRunning = true;
            _savedAtMs = NowMs;
            Poll();
        }

        /// <summary>Saves, and stops polling until <see cref="Start"/>. The time between is an absence.</summary>
        public void Stop()
        {
            IsRunning = false;
            Save();
        }

        /// <summary>Call every frame. It polls and saves when they are due, and makes no garbage except to save.</summary>
        public void Update()
        {
            if (!IsRunning) return;
            long nowMs = NowMs;
            if (IsDue(_polledAtMs, PollIntervalMs, nowMs)) Poll();
            if (IsDue(_savedAtMs, AutosaveIntervalMs, nowMs)) Save();
        }

        /// <summary>Saves, and keeps the save before as the backup. Call it on pause, and after a purchase.</summary>
        /// <returns>False if there is no game to save, or if <see cref="SaveFailed"/> was raised.</returns>
        public bool Save()
        {
            if (_keeper == null) return false;
            _savedAtMs = NowMs;
            try
            {
                _keeper.Save(Kingdom.Save());
            }
            catch (SaveException failure) when (SaveFailed != null)
            {
                SaveFailed(failure);
                return false;
            }
            Saved?.Invoke();
            return true;
        }

        /// <summary>Keeps a copy of whatever is stored, starts a new game, and saves it.</summary>
        public LoadResult StartOver() => Replace(NewKingdom(), keeper: null, new LoadResult(LoadSource.NewGame));

        /// <summary>Takes up another save, such as one from the cloud, and saves it. The save that it replaces becomes the backup, or is kept if it was not loaded.</summary>
        /// <exception cref="SortieException">The bytes cannot be loaded. Nothing has changed.</exception>
        public LoadResult Import(ReadOnlySpan<byte> save)
        {
            Kingdom kingdom = NewKingdom();
            kingdom.Load(save);
            return Replace(kingdom, _keeper, new LoadResult(LoadSource.Import, Content.SaveAdjustments(save)));
        }

        // A clock that was set back must not stop polls and saves until it has caught up.
        private static bool IsDue(long lastMs, long intervalMs, long nowMs) => intervalMs > 0 && (nowMs < lastMs || nowMs - lastMs >= intervalMs);

        private Kingdom NewKingdom() => new Kingdom(Content, NewGameSeed ?? RandomSeed());

        private static ulong RandomSeed()
        {
            byte[] bytes = Guid.NewGuid().ToByteArray();
            return BitConverter.ToUInt64(bytes, 0) ^ BitConverter.ToUInt64(bytes, 8);
        }

        private LoadResult Replace(Kingdom kingdom, SaveKeeper? keeper, LoadResult result)
        {
            if (keeper == null)
            {
                keeper = new SaveKeeper(_storage, _saveName);
                keeper.KeepStored();
            }
            Adopt(kingdom, keeper, result);
            Save();
            return result;
        }

        private void Adopt(Kingdom kingdom, SaveKeeper keeper, LoadResult result)
        {
            (Kingdom? oldKingdom, SaveKeeper? oldKeeper) = (_kingdom, _keeper);
            (_kingdom, _keeper) = (kingdom, null);
            try
            {
                if (result.Source == LoadSource.NewGame) NewGame?.Invoke();
            }
            catch
            {
                // A game that is half set up must never be saved: NewGame would not be raised for it again.
                (_kingdom, _keeper) = (oldKingdom, oldKeeper);
                throw;
            }
            _keeper = keeper;
            ForgetWhatWasSeen();
            Loaded?.Invoke(result);
        }
    }
}
