//! State that lives in the host's memory, behind a tag that says what it is.

use core::ptr::NonNull;

use crate::status::CallError;

/// The alignment, in bytes, of all storage that a host passes in.
pub const SORTIE_STORAGE_ALIGN: u32 = 8;

/// The opaque C type that stands for a `Value` in the host's storage.
pub(crate) trait Opaque {
    type Value;
    /// Tells this kind of storage from zeroed memory and from every other kind.
    const TAG: [u8; 8];
    /// What the size query answers.
    const SIZE: u32 = size_of::<Tagged<Self::Value>>() as u32;
}

#[repr(C, align(8))]
struct Tagged<V> {
    tag: [u8; 8],
    value: V,
}

fn located<O: Opaque>(storage: *const O) -> Result<NonNull<Tagged<O::Value>>, CallError> {
    const { assert!(align_of::<Tagged<O::Value>>() == SORTIE_STORAGE_ALIGN as usize) };
    crate::boundary::checked(storage.cast())
}

/// Where the value is, if the tag is right.
pub(crate) unsafe fn place<O: Opaque>(storage: *const O) -> Result<NonNull<O::Value>, CallError> {
    let storage = located(storage)?;
    let tag = unsafe { storage.cast::<[u8; 8]>().read() };
    if tag != O::TAG {
        return Err(CallError::BadStorage);
    }
    Ok(unsafe { NonNull::new_unchecked(&raw mut (*storage.as_ptr()).value) })
}

pub(crate) unsafe fn get<'a, O: Opaque>(storage: *const O) -> Result<&'a O::Value, CallError> {
    Ok(unsafe { place(storage)?.as_ref() })
}

pub(crate) unsafe fn get_mut<'a, O: Opaque>(
    storage: *mut O,
) -> Result<&'a mut O::Value, CallError> {
    Ok(unsafe { place(storage)?.as_mut() })
}

/// Storage that is aligned and large enough, and not yet touched.
pub(crate) struct Vacant<O: Opaque>(NonNull<Tagged<O::Value>>);

impl<O: Opaque> Vacant<O> {
    pub(crate) unsafe fn new(storage: *mut O, size: u32) -> Result<Self, CallError> {
        let storage = located(storage)?;
        if size < O::SIZE { Err(CallError::ShortBuffer) } else { Ok(Self(storage)) }
    }

    /// Inlined so that a large value is built in place and not on the stack.
    #[inline(always)]
    pub(crate) fn fill<'a>(self, value: O::Value) -> &'a mut O::Value {
        let storage = self.0.as_ptr();
        unsafe {
            (&raw mut (*storage).value).write(value);
            (&raw mut (*storage).tag).write(O::TAG);
            &mut (*storage).value
        }
    }
}
