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

impl Host {
    pub fn new(pack: &[u8], seed: u64) -> Self {
        let (size, kingdom_size) = (sortie_content_size(pack.len() as u32), sortie_kingdom_size());
        let mut host = Self { kingdom: Storage::new(kingdom_size), content: Storage::new(size) };
        ok(unsafe {
            sortie_content_open(host.content.as_mut_ptr(), size, pack.as_ptr(), pack.len() as u32)
        });
        let (kingdom, content) = host.pointers();
        ok(unsafe { sortie_kingdom_init(kingdom, kingdom_size, content, seed) });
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
        let ((kingdom, content), capacity) = (self.pointers(), sortie_save_max_size());
        let (mut save, mut size) = (vec![0; capacity as usize], 0);
        ok(unsafe { sortie_save(kingdom, content, save.as_mut_ptr(), capacity, &mut size) });
        save.truncate(size as usize);
        save
    }
}
