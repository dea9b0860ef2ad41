#nullable enable
using System;

namespace Sortie
{
    /// <summary>
    /// A whole number from 0 to 1e1000000: exact up to 2^53 - 1, and to 13 significant digits past it.
    /// The operators round down, and stop at 0 and at <see cref="MaxValue"/>.
    /// </summary>
    public readonly unsafe partial struct Amount : IEquatable<Amount>, IComparable<Amount>
    {
        private readonly ulong word;

        private Amount(ulong word) => this.word = word;

        /// <summary>Nothing.</summary>
        public static Amount Zero => default;

        /// <summary>1e1000000, where every result stops.</summary>
        public static Amount MaxValue => new Amount(Constants.AmountMax);

        /// <summary>The form to store it in. Words compare as their amounts do, and up to 2^53 - 1 the word is the number.</summary>
        public long Word => (long)word;

        /// <summary>So many hundredths of this: 150 adds a half.</summary>
        public Amount Percent(int percent, Rounding rounding = Rounding.Down)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_percent(word, Guard.NotNegative(percent, nameof(percent)), (uint)rounding, &result), result);
        }

        /// <summary>
        /// This times a factor to a power, such as a price after so many ranks. The factor is read to 15
        /// significant digits, so 1.15 is exactly 1.15.
        /// </summary>
        public Amount Grow(double factor, int power, Rounding rounding = Rounding.Down)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_grow(word, factor, Guard.NotNegative(power, nameof(power)), (uint)rounding, &result), result);
        }

        /// <summary>This divided by another, for a gauge. It is 0 if <paramref name="whole"/> is.</summary>
        public double Ratio(Amount whole)
        {
            double result = Ready<double>();
            Guard.Ok(Native.sortie_amount_ratio(word, whole.word, &result));
            return result;
        }

        /// <summary>The sum.</summary>
        public static Amount operator +(Amount left, Amount right)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_add(left.word, right.word, &result), result);
        }

        /// <summary>The difference, or 0 if <paramref name="right"/> is the greater.</summary>
        public static Amount operator -(Amount left, Amount right)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_subtract(left.word, right.word, &result), result);
        }

        /// <summary>The product.</summary>
        public static Amount operator *(Amount left, Amount right)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_multiply(left.word, right.word, &result), result);
        }

        /// <summary>Whether they are equal.</summary>
        public static bool operator ==(Amount left, Amount right) => left.word == right.word;

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Amount left, Amount right) => left.word != right.word;

        /// <summary>Whether the first is less.</summary>
        public static bool operator <(Amount left, Amount right) => left.word < right.word;

        /// <summary>Whether the first is greater.</summary>
        public static bool operator >(Amount left, Amount right) => left.word > right.word;

        /// <summary>Whether the first is no greater.</summary>
        public static bool operator <=(Amount left, Amount right) => left.word <= right.word;

        /// <summary>Whether the first is no less.</summary>
        public static bool operator >=(Amount left, Amount right) => left.word >= right.word;

        /// <inheritdoc/>
        public int CompareTo(Amount other) => word.CompareTo(other.word);

        /// <inheritdoc/>
        public bool Equals(Amount other) => word == other.word;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Amount amount && Equals(amount);

        /// <inheritdoc/>
        public override int GetHashCode() => word.GetHashCode();

        /// <summary>A place for a result. Any call here may be the program's first, so it checks the library.</summary>
        private static T Ready<T>() where T : struct
        {
            SortieLibrary.Require();
            return default;
        }

        private static Amount Made(Error status, ulong word)
        {
            Guard.Ok(status);
            return new Amount(word);
        }
    }
}
