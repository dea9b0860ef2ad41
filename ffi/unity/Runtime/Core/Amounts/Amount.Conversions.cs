#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    public readonly unsafe partial struct Amount : IFormattable
    {
        /// <summary>What stands before the exponent in scientific notation: from 1 to under 10, or 0.</summary>
        public double Mantissa
        {
            get
            {
                double result = Ready<double>();
                Guard.Ok(Native.sortie_amount_mantissa(Size, &result));
                return word < 0 ? -result : result;
            }
        }

        /// <summary>The power of ten of the first digit. That of 0 is 0.</summary>
        public int Exponent
        {
            get
            {
                int result = Ready<int>();
                Guard.Ok(Native.sortie_amount_exponent(Size, &result));
                return result;
            }
        }

        /// <summary>The amount that has this <see cref="Word"/>.</summary>
        public static Amount FromWord(long word) =>
            word >= -Constants.AmountMax && word <= Constants.AmountMax
                ? new Amount(word)
                : throw new ArgumentOutOfRangeException(nameof(word), word, $"No word is beyond {Constants.AmountMax}.");

        /// <summary>The amount nearest to a mantissa times ten to an exponent.</summary>
        public static Amount FromParts(double mantissa, long exponent)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_from_parts(Math.Abs(mantissa), exponent, &result), result, mantissa < 0);
        }

        /// <summary>The number, which past 2^53 - 1 is rounded toward 0.</summary>
        public static implicit operator Amount(long number)
        {
            if (number >= -MaxExact && number <= MaxExact) return new Amount(number);
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_from_integer(Math.Abs(Math.Max(number, -long.MaxValue)), &result), result, number < 0);
        }

        /// <summary>The number, and not the word.</summary>
        /// <exception cref="SortieException">It is beyond <see cref="long.MaxValue"/>.</exception>
        public static implicit operator long(Amount amount)
        {
            if (amount.IsExact) return amount.word;
            long result = Ready<long>();
            Guard.Ok(Native.sortie_amount_to_integer(amount.Size, &result), amount);
            return amount.word < 0 ? -result : result;
        }

        /// <summary>The nearest amount.</summary>
        /// <exception cref="SortieException">It is infinite or NaN.</exception>
        public static explicit operator Amount(double number)
        {
            ulong result = Ready<ulong>();
            Guard.Ok(Native.sortie_amount_from_double(Math.Abs(number), &result), number);
            return Made(Error.None, result, number < 0);
        }

        /// <summary>The nearest double, which is infinity past about 1.8e308.</summary>
        public static implicit operator double(Amount amount)
        {
            if (amount.IsExact) return amount.word;
            double result = Ready<double>();
            Guard.Ok(Native.sortie_amount_to_double(amount.Size, &result));
            return amount.word < 0 ? -result : result;
        }

        /// <summary>The nearest float. Without this, a conversion would go by way of <c>long</c>.</summary>
        public static implicit operator float(Amount amount) => (float)(double)amount;

        /// <summary>As from <c>long</c>. Without this and the next two, a cast would go by way of <c>float</c>, or be ambiguous.</summary>
        public static explicit operator ulong(Amount amount) => (ulong)(long)amount;

        /// <summary>As from <c>long</c>.</summary>
        public static explicit operator uint(Amount amount) => (uint)(long)amount;

        /// <summary>As from <c>long</c>.</summary>
        public static implicit operator decimal(Amount amount) => (long)amount;

        /// <summary>Reads a whole number such as "1500", "2.5E+20" or "1e400". The rounding is for digits after the 13th, past 2^53 - 1.</summary>
        /// <exception cref="SortieException">The text is no amount.</exception>
        public static Amount Parse(string text, Rounding rounding = Rounding.Down)
        {
            Guard.Ok(Read(text, rounding, out Amount amount), text);
            return amount;
        }

        /// <summary><see cref="Parse"/> without an exception, for what a player typed.</summary>
        public static bool TryParse(string? text, out Amount amount, Rounding rounding = Rounding.Down)
        {
            try
            {
                return Read(text, rounding, out amount) == Error.None;
            }
            catch (ArgumentException)
            {
                // A NUL, or half of a surrogate pair.
                amount = Zero;
                return false;
            }
        }

        /// <summary>Every digit, so that it parses to itself.</summary>
        public override string ToString() => ToString(Notation.Full);

        /// <summary>As <c>long</c> prints it, so that <c>{gold:N0}</c> works. Past 2^53 - 1 it is <see cref="ToString()"/>, whatever the format.</summary>
        public string ToString(string? format, IFormatProvider? formatProvider = null) => IsExact ? word.ToString(format, formatProvider) : ToString(Notation.Full);

        /// <summary><see cref="ToString(string, IFormatProvider)"/> with no format.</summary>
        public string ToString(IFormatProvider? formatProvider) => ToString(null, formatProvider);

        /// <summary>
        /// Its text, to 1 to 16 significant digits. With 0 there are three, or two groups. Round a price up.
        /// Only groups need <paramref name="units"/>: the names of 10^4, 10^8 and on, with commas between.
        /// </summary>
        public string ToString(Notation notation, int digits = 0, Rounding rounding = Rounding.Down, string? units = null)
        {
            uint size = Ready<uint>();
            fixed (byte* names = Utf8.Terminated(units))
            fixed (byte* text = Buffers.Sized<byte>(Native.sortie_amount_print(Size, (uint)notation, (uint)digits, (uint)rounding, names, null, 0, &size), size))
            {
                Guard.Ok(Native.sortie_amount_print(Size, (uint)notation, (uint)digits, (uint)rounding, names, text, size, &size));
                return word < 0 ? "-" + Utf8.Read(text) : Utf8.Read(text);
            }
        }

        private static Error Read(string? text, Rounding rounding, out Amount amount)
        {
            ulong result = Ready<ulong>();
            Error status;
            fixed (byte* bytes = Utf8.Terminated(text)) status = Native.sortie_amount_parse(bytes, (uint)rounding, &result);
            amount = new Amount((long)result);
            return status;
        }
    }

    /// <summary>What LINQ has only for its own kinds of number.</summary>
    public static class AmountSequences
    {
        /// <summary>The sum.</summary>
        public static Amount Sum(this IEnumerable<Amount> amounts) => amounts.Aggregate(Amount.Zero, (sum, amount) => sum + amount);

        /// <summary>The mean.</summary>
        public static double Average(this IEnumerable<Amount> amounts) => amounts.Average(amount => (double)amount);
    }
}
