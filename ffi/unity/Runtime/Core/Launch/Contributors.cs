#nullable enable
using System;

namespace Sortie
{
    /// <summary>One setting of an operation, of the game's own.</summary>
    public interface IContributor
    {
        /// <summary>The revision of its catalogue, 1 to 32 bytes. A plan is refused once this has changed.</summary>
        string Revision { get; }

        /// <summary>Writes its context and any validation errors into <paramref name="setting"/>, and returns its terms.</summary>
        Terms Contribute(Setting setting);
    }

    /// <summary>One rule about operations, of the game's own.</summary>
    public interface IValidator
    {
        /// <summary>Reads the draft, and calls <see cref="Briefing.Refuse"/> for each reason against it.</summary>
        void Validate(Briefing draft);
    }

    /// <summary>What a contributor returns.</summary>
    public readonly struct Terms
    {
        /// <summary>A contributor's terms.</summary>
        public Terms(string id, string contextKey, long extraCost = 0) => (Id, ContextKey, ExtraCost) = (id, contextKey, extraCost);

        /// <summary>Its id, which must be the one that it is registered under.</summary>
        public string Id { get; }

        /// <summary>Where its context is found in the plan. No other contributor may use it.</summary>
        public string ContextKey { get; }

        /// <summary>What it adds to the price, in credits. Never negative.</summary>
        public long ExtraCost { get; }
    }

    /// <summary>Where a contributor writes its context, which is a map. A list's members have the key "".</summary>
    public sealed class Setting
    {
        private Value[] _values = new Value[8];
        private Reason[] _errors = new Reason[2];
        private int _valueCount, _errorCount, _depth;

        internal Setting() { }

        internal ReadOnlySpan<Value> Values => _values.AsSpan(0, _valueCount);

        internal ReadOnlySpan<Reason> Errors => _errors.AsSpan(0, _errorCount);

        /// <summary>Adds a flag.</summary>
        public void Put(string key, bool flag) => Add(key, new Value { Kind = ValueKind.Flag, Integer = flag ? 1 : 0 });

        /// <summary>Adds a whole number.</summary>
        public void Put(string key, long number) => Add(key, new Value { Kind = ValueKind.Integer, Integer = number });

        /// <summary>Adds a finite number.</summary>
        public void Put(string key, double number) => Add(key, new Value { Kind = ValueKind.Real, Real = number });

        /// <summary>Adds a text of up to 255 bytes.</summary>
        public void Put(string key, string text) => Add(key, new Value { Kind = ValueKind.Text, Text = text });

        /// <summary>Adds an id of 1 to 32 bytes.</summary>
        public void PutId(string key, string id) => Add(key, new Value { Kind = ValueKind.Id, Text = id });

        /// <summary>Adds a list. What follows, until <see cref="End"/>, is in it.</summary>
        public void BeginList(string key) => Begin(key, ValueKind.List);

        /// <summary>Adds a map. What follows, until <see cref="End"/>, is in it.</summary>
        public void BeginMap(string key) => Begin(key, ValueKind.Map);

        /// <summary>Closes the innermost list or map.</summary>
        public void End() => _depth = _depth > 0 ? _depth - 1 : throw new InvalidOperationException("No list or map is open.");

        /// <summary>Adds a reason against the operation, as <see cref="Briefing.Refuse"/> does.</summary>
        public void Refuse(string code, string subject, string text) => Append(ref _errors, ref _errorCount, new Reason
        {
            Code = Utf8.Cut(code, Constants.IdSize),
            Subject = Utf8.Cut(subject, Constants.IdSize),
            Text = Utf8.Cut(text, Constants.NameSize),
        });

        internal void Clear() => (_valueCount, _errorCount) = (0, 0);

        /// <summary>Appends one contributor's values and errors to those before, as the library takes them.</summary>
        internal Contribution Gather(string registeredId, IContributor contributor)
        {
            (int valuesBefore, int errorsBefore) = (_valueCount, _errorCount);
            _depth = 0;
            Terms terms = contributor.Contribute(this);
            return new Contribution
            {
                RegisteredId = registeredId,
                Id = terms.Id,
                ContextKey = terms.ContextKey,
                Revision = contributor.Revision,
                ExtraCost = terms.ExtraCost,
                ValueCount = _valueCount - valuesBefore,
                ErrorCount = _errorCount - errorsBefore,
            };
        }

        private static void Append<T>(ref T[] items, ref int count, in T item)
        {
            if (count == items.Length) Array.Resize(ref items, 2 * count);
            items[count++] = item;
        }

        private void Begin(string key, ValueKind kind)
        {
            Add(key, new Value { Kind = kind });
            _depth++;
        }

        private void Add(string key, Value line)
        {
            (line.Key, line.Depth) = (key, _depth);
            Append(ref _values, ref _valueCount, line);
        }
    }
}
