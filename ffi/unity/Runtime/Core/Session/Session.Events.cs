#nullable enable
using System;

namespace Sortie
{
    public sealed partial class Session
    {
        private Action? _saving;
        // What a handler threw as it left, for the next save to fail with.
        private Exception? _partingFailure;

        /// <summary>
        /// The first event of every load, with the game's <see cref="HostData"/>, which is empty in a
        /// first game. If a handler throws, that game is not taken up.
        /// </summary>
        public event Action<byte[]>? HostDataLoaded;

        /// <summary>Nothing has been set up in the game: recruit the first warriors here. If a handler throws, that game is not taken up.</summary>
        public event Action? NewGame;

        /// <summary>The game that is being loaded may give out receipt numbers that it has given before.</summary>
        public event Action? ReceiptsRewound;

        /// <summary>A game is in place: new, loaded, or another instance's. It has not been settled yet.</summary>
        public event Action<LoadResult>? Loaded;

        /// <summary>
        /// Before each save and <see cref="Export"/>: set <see cref="HostData"/> here. If a handler throws, the save fails.
        /// A handler is called once more as it is removed, so that a later save holds its goods as well as their price.
        /// </summary>
        public event Action? Saving
        {
            add => _saving += value;
            remove
            {
                Action? before = _saving;
                _saving -= value;
                if (ReferenceEquals(before, _saving) || !_holdsHostData) return;
                try { value!(); }
                catch (Exception thrown) { _partingFailure = thrown; }
            }
        }

        /// <summary>A save was written: the time to send it to the cloud.</summary>
        public event Action? Saved;

        /// <summary>A save was not written. With no subscriber, the exception is thrown instead.</summary>
        public event Action<SaveException>? SaveFailed;

        /// <summary>The backup cannot be read. Saves go on without it.</summary>
        public event Action<SaveException>? BackupFailed;

        /// <summary>Another instance has saved acts that this game lacks, and lacks some of this one's. Its save is kept, and this game plays on.</summary>
        public event Action? OtherInstanceSaved;

        /// <summary>The number of a copy that holds what was about to be overwritten, loaded with a loss, or settled over more than 30 days.</summary>
        public event Action<int>? CopyKept;

        /// <summary>The clock was wrong, so the kingdom's, which read this, was moved to it. The gap was not played.</summary>
        public event Action<long>? ClockRebased;

        /// <summary>With <see cref="HoldsClock"/>: the clock is more than a day behind, and nothing is earned until it reads this.</summary>
        public event Action<long>? ClockHeld;

        /// <summary>An absence of so many milliseconds is about to be settled.</summary>
        public event Action<long>? Returning;

        /// <summary>
        /// An absence or a skip, as one summary. It is the unseen report, so it is raised again
        /// after a restart, and again if another absence joins it, until <see cref="AcknowledgeWelcome"/>.
        /// </summary>
        public event Action<Unseen>? WelcomedBack;

        /// <summary>The last event of every poll, with what it settled: the time to read snapshots.</summary>
        public event Action<Report>? Polled;

        /// <summary>While the player watches: a slot, and its warrior's kills since the last poll.</summary>
        public event Action<int, long>? Killed;

        /// <summary>While the player watches: a slot, and the levels that its warrior's kills have gained since the last poll.</summary>
        public event Action<int, int>? LevelsGained;

        /// <summary>While the player watches: a slot, and the ranks that its warrior's standing order has bought since the last poll.</summary>
        public event Action<int, long>? RanksBought;

        /// <summary>While the player watches: a slot, and the floors that its warrior has reached for the first time since the last poll.</summary>
        public event Action<int, int>? FloorsReached;

        /// <summary>While the player watches: a slot, and a dungeon that its warrior has finished for the first time. It is raised for each, in order.</summary>
        public event Action<int, DungeonId>? Conquered;

        /// <summary>While the player watches: the slot of a warrior who has eaten the last of his provisions in a fight.</summary>
        public event Action<int>? LastMealEaten;

        /// <summary>While the player watches: the slot of a warrior for whom a stage's time limit has run out.</summary>
        public event Action<int>? TimedOut;

        /// <summary>While the player watches: the slot of a warrior who has fallen.</summary>
        public event Action<int>? Fell;

        /// <summary>While the player watches: the slot of a warrior who is up again.</summary>
        public event Action<int>? Rose;

        private void Raise(in SessionStep step, ref Call call)
        {
            ref Trouble trouble = ref call.Trouble;
            switch (step.Action)
            {
                case SessionAction.Polled: trouble.Raise(Polled, call.Report); break;
                case SessionAction.Rose: trouble.Raise(Rose, step.Slot); break;
                case SessionAction.Killed: trouble.Raise(Killed, step.Slot, step.Amount); break;
                case SessionAction.LevelsGained: trouble.Raise(LevelsGained, step.Slot, (int)step.Amount); break;
                case SessionAction.RanksBought: trouble.Raise(RanksBought, step.Slot, step.Amount); break;
                case SessionAction.FloorsReached: trouble.Raise(FloorsReached, step.Slot, (int)step.Amount); break;
                case SessionAction.TimedOut: trouble.Raise(TimedOut, step.Slot); break;
                case SessionAction.Conquered: trouble.Raise(Conquered, step.Slot, step.Dungeon); break;
                case SessionAction.LastMealEaten: trouble.Raise(LastMealEaten, step.Slot); break;
                case SessionAction.Fell: trouble.Raise(Fell, step.Slot); break;
                case SessionAction.Returning: trouble.Raise(Returning, step.Amount); break;
                case SessionAction.WelcomedBack: trouble.Raise(WelcomedBack, Kingdom.Peek()); break;
                case SessionAction.ClockFailed: trouble.Add(ClockFailure()); break;
                case SessionAction.ClockRebased: trouble.Raise(ClockRebased, step.Amount); break;
                case SessionAction.ClockHeld: trouble.Raise(ClockHeld, step.Amount); break;
                case SessionAction.OtherInstanceSaved: trouble.Raise(OtherInstanceSaved); break;
                case SessionAction.CopyKept: trouble.Raise(CopyKept, (int)step.Amount); break;
                case SessionAction.BackupFailed: trouble.Raise(BackupFailed, call.Files.BackupFailure!); break;
                case SessionAction.ReceiptsRewound: trouble.Raise(ReceiptsRewound); break;
                case SessionAction.Recovered: call.Loaded!.Warning = call.Files.Recovery(step); break;
                case SessionAction.Loaded: trouble.Raise(Loaded, call.Loaded!); break;
                case SessionAction.Saved: trouble.Raise(Saved); break;
                case SessionAction.Failed: trouble.Overrule(call.Files.Failure(step, Content)); break;
                case SessionAction.SaveFailed:
                    Exception cause = call.Files.Failure(step, Content);
                    SaveException failure = cause as SaveException ?? new SaveException($"Another instance's game cannot be taken up. {cause.Message}", cause);
                    trouble.Raise(SaveFailed, failure);
                    // An import is in place and stored by then, which an exception would deny.
                    if (SaveFailed == null && call.Request != SessionRequest.Import) trouble.Add(failure);
                    break;
            }
        }
    }
}
