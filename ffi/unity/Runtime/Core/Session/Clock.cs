#nullable enable
using System;

namespace Sortie
{
    /// <summary>Where a session gets the time, such as a server's clock.</summary>
    public interface IClock
    {
        /// <summary>Milliseconds since a fixed instant. It must run on while the game is closed.</summary>
        long NowMs { get; }
    }

    /// <summary>The device's clock, as Unix time. A player can change it.</summary>
    public sealed class SystemClock : IClock
    {
        /// <inheritdoc/>
        public long NowMs => DateTimeOffset.UtcNow.ToUnixTimeMilliseconds();
    }
}
