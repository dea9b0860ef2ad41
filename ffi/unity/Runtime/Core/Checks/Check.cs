#nullable enable
using System;

namespace Sortie
{
    public unsafe partial struct Check
    {
        /// <summary>Reads <c>check stat difficulty [who=] [dice=] [bonus=] [else=] [quiet=] -&gt; :label</c>.</summary>
        /// <param name="line">The line. Malformed dice are no error: they roll nothing and raise a warning.</param>
        /// <param name="defaultDice">The game's dice. Null or empty is a d20.</param>
        /// <exception cref="CheckException">The line is malformed.</exception>
        public static Check Parse(string line, string? defaultDice = null)
        {
            SortieLibrary.Require(Features.Check);
            Check check;
            fixed (byte* text = Utf8.Terminated(line), dice = Utf8.Terminated(defaultDice))
            {
                Error status = Native.sortie_check_parse(text, dice, &check);
                if (status == Error.None) return check;
                uint column;
                bool placed = Native.sortie_check_error_column(text, &column) == Error.None && column > 0;
                throw placed ? new CheckException(status, (int)column) : new SortieException(status);
            }
        }

        /// <summary>The exact chance of success.</summary>
        /// <param name="value">The stat's value. Null, for an unknown stat or character, counts as 0 with a warning.</param>
        public readonly Chance Chance(int? value)
        {
            int known = value.GetValueOrDefault();
            Chance chance;
            fixed (Check* check = &this) Guard.Ok(Native.sortie_check_chance(check, value.HasValue ? &known : null, &chance));
            return chance;
        }

        /// <summary>Rolls the check.</summary>
        /// <param name="value">As for <see cref="Chance"/>.</param>
        /// <param name="generator">The whole state of the dice: start it at any seed, and save it as a number.</param>
        public readonly CheckOutcome Roll(int? value, ref ulong generator)
        {
            int known = value.GetValueOrDefault();
            CheckOutcome outcome;
            fixed (Check* check = &this)
            fixed (ulong* state = &generator)
                Guard.Ok(Native.sortie_check_roll(check, value.HasValue ? &known : null, state, &outcome));
            return outcome;
        }

        /// <summary>Settles the check with the game's own dice.</summary>
        /// <param name="value">As for <see cref="Chance"/>.</param>
        /// <param name="faces">One for each die, from 1 to its number of sides.</param>
        public readonly CheckOutcome Resolve(int? value, ReadOnlySpan<ushort> faces)
        {
            int known = value.GetValueOrDefault();
            CheckOutcome outcome;
            fixed (Check* check = &this)
            fixed (ushort* rolled = faces)
                Guard.Ok(Native.sortie_check_resolve(check, value.HasValue ? &known : null, rolled, (uint)faces.Length, &outcome));
            return outcome;
        }
    }

    /// <summary>A <c>check</c> line is malformed.</summary>
    public sealed class CheckException : SortieException
    {
        internal CheckException(Error error, int column) : base(error, $"See column {column}.") => Column = column;

        /// <summary>Where, in Unicode characters from 1.</summary>
        public int Column { get; }
    }
}
