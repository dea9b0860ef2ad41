#nullable enable
using System;

namespace Sortie
{
    public readonly unsafe partial struct Amount
    {
        /// <summary>What stands before the exponent in scientific notation: from 1 to under 10, or 0.</summary>
        public double Mantissa
        {
            get
            {
                double result = Ready<double>();
                Guard.Ok(Native.sortie_amount_mantissa(word, &result));
                return result;
            }
        }

        /// <summary>The power of ten of the first digit. That of 0 is 0.</summary>
        public int Exponent
        {
            get
            {
                int result = Ready<int>();
                Guard.Ok(Native.sortie_amount_exponent(word, &result));
                return result;
            }
        }

        /// <summary>The amount that has this <see cref="Word"/>.</summary>
        public static Amount FromWord(long word) =>
            word >= 0 && word <= Constants.AmountMax
                ? new Amount((ulong)word)
                : throw new ArgumentOutOfRangeException(nameof(word), word, $"It must be from 0 to {Constants.AmountMax}.");

        /// <summary>The amount nearest to a mantissa times ten to an exponent.</summary>
        public static Amount FromParts(double mantissa, long exponent)
        {
            ulong result = Ready<ulong>();
            return Made(Native.sortie_amount_from_parts(mantissa, exponent, &result), result);
        }

        /// <summary>The number, which past 2^53 - 1 is rounded down.</summary>
        /// <exception cref="SortieException">It is negative.</exception>
        public static implicit operator Amount(long number)
        {
            ulong result = Ready<ulong>();
            Guard.Ok(Native.sortie_amount_from_integer(number, &result), number);
            return new Amount(result);
        }

        /// <summary>The number, and not the word.</summary>
        /// <exception cref="SortieException">It is above <see cref="long.MaxValue"/>.</exception>
        public static implicit operator long(Amount amount)
        {
            long result = Ready<long>();
            Guard.Ok(Native.sortie_amount_to_integer(amount.word, &result), amount);
            return result;
        }

        /// <summary>The nearest amount.</summary>
        /// <exception cref="SortieException">It is negative, infinite or NaN.</exception>
        public static explicit operator Amount(double number)
        {
            ulong result = Ready<ulong>();
            Guard.Ok(Native.sortie_amount_from_double(number, &result), number);
            return new Amount(result);
        }

        /// <summary>The nearest double, which is infinity past about 1.8e308.</summary>
        public static explicit operator double(Amount amount)
        {
            double result = Ready<double>();
            Guard.Ok(Native.sortie_amount_to_double(amount.word, &result));
            return result;
        }

        /// <summary>The nearest float. Without this, a cast would go by way of <c>long</c>.</summary>
        public static explicit operator float(Amount amount) => (float)(double)amount;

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

        /// <summary>
        /// Its text, to 1 to 16 significant digits. With 0 there are three, or two groups. Round a price up.
        /// Only groups need <paramref name="units"/>: the names of 10^4, 10^8 and on, with commas between.
        /// </summary>
        public string ToString(Notation notation, int digits = 0, Rounding rounding = Rounding.Down, string? units = null)
        {
            uint size = Ready<uint>();
            fixed (byte* names = Utf8.Terminated(units))
            fixed (byte* text = Buffers.Sized<byte>(Native.sortie_amount_print(word, (uint)notation, (uint)digits, (uint)rounding, names, null, 0, &size), size))
            {
                Guard.Ok(Native.sortie_amount_print(word, (uint)notation, (uint)digits, (uint)rounding, names, text, size, &size));
                return Utf8.Read(text);
            }
        }

        private static Error Read(string? text, Rounding rounding, out Amount amount)
        {
            ulong result = Ready<ulong>();
            Error status;
            fixed (byte* bytes = Utf8.Terminated(text)) status = Native.sortie_amount_parse(bytes, (uint)rounding, &result);
            amount = new Amount(result);
            return status;
        }
    }
}
