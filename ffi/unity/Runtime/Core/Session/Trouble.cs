#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Sortie
{
    /// <summary>Calls the host's code, and holds back the first exception until the session has done the rest of its work.</summary>
    internal struct Trouble
    {
        // Listing an event's handlers makes an array, and a poll must make no garbage.
        private readonly ConditionalWeakTable<Delegate, Delegate[]> _listed;
        private Exception? _first;

        internal Trouble(ConditionalWeakTable<Delegate, Delegate[]> listed) => (_listed, _first) = (listed, null);

        internal void Add(Exception exception) => _first ??= exception;

        /// <summary>For why the call itself failed, which the caller must hear before any handler's exception.</summary>
        internal void Overrule(Exception exception) => _first = exception;

        internal readonly void ThrowIfAny()
        {
            if (_first != null) ExceptionDispatchInfo.Capture(_first).Throw();
        }

        internal void Raise(Action? handlers)
        {
            foreach (Delegate handler in Each(handlers))
            {
                try { ((Action)handler)(); }
                catch (Exception exception) { Add(exception); }
            }
        }

        internal void Raise<T>(Action<T>? handlers, in T argument)
        {
            foreach (Delegate handler in Each(handlers))
            {
                try { ((Action<T>)handler)(argument); }
                catch (Exception exception) { Add(exception); }
            }
        }

        internal void Raise<T>(Action<int, T>? handlers, int slot, in T argument)
        {
            foreach (Delegate handler in Each(handlers))
            {
                try { ((Action<int, T>)handler)(slot, argument); }
                catch (Exception exception) { Add(exception); }
            }
        }

        private readonly Delegate[] Each(Delegate? handlers)
        {
            if (handlers == null) return Array.Empty<Delegate>();
            if (!_listed.TryGetValue(handlers, out Delegate[] each)) _listed.Add(handlers, each = handlers.GetInvocationList());
            return each;
        }
    }
}
