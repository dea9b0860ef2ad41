using System.Collections.Generic;

namespace Sortie.Tests
{
    /// <summary>What a client sends for a server to check. A real log holds every command; this game only collects.</summary>
    internal sealed class PlayLog
    {
        private long _polledMs, _loggedMs;

        internal List<(long AtMs, bool Collects)> Entries { get; } = new List<(long, bool)>();

        internal void LogPolls(Session session)
        {
            session.Loaded += _ => _polledMs = _loggedMs = session.Kingdom.Summary().ClockMs;
            session.Polled += report =>
            {
                long nowMs = session.Kingdom.Summary().ClockMs;
                bool isOverdue = nowMs > _loggedMs + 600_000; // Any span under `offline_cap_ms`.
                if (isOverdue) Log(_polledMs);
                if (isOverdue || report.Total.Falls > 0) Log(nowMs);
                _polledMs = nowMs;
            };
        }

        internal void Collect(Session session)
        {
            session.Poll();
            session.Kingdom.Collect(_polledMs, 0);
            Log(_polledMs, collects: true);
        }

        private void Log(long atMs, bool collects = false)
        {
            Entries.Add((atMs, collects));
            _loggedMs = atMs;
        }
    }
}
