using System.Linq;

namespace Sortie.Tests
{
    /// <summary>Recipes for shipping new tables.</summary>
    internal static class UpdateRecipes
    {
        internal static Content CrossTheUpdate(IStorage storage, long nowMs, Content before, Content after, long cutOverMs)
        {
            Content due = nowMs < cutOverMs ? before : after;
            try
            {
                if (SaveInfo.Read(storage.Read("kingdom.save")).Revision >= after.Info.Revision) return after;
            }
            catch (SortieException) { return due; } // Absent or damaged: the game's own session deals with that.
            if (due == before) return before;

            var old = new Session(before, storage) { Clock = new StoppedClock(cutOverMs), HoldsClock = true };
            old.Start();
            old.Stop();
            return after;
        }

        private sealed class StoppedClock : IClock
        {
            internal StoppedClock(long nowMs) => NowMs = nowMs;

            public long NowMs { get; }
        }

        internal static void SendTheStrandedHome(Session session) => session.Loaded += load =>
        {
            foreach (Adjustment change in load.Adjustments.Where(it => it.Kind == AdjustmentKind.DungeonGone))
                session.Kingdom.Dispatch(session.Kingdom.Summary().ClockMs, change.Slot, "meadow");
        };
    }
}
