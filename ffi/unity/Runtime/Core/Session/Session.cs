#nullable enable
using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>
    /// A kingdom in a running game: it loads, polls, raises events and saves. Subscribe, call
    /// <see cref="Start"/>, then call <see cref="Update"/> every frame and <see cref="Save()"/> on pause,
    /// all on the thread that gives the kingdom its commands. If a handler throws, the call finishes
    /// its work and its other events, and then throws the first exception.
    /// </summary>
    public sealed unsafe partial class Session
    {
        private readonly string _saveName;
        private IStorage _storage;
        private Kingdom? _kingdom;

        /// <summary>Reads nothing until <see cref="Start"/> or <see cref="Load()"/>.</summary>
        public Session(Content content, IStorage storage, string saveName = "kingdom.save")
        {
            if (string.IsNullOrEmpty(saveName)) throw new ArgumentException("The save needs a name.", nameof(saveName));
            Content = content ?? throw new ArgumentNullException(nameof(content));
            _storage = storage ?? throw new ArgumentNullException(nameof(storage));
            SortieLibrary.Require(Features.Session);
            (_saveName, _noKingdom, _session) = (saveName, new Kingdom(content, seed: 0), Buffers.Storage(Native.sortie_session_size()));
            fixed (void* session = _session) Guard.Ok(Native.sortie_session_init(session, Buffers.Size(_session)));
        }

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

        /// <summary>The seed of a new game. Null picks one at random, each time.</summary>
        public ulong? NewGameSeed { get; set; }

        /// <summary>Whether to load a save that would lose progress under older or unrelated content. A copy is kept first.</summary>
        public bool AcceptsLoss { get; set; }

        /// <summary>Whether to wait for a clock that is more than a day behind, so that setting it ahead and back gains nothing.</summary>
        public bool HoldsClock { get; set; }

        /// <summary>The time between polls, on the clock or in real time. At 0, <see cref="Update"/> does not settle.</summary>
        public long PollIntervalMs { get; set; } = 250;

        /// <summary>The time between automatic saves, on the clock or in real time. 0 turns them off.</summary>
        public long AutosaveIntervalMs { get; set; } = 30_000;

        /// <summary>The shortest gap between polls that counts as an absence.</summary>
        public long WelcomeAfterMs { get; set; } = 60_000;

        /// <summary>Up to 1 MiB of the game's own, which every save holds and every load replaces. A change to it is an act.</summary>
        public byte[] HostData { get; set; } = Array.Empty<byte>();

        /// <summary>The time to give to the kingdom's commands.</summary>
        public long NowMs => CommandTime(Clock.NowMs);

        /// <summary>Whether there is a <see cref="Kingdom"/>.</summary>
        public bool IsLoaded => _kingdom != null;

        /// <summary>Whether <see cref="Update"/> polls.</summary>
        public bool IsRunning { get; private set; }

        /// <summary>Whether a welcome-back waits to be acknowledged. <see cref="Kingdom.Peek"/> reads it.</summary>
        public bool HasWelcomeBack { get; private set; }

        /// <summary>The game, once it is loaded.</summary>
        public Kingdom Kingdom => _kingdom ?? throw NoGame();

        /// <summary>Loads the save, or else the backup, or else starts a new game and saves it. It settles nobody.</summary>
        /// <exception cref="SaveException">There is a save, but it cannot be used. Nothing will overwrite it.</exception>
        public LoadResult Load() =>
            IsLoaded ? throw new InvalidOperationException("The session has loaded already.") : Bring(SessionRequest.Load, NewSave())!;

        /// <summary>Loads if that is still to do, and polls. A game on server time calls this once it knows the time.</summary>
        /// <exception cref="SaveException">As for <see cref="Load()"/>.</exception>
        public void Start() => Bring(SessionRequest.Start, NewSave());

        /// <summary>Does <see cref="SaveOnLeaving"/>, and stops polling until <see cref="Start"/>. The time between is an absence.</summary>
        public void Stop() => Run(SessionRequest.Stop);

        /// <summary>
        /// Call every frame. It polls and saves when they are due, and makes no garbage while the player watches, except
        /// to save. A clock that fails is thrown once, and saves go on until it works again.
        /// </summary>
        public void Update() => Run(SessionRequest.Update);

        /// <summary>Settles now and raises the events, without waiting for <see cref="Update"/>.</summary>
        public void Poll()
        {
            Error status = Run(SessionRequest.Poll);
            if (status == Error.SessionNoGame) throw NoGame();
            if (status == Error.OutOfRange) throw ClockFailure();
        }

        /// <summary>Call when the game regains focus. It takes up what another instance has played since, and polls.</summary>
        public void Resume() => Run(SessionRequest.Resume);

        /// <summary>
        /// Call when the game goes out of sight. It does <see cref="SaveOnLeaving"/> once, and then <see cref="Update"/> and
        /// <see cref="Resume"/> do nothing until <see cref="Show"/>, so that it never saves over the instance being played.
        /// </summary>
        public void Hide() => Run(SessionRequest.Hide);

        /// <summary>Ends <see cref="Hide"/>, and does <see cref="Resume"/>.</summary>
        public void Show() => Run(SessionRequest.Show);

        /// <summary>
        /// Saves, and keeps the save before as the backup. Call it on pause. It needs no clock.
        /// If another instance has played on from this game, that game is taken up instead.
        /// </summary>
        /// <returns>False if there is no game to save, or if <see cref="SaveFailed"/> was raised.</returns>
        public bool Save() => Run(SessionRequest.Save) == Error.None;

        /// <summary>
        /// <see cref="Save()"/>, for a purchase. It calls back once, with whether the save would now outlast a crash: at once
        /// with files, and later in a browser.
        /// </summary>
        public void SaveDurably(Action<bool> done)
        {
            if (done == null) throw new ArgumentNullException(nameof(done));
            if (!Save()) done(false);
            else if (_storage is IMirroredStorage mirrored) mirrored.WhenDurable(done);
            else done(true);
        }

        /// <summary><see cref="Save()"/> as the program or the scene ends: it leaves another instance's game alone, and does not take it up.</summary>
        public bool SaveOnLeaving() => Run(SessionRequest.Leave) == Error.None;

        /// <summary>
        /// Sets <see cref="HostData"/> to bytes that differ from it only in bookkeeping, such as a count of time played.
        /// That is no act, so it never makes the player choose between two saves.
        /// </summary>
        public void SetBookkeeping(byte[] hostData)
        {
            Kingdom.RecordHostData(HostData, HostChange.Act);
            Kingdom.RecordHostData(HostData = hostData, HostChange.Bookkeeping);
        }

        /// <summary>The bytes that <see cref="Save()"/> would store, host data included: what to send to the cloud.</summary>
        /// <exception cref="SaveException">A <see cref="Saving"/> handler threw, or the host data is too large.</exception>
        public byte[] Export()
        {
            var call = new Call(this, SessionRequest.Export);
            return Run(ref call) == Error.None ? call.Files["running"] : throw NoGame();
        }

        /// <summary><see cref="Export"/> as one line of text, for the player to copy.</summary>
        public string ExportText() => Saves.ToText(Export());

        /// <summary>Says that the player has seen the welcome-back, and saves.</summary>
        /// <param name="reward">
        /// Grants a bonus for the report, whose loot <see cref="Kingdom.PeekItems()"/> still lists.
        /// It runs at most once for each, and one save holds both.
        /// </param>
        /// <returns>False if none was waiting, or if it has grown by an absence that the next poll will announce.</returns>
        public bool AcknowledgeWelcome(Action<Unseen>? reward = null)
        {
            (Kingdom kingdom, Unseen unseen, ItemStack[] loot) = (Kingdom, Kingdom.Peek(), Kingdom.PeekItems());
            var call = new Call(this, SessionRequest.Acknowledge) { Reward = () => kingdom.WhileRewarding(loot, () => reward?.Invoke(unseen)) };
            return Run(ref call) != Error.StaleReport;
        }

        /// <summary>Begins a new game, as <see cref="Import"/> takes up a saved one.</summary>
        /// <exception cref="SaveException">The storage failed. The game is as it was.</exception>
        public LoadResult StartOver() => Bring(SessionRequest.Import, NewSave(), isStartingOver: true)!;

        /// <summary>
        /// Keeps a copy of the game, unsaved play included, and takes up another save in its place, such
        /// as one from the cloud. If <see cref="Start"/> has been called, even in vain, that game runs at once.
        /// </summary>
        /// <exception cref="SortieException">The bytes cannot be loaded. Nothing has changed.</exception>
        /// <exception cref="SaveException">The storage failed. The game is as it was.</exception>
        public LoadResult Import(ReadOnlySpan<byte> save) => Bring(SessionRequest.Import, save.ToArray())!;

        /// <summary><see cref="Import"/> of a text that the player has pasted, whatever spaces, line breaks and quotes it has gained.</summary>
        public LoadResult ImportText(string text) => Import(Saves.FromText(text));

        /// <summary>The copies that have been kept, by number. It needs no game to be loaded.</summary>
        /// <exception cref="SaveException">The storage failed.</exception>
        public KeptCopy[] KeptCopies()
        {
            var copies = new List<KeptCopy>();
            for (int number = 1; number <= Constants.MaxKeptCopies; number++)
            {
                if (ReadCopy(number) is byte[] save) copies.Add(new KeptCopy(number, save));
            }
            return copies.ToArray();
        }

        /// <summary><see cref="Import"/> of one of the <see cref="KeptCopies"/>.</summary>
        public LoadResult RestoreCopy(int number) =>
            Import(ReadCopy(number) ?? throw new ArgumentOutOfRangeException(nameof(number), number, "No kept copy has this number."));

        private static InvalidOperationException NoGame() => new InvalidOperationException("There is no game yet. Call Start, or wait for Loaded.");

        private static ulong RandomSeed()
        {
            byte[] bytes = Guid.NewGuid().ToByteArray();
            return BitConverter.ToUInt64(bytes, 0) ^ BitConverter.ToUInt64(bytes, 8);
        }

        private byte[] NewSave() => new Kingdom(Content, NewGameSeed ?? RandomSeed()).Save();

        private SaveFiles NewFiles() => new SaveFiles(_storage, _saveName);

        private byte[]? ReadCopy(int number) => NewFiles().Read($".kept-{number}");

        private LoadResult? Bring(SessionRequest request, byte[] incoming, bool isStartingOver = false)
        {
            var call = new Call(this, request) { IsStartingOver = isStartingOver };
            call.Files["incoming"] = incoming;
            Guard.Ok(Run(ref call));
            return call.Loaded;
        }
    }
}
