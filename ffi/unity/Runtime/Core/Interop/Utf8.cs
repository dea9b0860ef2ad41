#nullable enable
using System;
using System.Text;

namespace Sortie
{
    /// <summary>Text as the library takes and gives it: UTF-8, then a zero.</summary>
    internal static unsafe class Utf8
    {
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        /// <summary>Null stays null, which the library takes as the default or refuses.</summary>
        internal static byte[]? Terminated(string? text) =>
            text == null ? null : Strict.GetBytes(WithoutZero(text) + "\0");

        /// <summary>Fills a field of a struct, or throws and leaves it alone.</summary>
        internal static void Write(string? text, byte* field, int size)
        {
            text = WithoutZero(text ?? "");
            if (Strict.GetByteCount(text) >= size)
            {
                throw new ArgumentException($"\"{text}\" does not fit in {size - 1} bytes of UTF-8.", nameof(text));
            }
            new Span<byte>(field, size).Clear();
            fixed (char* letters = text) Strict.GetBytes(letters, text.Length, field, size);
        }

        /// <summary>As much of a text as fits in a field, without cutting a character.</summary>
        internal static string Cut(string text, int size)
        {
            if (Strict.GetByteCount(text) < size) return text;
            byte[] bytes = Strict.GetBytes(text);
            int length = size - 1;
            while ((bytes[length] & 0xC0) == 0x80) length--;
            return Strict.GetString(bytes, 0, length);
        }

        internal static string Read(byte* text, int size = int.MaxValue)
        {
            int length = 0;
            while (length < size && text[length] != 0) length++;
            return Strict.GetString(text, length);
        }

        internal static bool Same(byte* left, byte* right, int size)
        {
            for (int at = 0; at < size; at++)
            {
                if (left[at] != right[at]) return false;
                if (left[at] == 0) break;
            }
            return true;
        }

        internal static int Hash(byte* text, int size)
        {
            int hash = 0;
            for (int at = 0; at < size && text[at] != 0; at++) hash = unchecked(hash * 31 + text[at]);
            return hash;
        }

        // The library would stop reading at the zero, and act on half of the text.
        private static string WithoutZero(string text) =>
            text.IndexOf('\0') < 0 ? text : throw new ArgumentException("Text must not hold a NUL.", nameof(text));
    }
}
