//! Reading what the C ABI writes, and comparing it with what the core says.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use sortie_core::battle::{Report, Stack, Tally};
use sortie_ffi::battle::{SortieReport, SortieStack, SortieTally};
use sortie_ffi::status::SortieStatus;

use crate::host::{ok, status_name, zeroed};

pub fn text(field: &[c_char]) -> &str {
    unsafe { CStr::from_ptr(field.as_ptr()) }.to_str().unwrap()
}

pub fn read<T>(call: impl FnOnce(*mut T) -> SortieStatus) -> T {
    let mut output = zeroed();
    ok(call(&mut output));
    output
}

/// Asks for the size, then for exactly that many.
pub fn list<T>(call: impl Fn(*mut T, u32, *mut u32) -> SortieStatus) -> Vec<T> {
    let mut count = 0;
    assert_eq!(status_name(call(null_mut(), 0, &mut count)), "short_buffer");
    let mut items: Vec<T> = (0..count).map(|_| zeroed()).collect();
    assert_eq!(status_name(call(items.as_mut_ptr(), count - 1, &mut 0)), "short_buffer");
    ok(call(items.as_mut_ptr(), count, &mut count));
    items.truncate(count as usize);
    items
}

pub fn pairs(stacks: &[SortieStack]) -> Vec<Stack<'_>> {
    stacks.iter().map(|it| Stack::new(text(&it.item), it.count)).collect()
}

/// The named fields of two structs are equal.
#[macro_export]
macro_rules! assert_same {
    ($abi:expr, $core:expr, $($($field:ident).+),+) => {{
        let (abi, core) = (&$abi, &$core);
        $(assert_eq!(core.$($field).+, abi.$($field).+, stringify!($($field).+));)+
    }};
}

pub fn assert_same_tally(abi: &SortieTally, core: &Tally) {
    assert_same!(abi, core, kills, first_clears, conquests, falls, drops, xp, levels, meals);
    assert_same!(abi, core, timeouts, floors, ranks, sacks_at_top);
    assert_eq!([abi.gold, abi.gold_spent], [core.gold.word(), core.gold_spent.word()]);
    assert_same!(
        abi,
        core,
        fought_ms,
        down_ms,
        atk_buff_ms,
        loot_buff_ms,
        gold_buff_ms,
        xp_buff_ms
    );
    let (abi, core) = (&abi.discarded, &core.discarded);
    assert_same!(abi, core, idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms);
}

pub fn assert_same_report(abi: &SortieReport, core: &Report<'_>) {
    for (abi, core) in abi.warriors.iter().zip(&core.warriors).chain([(&abi.total, &core.total)]) {
        assert_same_tally(abi, core);
    }
    assert_eq!(
        abi.warriors.each_ref().map(|it| text(&it.conquered)),
        core.conquered.map(Option::unwrap_or_default)
    );
    assert_eq!(abi.behind_ms, core.behind_ms);
}
