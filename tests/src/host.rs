//! A kingdom and its content as a C host holds them.

use sortie_ffi::battle::*;
use sortie_ffi::content::*;
use sortie_ffi::save::*;
use sortie_ffi::status::{SORTIE_OK, SortieStatus};

use crate::Storage;

#[derive(Clone)]
pub struct Host {
    kingdom: Storage,
    content: Storage,
}

#[track_caller]
pub fn ok(status: SortieStatus) {
    assert_eq!(status, SORTIE_OK, "{}", status_name(status));
}

pub fn status_name(status: SortieStatus) -> &'static str {
    unsafe { std::ffi::CStr::from_ptr(sortie_ffi::status::sortie_status_name(status)) }
        .to_str()
        .unwrap()
}

/// A struct of the C ABI, each of which is valid as all zeros.
pub fn zeroed<T>() -> T {
    unsafe { std::mem::zeroed() }
}

pub fn opened(pack: &[u8]) -> Storage {
    let size = sortie_content_size(pack.len() as u32);
    let mut content = Storage::new(size);
    ok(unsafe {
        sortie_content_open(content.as_mut_ptr(), size, pack.as_ptr(), pack.len() as u32)
    });
    content
}

pub fn kingdom_size_for(content: &Storage, save: &[u8]) -> u32 {
    let mut size = 0;
    ok(unsafe {
        sortie_kingdom_size_for(content.as_ptr(), save.as_ptr(), save.len() as u32, &mut size)
    });
    size
}

impl Host {
    /// With at least the standard storage.
    pub fn new(pack: &[u8], seed: u64) -> Self {
        let content = opened(pack);
        let size = kingdom_size_for(&content, &[]).max(sortie_kingdom_size());
        Self::in_storage(content, size, seed)
    }

    pub fn in_storage(content: Storage, size: u32, seed: u64) -> Self {
        let mut host = Self { kingdom: Storage::new(size), content };
        let (kingdom, content) = host.pointers();
        ok(unsafe { sortie_kingdom_init(kingdom, size, content, seed) });
        host
    }

    pub fn pointers(&mut self) -> (*mut SortieKingdom, *const SortieContent) {
        (self.kingdom.as_mut_ptr(), self.content.as_ptr())
    }

    pub fn load(&mut self, save: &[u8]) {
        let (kingdom, content) = self.pointers();
        ok(unsafe {
            sortie_load(kingdom, content, save.as_ptr(), save.len() as u32, std::ptr::null_mut())
        });
    }

    pub fn save(&mut self) -> Vec<u8> {
        let ((kingdom, content), mut size) = (self.pointers(), 0);
        let measured = unsafe { sortie_save(kingdom, content, std::ptr::null_mut(), 0, &mut size) };
        assert_eq!(status_name(measured), "short_buffer");
        let (mut save, capacity) = (vec![0; size as usize], size);
        ok(unsafe { sortie_save(kingdom, content, save.as_mut_ptr(), capacity, &mut size) });
        save
    }
}
