//! The calls that write a save.

use super::encoder::Encoder;
use super::format::ENVELOPE;
use super::format::{Bytes, Count, LineageEntry};
use super::{MAX_HOST_DATA_BYTES, SaveError};
use crate::Content;
use crate::battle::{Account, Kingdom, Room};
use crate::envelope::{HEADER_BYTES, OVERHEAD_BYTES};
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// How many bytes [`Self::save`] would write now: at most [`max_size_for`](super::max_size_for).
    pub fn save_size(&self, content: &Content<'_>) -> Result<usize, SaveError> {
        self.save_size_with(content, self.no_host_data()?)
    }

    /// Writes a save to the start of `buffer`, and returns that part. It settles nobody, and the
    /// same kingdom gives the same bytes on every platform.
    ///
    /// # Errors
    ///
    /// [`SaveError::ShortBuffer`] for less than [`Self::save_size`], [`SaveError::WrongContent`],
    /// and [`SaveError::WouldDropHostData`] if the kingdom was loaded with host data or has recorded
    /// some. The buffer is then as it was.
    pub fn save<'b>(
        &self,
        content: &Content<'_>,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], SaveError> {
        self.save_with(content, self.no_host_data()?, buffer)
    }

    /// How many bytes [`Self::save_with`] would write now: at most [`max_size_for`](super::max_size_for) and
    /// the host data.
    pub fn save_size_with(
        &self,
        content: &Content<'_>,
        host_data: &[u8],
    ) -> Result<usize, SaveError> {
        self.state.belongs_to(content).map_err(|_| SaveError::WrongContent)?;
        require(host_data.len() <= MAX_HOST_DATA_BYTES, SaveError::HostDataTooLarge)?;
        // Every account takes one byte, so measuring need not hash the data.
        Ok(OVERHEAD_BYTES + self.write_body(content, host_data, Account::Recorded, &mut []))
    }

    /// [`Self::save`], with up to 1 MiB of the host's own in the same file, so that one save holds a
    /// purchase and its effect. [`host_data`](super::host_data) reads them back. The kingdom does not
    /// hold them: each save has what it was given.
    pub fn save_with<'b>(
        &self,
        content: &Content<'_>,
        host_data: &[u8],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], SaveError> {
        self.save_where(content, host_data, |size| {
            buffer.get_mut(..size).ok_or(SaveError::ShortBuffer)
        })
    }

    /// [`Self::save_with`] for the C ABI, which makes a buffer only once it knows the size.
    #[doc(hidden)]
    pub fn save_where<'b, E: From<SaveError>>(
        &self,
        content: &Content<'_>,
        host_data: &[u8],
        buffer_of: impl FnOnce(usize) -> Result<&'b mut [u8], E>,
    ) -> Result<&'b [u8], E> {
        let file = buffer_of(self.save_size_with(content, host_data)?)?;
        let body = file.get_mut(HEADER_BYTES..).unwrap_or_default();
        self.write_body(content, host_data, self.account_of(host_data), body);
        ENVELOPE.seal(ENVELOPE.format, file);
        Ok(file)
    }

    /// The host data of a plain save.
    #[doc(hidden)]
    pub fn no_host_data(&self) -> Result<&'static [u8], SaveError> {
        require(self.host_data.hash == 0, SaveError::WouldDropHostData).map(|()| &[][..])
    }

    fn write_body(
        &self,
        content: &Content<'_>,
        host_data: &[u8],
        account: Account,
        body: &mut [u8],
    ) -> usize {
        let lineage = LineageEntry {
            stretches: Bytes(self.lineage.stretches().as_flattened()),
            fought_ms: Count(self.state.fought_ms),
            host_data: account,
        };
        Encoder::new(&self.state, self.store(), content, body).save(lineage, host_data)
    }
}
