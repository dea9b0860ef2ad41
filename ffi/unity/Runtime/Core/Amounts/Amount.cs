#nullable enable
using System;

namespace Sortie
{
    /// <summary>
    /// A whole number from 0 to 1e1000000: exact up to 2^53 - 1, and to 13 significant digits past it.
    /// The operators round toward 0, and stop at <see cref="MaxValue"/>. A difference may be negative, as
    /// with <c>long</c>, but the library takes no negative amount.
    /// </summary>
    public readonly unsafe partial struct Amount : IEquatable<Amount>, IComparable<Amount>, IComparable
    {
        private const long MaxExact = (long)Constants.AmountMaxExact;

        // The word of its size, with its sign.
        private readonly long word;

        private Amount(long word) => this.word = word;

        /// <summary>Nothing.</summary>
        public static Amount Zero => default;

        /// <summary>1e1000000, where every result stops.</summary>
        public static Amount MaxValue => new Amount(Constants.AmountMax);

        /// <summary>The form to store it in. Words compare as their amounts do, and up to 2^53 - 1 the word is the number.</summary>
        public long Word => word;

        private ulong Size => (ulong)Math.Abs(word);

        private bool IsExact => Size <= MaxExact;

        /// <summary>The greater. <c>Math.Max</c> goes by way of <c>long</c>.</summary>
        public static Amount Max(Amount left, Amount right) => left < right ? right : left;

        /// <summary>The lesser.</summary>
        public static Amount Min(Amount left, Amount right) => left < right ? left : right;

        /// <summary>So many hundredths of this: 150 adds a half.</summary>
        public Amount Percent(int percent, Rounding rounding = Rounding.Down)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_percent(Size, Guard.NotNegative(percent, nameof(percent)), (uint)rounding, &result), result, word < 0);
        }

        /// <summary>
        /// This times a factor to a power, such as a price after so many ranks. The factor is read to 15
        /// significant digits, so 1.15 is exactly 1.15.
        /// </summary>
        public Amount Grow(double factor, int power, Rounding rounding = Rounding.Down)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_grow(Size, factor, Guard.NotNegative(power, nameof(power)), (uint)rounding, &result), result, word < 0);
        }

        /// <summary>This divided by another, for a gauge. It is 0 if <paramref name="whole"/> is.</summary>
        public double Ratio(Amount whole)
        {
            double result = Ready<double>();
            Guard.Ok(Native.sortie_amount_ratio(Size, whole.Size, &result));
            return (word < 0) == (whole.word < 0) ? result : -result;
        }

        /// <summary>The sum.</summary>
        public static Amount operator +(Amount left, Amount right)
        {
            ulong result = Ready<ulong>();
            if (left.Size < right.Size) (left, right) = (right, left);
            Error status = (left.word < 0) == (right.word < 0)
                ? Native.sortie_amount_add(left.Size, right.Size, &result)
                : Native.sortie_amount_subtract(left.Size, right.Size, &result);
            return Made(status, result, left.word < 0);
        }

        /// <summary>The difference, which is negative if <paramref name="right"/> is the greater.</summary>
        public static Amount operator -(Amount left, Amount right) => left + -right;

        /// <summary>The same size, with the other sign.</summary>
        public static Amount operator -(Amount amount) => new Amount(-amount.word);

        /// <summary>The product.</summary>
        public static Amount operator *(Amount left, Amount right)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_multiply(left.Size, right.Size, &result), result, (left.word < 0) != (right.word < 0));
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
        public int CompareTo(object? obj) => obj == null ? 1 : CompareTo(obj is long number ? (Amount)number : (Amount)obj);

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

        private static Amount Made(Error status, ulong size, bool isNegative = false)
        {
            Guard.Ok(status);
            return new Amount(isNegative ? -(long)size : (long)size);
        }
    }
}
