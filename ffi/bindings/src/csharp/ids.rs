//! One id type for each kind of content, so that an item cannot be passed for a dungeon.

use super::text::id_type;
use crate::model::ID_KINDS;

const TEMPLATE: &str = r#"
/// <summary>The stable id of one $kind entry. It converts from a string, and compares without garbage.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe struct $Id : IEquatable<$Id>
{
    private fixed byte _text[Constants.IdSize];

    /// <summary>Null or empty text gives the id that means none.</summary>
    /// <exception cref="ArgumentException">The text is too long for an id, or is not valid.</exception>
    public $Id(string? text)
    {
        fixed (byte* field = _text) Utf8.Write(text, field, Constants.IdSize);
    }

    /// <summary>Whether this is the id that means none.</summary>
    public readonly bool IsEmpty => _text[0] == 0;

    /// <summary>The id with this text.</summary>
    public static implicit operator $Id(string? text) => new $Id(text);

    /// <summary>Whether two ids are the same.</summary>
    public static bool operator ==($Id left, $Id right) => left.Equals(right);

    /// <summary>Whether two ids differ.</summary>
    public static bool operator !=($Id left, $Id right) => !left.Equals(right);

    /// <inheritdoc/>
    public readonly bool Equals($Id other)
    {
        fixed (byte* field = _text) return Utf8.Same(field, other._text, Constants.IdSize);
    }

    /// <inheritdoc/>
    public override readonly bool Equals(object? obj) => obj is $Id other && Equals(other);

    /// <inheritdoc/>
    public override readonly int GetHashCode()
    {
        fixed (byte* field = _text) return Utf8.Hash(field, Constants.IdSize);
    }

    /// <summary>The id as a new string.</summary>
    public override readonly string ToString()
    {
        fixed (byte* field = _text) return Utf8.Read(field, Constants.IdSize);
    }
}
"#;

pub fn all() -> String {
    ID_KINDS.map(|kind| TEMPLATE.replace("$Id", &id_type(kind)).replace("$kind", kind)).concat()
}
