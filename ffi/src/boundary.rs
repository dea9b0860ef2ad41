//! The only ways in which an export reads or writes through a host's pointer.
//!
//! An export first wraps every argument, which checks it, then calls the core, then writes. So a bad
//! pointer is refused before anything has changed.

use core::ffi::c_char;
use core::ptr::NonNull;

use sortie_core::Coded;

use crate::status::CallError;

pub(crate) fn checked<T>(pointer: *const T) -> Result<NonNull<T>, CallError> {
    let pointer = NonNull::new(pointer.cast_mut()).ok_or(CallError::NullPointer)?;
    if pointer.is_aligned() { Ok(pointer) } else { Err(CallError::Misaligned) }
}

pub(crate) unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, CallError> {
    Ok(unsafe { checked(pointer)?.as_ref() })
}

/// An empty list may be null.
fn checked_list<T>(pointer: *const T, count: u32) -> Result<NonNull<[T]>, CallError> {
    let start = if count == 0 { NonNull::dangling() } else { checked(pointer)? };
    // No real array is this long, and a slice that claimed to be would be undefined behaviour.
    core::alloc::Layout::array::<T>(count as usize).map_err(|_| CallError::ShortBuffer)?;
    Ok(NonNull::slice_from_raw_parts(start, count as usize))
}

pub(crate) unsafe fn input_list<'a, T>(
    pointer: *const T,
    count: u32,
) -> Result<&'a [T], CallError> {
    Ok(unsafe { checked_list(pointer, count)?.as_ref() })
}

/// The bytes before a NUL, unless there are more than `max_bytes`. Nothing past either is read.
pub(crate) unsafe fn terminated<'a>(
    pointer: *const c_char,
    max_bytes: usize,
) -> Result<Option<&'a [u8]>, CallError> {
    let start = checked(pointer.cast::<u8>())?;
    let length = (0..=max_bytes).find(|&at| unsafe { start.add(at).read() } == 0);
    Ok(length.map(|length| unsafe { NonNull::slice_from_raw_parts(start, length).as_ref() }))
}

/// NUL-terminated UTF-8 of at most `max_bytes`.
pub(crate) unsafe fn input_text<'a>(
    pointer: *const c_char,
    max_bytes: usize,
) -> Result<&'a str, CallError> {
    let bytes = unsafe { terminated(pointer, max_bytes) }?.ok_or(CallError::BadText)?;
    str::from_utf8(bytes).map_err(|_| CallError::BadText)
}

pub(crate) fn input_enum<E: Coded>(code: u32) -> Result<E, CallError> {
    E::from_code(code).ok_or(CallError::UnknownValue)
}

pub(crate) fn input_flag(value: u32) -> Result<bool, CallError> {
    if value <= 1 { Ok(value == 1) } else { Err(CallError::UnknownValue) }
}

/// A checked place for one result.
pub(crate) struct Output<T>(Option<NonNull<T>>);

impl<T> Output<T> {
    pub(crate) unsafe fn required(pointer: *mut T) -> Result<Self, CallError> {
        Ok(Self(Some(checked(pointer)?)))
    }

    /// Null means that the host does not want this result.
    pub(crate) unsafe fn optional(pointer: *mut T) -> Result<Self, CallError> {
        if pointer.is_null() { Ok(Self(None)) } else { unsafe { Self::required(pointer) } }
    }

    pub(crate) fn write(self, value: T) {
        if let Some(place) = self.0 {
            unsafe { place.write(value) }
        }
    }

    /// For a result too large to build on the stack and copy.
    pub(crate) fn place(self) -> Option<*mut T> {
        self.0.map(NonNull::as_ptr)
    }
}

/// A checked place for a list of results: the arguments `items, capacity, count`.
pub(crate) struct OutputList<T> {
    items: NonNull<[T]>,
    count: NonNull<u32>,
    written: usize,
}

impl<T> OutputList<T> {
    pub(crate) unsafe fn new(
        items: *mut T,
        capacity: u32,
        count: *mut u32,
    ) -> Result<Self, CallError> {
        Ok(Self { items: checked_list(items, capacity)?, count: checked(count)?, written: 0 })
    }

    /// Refuses a short buffer, and tells the host how much it needs: the one write on failure.
    pub(crate) fn reserve(&self, needed: usize) -> Result<(), CallError> {
        if needed <= self.items.len() {
            return Ok(());
        }
        unsafe { self.count.write(u32::try_from(needed).unwrap_or(u32::MAX)) };
        Err(CallError::ShortBuffer)
    }

    /// After [`Self::reserve`], for results that come one at a time.
    pub(crate) fn push(&mut self, item: T) {
        if self.written < self.items.len() {
            unsafe { self.items.cast::<T>().add(self.written).write(item) };
            self.written += 1;
        }
    }

    pub(crate) fn finish(self) {
        unsafe { self.count.write(self.written as u32) };
    }

    pub(crate) fn write(self, items: impl Iterator<Item = T> + Clone) -> Result<(), CallError> {
        self.write_so_many(items.clone().count(), items)
    }

    /// For items that are dear to work out, and known in number.
    pub(crate) fn write_counted(
        self,
        items: impl ExactSizeIterator<Item = T>,
    ) -> Result<(), CallError> {
        self.write_so_many(items.len(), items)
    }

    fn write_so_many(
        mut self,
        count: usize,
        items: impl Iterator<Item = T>,
    ) -> Result<(), CallError> {
        self.reserve(count)?;
        items.for_each(|item| self.push(item));
        self.finish();
        Ok(())
    }
}

impl OutputList<u8> {
    /// Reports `size` bytes as written, and gives them, zeroed, for the core to fill.
    pub(crate) fn bytes<'a>(self, size: usize) -> Result<&'a mut [u8], CallError> {
        self.reserve(size)?;
        let start = self.items.cast::<u8>();
        unsafe {
            self.count.write(size as u32);
            // The host's buffer may be uninitialised, which a slice must not be.
            start.write_bytes(0, size);
            Ok(NonNull::slice_from_raw_parts(start, size).as_mut())
        }
    }
}

/// A host's list as a table of lines that start as zeros. It is written only once a line is set, so
/// a call that is refused before then leaves it alone.
pub(crate) struct OutputTable<T> {
    list: OutputList<T>,
    length: usize,
    is_zeroed: bool,
}

impl<T> OutputList<T> {
    /// `T` is a struct of the ABI, each of which is valid as all zeros.
    pub(crate) fn table(self, length: usize) -> Result<OutputTable<T>, CallError> {
        self.reserve(length)?;
        Ok(OutputTable { list: self, length, is_zeroed: false })
    }
}

impl<T> OutputTable<T> {
    pub(crate) fn get(&self, index: usize) -> Option<T> {
        let start = self.list.items.cast::<T>();
        (self.is_zeroed && index < self.length).then(|| unsafe { start.add(index).read() })
    }

    pub(crate) fn set(&mut self, index: usize, line: T) {
        let start = self.list.items.cast::<T>();
        if !core::mem::replace(&mut self.is_zeroed, true) {
            unsafe { start.write_bytes(0, self.length) };
        }
        if index < self.length {
            unsafe { start.add(index).write(line) };
        }
    }

    /// Lists the lines that are in use, in order.
    pub(crate) fn finish(mut self, is_used: impl Fn(&T) -> bool) {
        for index in 0..self.length {
            if let Some(line) = self.get(index).filter(&is_used) {
                self.list.push(line);
            }
        }
        self.list.finish();
    }
}
