#nullable enable

namespace Sortie
{
    public unsafe partial struct CheckOutcome
    {
        private delegate Error Writer(CheckOutcome* outcome, byte* text, byte* statName, byte* resultWord, byte* buffer, uint capacity, uint* size);

        /// <summary>
        /// The standard line, which is empty if the check is quiet. The arguments are the game's
        /// translations of <see cref="LineKey"/>, <see cref="StatKey"/> and <see cref="ResultKey"/>; null keeps the default.
        /// </summary>
        public readonly string Line(string? lineTemplate = null, string? statName = null, string? resultWord = null) =>
            Written(Native.sortie_check_line, lineTemplate, statName, resultWord);

        /// <summary>Any text with <c>${check_total}</c> and the other variables filled in, quiet or not.</summary>
        public readonly string Text(string text, string? statName = null, string? resultWord = null) =>
            Written(Native.sortie_check_text, text, statName, resultWord);

        private readonly string Written(Writer write, string? template, string? statName, string? resultWord)
        {
            uint size = 0;
            fixed (CheckOutcome* outcome = &this)
            fixed (byte* text = Utf8.Terminated(template), stat = Utf8.Terminated(statName), result = Utf8.Terminated(resultWord))
            fixed (byte* buffer = Buffers.Sized<byte>(write(outcome, text, stat, result, null, 0, &size), size))
            {
                Guard.Ok(write(outcome, text, stat, result, buffer, size, &size));
                return Utf8.Read(buffer);
            }
        }
    }
}
