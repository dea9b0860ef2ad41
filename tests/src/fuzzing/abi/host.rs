//! What a host keeps between calls, and what must hold after each.

use std::any::TypeId;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use sortie_core::Coded;
use sortie_ffi::battle::*;
use sortie_ffi::content::SortieContent;
use sortie_ffi::save::*;
use sortie_ffi::status::{SORTIE_OK, SortieStatus};

use super::arguments::{Call, Role};
use super::block::Block;
use super::exports::Export;
use crate::fuzzing::onward::comes_after_settling;
use crate::fuzzing::tables::{growing_pack, small_pack};
use crate::host::{ok, status_name, zeroed};
use crate::random::Dice;

/// Every value seen of each type, oldest first. One call's output is a later call's input.
#[derive(Clone, Default)]
pub struct Host(HashMap<TypeId, Vec<Arc<[u8]>>>);

impl Host {
    /// With every system under way, in content with or without growth.
    pub fn ready(is_growing: bool) -> Self {
        static READY: LazyLock<[Host; 2]> =
            LazyLock::new(|| [small_pack(), growing_pack()].map(|it| super::samples::host(&it)));
        READY[usize::from(is_growing)].clone()
    }

    pub fn remember<T: 'static>(&mut self, bytes: &[u8]) {
        self.0.entry(TypeId::of::<T>()).or_default().push(bytes.into());
    }

    pub fn known<T: 'static>(&self) -> &[Arc<[u8]>] {
        self.0.get(&TypeId::of::<T>()).map_or(&[], Vec::as_slice)
    }

    fn latest<T: 'static>(&self) -> Block {
        Block::new(self.known::<T>().last().unwrap(), 0)
    }

    pub fn clock_ms(&self) -> u64 {
        let (kingdom, mut summary) = (self.latest::<SortieKingdom>(), zeroed::<SortieSummary>());
        ok(unsafe { sortie_summary(kingdom.start().cast(), &mut summary) });
        summary.clock_ms
    }

    /// Says whether the call succeeded.
    pub fn call(&mut self, name: &str, export: Export, dice: Dice<'_>) -> bool {
        let mut call = Call::new(self, dice);
        let status = export(&mut call);
        let Call { passed, must_fail, .. } = call;
        let (succeeded, said) = (status == SORTIE_OK, status_name(status));
        assert_ne!(said, status_name(SortieStatus::MAX), "{name} returned {status}");
        assert!(!(succeeded && must_fail), "{name} took a bad pointer");

        for (position, argument) in passed.iter().enumerate() {
            let bytes = argument.block.bytes();
            let may_change = match argument.role {
                Role::Input => false,
                Role::Count => succeeded || said == "short_buffer",
                // A warrior's size is known only once he is settled.
                Role::State if (name, said) == ("sortie_bench", "short_buffer") => true,
                Role::State if name == "sortie_spend" => succeeded,
                Role::State => succeeded || comes_after_settling(status),
                Role::Output | Role::List { .. } => succeeded,
            };
            if *bytes == *argument.before {
                continue;
            }
            assert!(may_change, "{name} said {said}, and wrote through pointer {position}");
            let known = self.0.entry(argument.kind).or_default();
            match argument.role {
                Role::State | Role::Output => known.push(bytes.into()),
                Role::List { item_size } => {
                    let count = passed[position + 1].block.bytes().try_into().unwrap();
                    let used = u32::from_ne_bytes(count) as usize * item_size;
                    assert!(used <= bytes.len(), "{name} counted past its capacity");
                    // Bytes are one file; other items each stand alone.
                    let size = if item_size == 1 { used } else { item_size };
                    known.extend(bytes[..used].chunks(size).take(8).map(Into::into));
                }
                Role::Input | Role::Count => {}
            }
        }
        succeeded
    }

    pub fn assert_kingdom_reloads(&self) {
        let (kingdom, mut save) =
            (self.latest::<SortieKingdom>(), vec![0; sortie_save_max_size() as usize]);
        let (kingdom, capacity, save) =
            (kingdom.start().cast(), save.len() as u32, save.as_mut_ptr());
        for content in self.known::<SortieContent>() {
            let block = Block::new(content, 0);
            let (content, mut size, mut adjustments) = (block.start().cast(), 0, 0);
            let none = std::ptr::null();
            let status =
                unsafe { sortie_save_with(kingdom, content, none, 0, save, capacity, &mut size) };
            if status != sortie_core::save::SaveError::WrongContent.code() {
                ok(status);
                ok(unsafe { sortie_load(kingdom, content, save, size, &mut adjustments) });
                return assert_eq!(adjustments, 0);
            }
        }
        panic!("the kingdom belongs to no content");
    }
}
