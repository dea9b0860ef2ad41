#nullable enable
using System;
using System.Runtime.CompilerServices;

namespace Sortie
{
    // Does the steps of the library's session, which decides everything.
    public sealed unsafe partial class Session
    {
        private readonly long[] _session;
        private readonly ConditionalWeakTable<Delegate, Delegate[]> _handlers = new ConditionalWeakTable<Delegate, Delegate[]>();
        // What the library is shown while there is no game.
        private readonly Kingdom _noKingdom;
        private Exception? _clockFailure;
        private bool _holdsHostData;

        /// <summary>Sees a request through, and then throws the first exception that it met.</summary>
        private Error Run(ref Call call)
        {
            SessionStep step = Next(ref call, null, null);
            while (true)
            {
                KeeperAnswer answer = Do(step, ref call, out byte[]? bytes);
                if (step.IsLast) break;
                step = Next(ref call, answer, bytes);
            }
            call.Trouble.ThrowIfAny();
            return (Error)step.Status;
        }

        private Error Run(SessionRequest request)
        {
            var call = new Call(this, request);
            return Run(ref call);
        }

        private SessionStep Next(ref Call call, KeeperAnswer? answer, byte[]? bytes)
        {
            SessionHost host = Host(ReadClock());
            SessionStep step;
            Kingdom played = _kingdom ?? _noKingdom;
            fixed (void* session = _session, kingdom = played.Storage, content = played.Content.Storage)
            fixed (Report* report = &call.Report)
            fixed (byte* start = bytes)
            {
                Guard.Ok(answer is KeeperAnswer given
                    ? Native.sortie_session_answer(session, kingdom, content, &host, (uint)given, start, (uint)(bytes?.Length ?? 0), &step, report)
                    : Native.sortie_session_begin(session, kingdom, content, &host, (uint)call.Request, &step, report));
            }
            (IsRunning, HasWelcomeBack) = (step.IsRunning, step.HasWelcome);
            return step;
        }

        private KeeperAnswer Do(in SessionStep step, ref Call call, out byte[]? bytes)
        {
            bytes = null;
            try
            {
                switch (step.Action)
                {
                    case SessionAction.Read:
                        bytes = call.Files.Read(step.Name);
                        return bytes == null ? KeeperAnswer.Absent : KeeperAnswer.Read;
                    case SessionAction.Write or SessionAction.Move: call.Files.Write(step.Name, call.Files[step.From]); break;
                    case SessionAction.Recall: bytes = call.Files[step.From]; break;
                    case SessionAction.Saving: AskForHostData(); break;
                    case SessionAction.Export: bytes = call.Files["running"] = SaveWithHostData(); break;
                    case SessionAction.Load: TakeUp(step, ref call); break;
                    case SessionAction.Restore: (_kingdom, HostData) = call.PutAside; break;
                    case SessionAction.Unload: (_kingdom, _holdsHostData) = (null, false); break;
                    case SessionAction.HostDataLoaded:
                        HostDataLoaded?.Invoke(HostData);
                        _holdsHostData = true;
                        break;
                    case SessionAction.NewGame: NewGame?.Invoke(); break;
                    case SessionAction.Reward: call.Reward!(); break;
                    default: Raise(step, ref call); break;
                }
                return bytes == null ? KeeperAnswer.Done : KeeperAnswer.Read;
            }
            catch (Exception thrown)
            {
                bool isGathering = step.Action == SessionAction.Saving || step.Action == SessionAction.Export;
                call.Files.LastFailure = isGathering ? new SaveException($"The game's own data cannot be saved. {thrown.Message}", thrown) : thrown;
                // The library tells of any other failure in a later step.
                if (step.Action >= SessionAction.Reward) call.Trouble.Add(thrown);
                return KeeperAnswer.Failed;
            }
        }

        private void AskForHostData()
        {
            Exception? parting = _partingFailure;
            _partingFailure = null;
            if (parting != null) throw parting;
            _saving?.Invoke();
        }

        private byte[] SaveWithHostData()
        {
            Kingdom.RecordHostData(HostData, HostChange.Act);
            return Kingdom.SaveWith(HostData);
        }

        private void TakeUp(in SessionStep step, ref Call call)
        {
            (call.PutAside, _holdsHostData) = ((_kingdom, HostData), false);
            byte[] save = call.Files[step.From];
            var kingdom = new Kingdom(Content, seed: 0);
            kingdom.Load(save);
            LoadSource source = step.Source switch
            {
                KeeperSource.Incoming => call.IsStartingOver ? LoadSource.NewGame : LoadSource.Import,
                _ when IsLoaded => LoadSource.OtherInstance,
                _ when step.IsNew => LoadSource.NewGame,
                KeeperSource.Backup => LoadSource.Backup,
                _ => LoadSource.Save,
            };
            call.Loaded = new LoadResult(source, step.IsNew, Content.SaveAdjustments(save));
            (_kingdom, HostData) = (kingdom, kingdom.HostData.ToArray());
        }

        private long CommandTime(long nowMs)
        {
            SessionHost host = Host(nowMs);
            if (_kingdom == null || nowMs < 0) return nowMs;
            fixed (void* session = _session, kingdom = _kingdom.Storage) Guard.Ok(Native.sortie_session_now(session, kingdom, &host, (ulong*)&nowMs));
            return nowMs;
        }

        private long ReadClock()
        {
            try
            {
                _clockFailure = null;
                return Clock.NowMs;
            }
            catch (Exception thrown)
            {
                _clockFailure = thrown;
                return -1;
            }
        }

        private Exception ClockFailure() => _clockFailure ?? new ArgumentOutOfRangeException(
            nameof(Clock), ReadClock(), $"The clock must read from 0 to {Constants.MaxAmount}, and not before 2020 for a game that is past it.");

        private SessionHost Host(long nowMs) => new SessionHost
        {
            NowMs = nowMs < 0 ? Constants.Never : nowMs,
            TicksMs = unchecked((uint)Environment.TickCount),
            PollIntervalMs = PollIntervalMs > 0 ? PollIntervalMs : Constants.Never,
            AutosaveIntervalMs = AutosaveIntervalMs > 0 ? AutosaveIntervalMs : Constants.Never,
            WelcomeAfterMs = Math.Max(1, WelcomeAfterMs),
            AcceptsLoss = AcceptsLoss,
            HoldsClock = HoldsClock,
            HasOwnClock = !(Clock is SystemClock),
            HasMirror = _storage is IMirroredStorage,
        };

        /// <summary>What one request holds until it ends. A handler's request has its own.</summary>
        private struct Call
        {
            internal readonly SessionRequest Request;
            internal Trouble Trouble;
            internal Report Report;
            internal LoadResult? Loaded;
            internal (Kingdom?, byte[]) PutAside;
            internal Action? Reward;
            internal bool IsStartingOver;
            private readonly Session _owner;
            private SaveFiles? _files;

            internal Call(Session owner, SessionRequest request) : this() => (_owner, Request, Trouble) = (owner, request, new Trouble(owner._handlers));

            // Made only when it is needed, since a poll must make no garbage.
            internal SaveFiles Files => _files ??= _owner.NewFiles();
        }
    }
}
