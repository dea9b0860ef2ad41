//! Enums whose variants have a fixed number, a fixed name and a sentence.
//!
//! The C header, the engine wrappers and the command all take these from here, so a refusal is
//! spelt one way everywhere.

use core::ffi::CStr;

/// One variant of a [`Coded`] enum, in a form that C can read.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The variant's number. It never changes.
    pub code: u32,
    /// The variant's `snake_case` name. It never changes.
    pub name: &'static CStr,
    /// What the variant means, in English. Later releases may word it better.
    pub text: &'static CStr,
}

impl Label {
    /// For `coded_enum!`, which appends the terminators.
    pub const fn new(code: u32, name: &'static str, text: &'static str) -> Self {
        const fn terminated(text: &'static str) -> &'static CStr {
            match CStr::from_bytes_with_nul(text.as_bytes()) {
                Ok(text) => text,
                Err(_) => c"",
            }
        }
        Self { code, name: terminated(name), text: terminated(text) }
    }
}

/// An enum that can be listed, and converted to and from numbers and names.
///
/// Only Sortie implements it, so a later release may add to it.
pub trait Coded: Copy + 'static {
    /// Every variant.
    const ALL: &'static [Self];
    /// Every variant's number, name and text, in the order of [`Self::ALL`].
    #[doc(hidden)]
    const LABELS: &'static [Label];

    /// The variant's fixed number.
    fn code(self) -> u32;
    /// The variant's fixed `snake_case` name.
    fn name(self) -> &'static str;
    /// What the variant means, in English.
    fn text(self) -> &'static str;
    /// The variant with this number.
    fn from_code(code: u32) -> Option<Self>;

    /// The variant with this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name() == name)
    }
}

/// Declares a [`Coded`] enum. `error` in place of `enum` also makes it an error type.
#[doc(hidden)]
#[macro_export]
macro_rules! coded_enum {
    ($(#[$meta:meta])* $vis:vis error $type:ident { $($variants:tt)* }) => {
        $crate::coded_enum! { $(#[$meta])* $vis enum $type { $($variants)* } }

        impl ::core::fmt::Display for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str($crate::Coded::text(*self))
            }
        }

        impl ::core::error::Error for $type {}
    };
    (
        $(#[$meta:meta])* $vis:vis enum $type:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $code:literal, $name:literal, $text:literal;)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        $vis enum $type {
            $(#[doc = $text] $(#[$variant_meta])* $variant = $code,)*
        }

        impl $crate::Coded for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const LABELS: &'static [$crate::Label] =
                &[$($crate::Label::new($code, concat!($name, "\0"), concat!($text, "\0"))),*];

            fn code(self) -> u32 {
                self as u32
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            fn text(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            fn from_code(code: u32) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}
