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

    /// <summary>The device's clock, as Unix time. A player can change it, and it may say 1970 or 2000 until it has been set.</summary>
    public class SystemClock : IClock
    {
        /// <inheritdoc/>
        public virtual long NowMs => DateTimeOffset.UtcNow.ToUnixTimeMilliseconds();
    }
}
