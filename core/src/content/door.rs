//! The ways into a pack.

use super::{Content, PackError, released};

/// The pack of the built-in content. `sortie init` writes out its tables.
pub static BUILTIN_PACK: &[u8] = include_bytes!("builtin.pack");

impl Content<'static> {
    /// The built-in content: ten dungeons, 138 stages and three foods.
    ///
    /// # Errors
    ///
    /// None in a sound build: it is [`Self::open`] of [`BUILTIN_PACK`].
    pub fn builtin() -> Result<Self, PackError> {
        let mut opened = Self::open(BUILTIN_PACK);
        opened.iter_mut().for_each(|content| content.outline.is_builtin = true);
        opened
    }
}

impl<'c> Content<'c> {
    /// Validates a pack. The bytes need no alignment and are not copied.
    ///
    /// # Errors
    ///
    /// [`PackError::TooNew`] if the pack uses anything that this build does not know and may not
    /// skip. Every other error means that `sortie bake` did not write these bytes.
    ///
    /// # Examples
    ///
    /// ```
    /// use sortie_core::content::{BUILTIN_PACK, Content, PackError};
    ///
    /// let pack = BUILTIN_PACK.to_vec(); // Or the file that `sortie bake` wrote.
    /// assert_eq!(Content::open(&pack)?.dungeons().len(), 10);
    /// assert_eq!(Content::open(&pack[..100]).err(), Some(PackError::Cut));
    /// # Ok::<(), PackError>(())
    /// ```
    pub fn open(pack: &'c [u8]) -> Result<Self, PackError> {
        let mut opened = Self::unaudited(pack);
        // Audited where it lies, since each move would take another kilobyte of stack.
        if let Ok(content) = &mut opened {
            released::admit(content)?;
        }
        opened
    }
}
