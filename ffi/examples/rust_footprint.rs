//! Opens a pack and makes every call of battle and saves through the Rust API, so that linking it
//! measures their flash without the C ABI. It is never run.

#![cfg_attr(target_os = "none", no_std)]

use core::hint::black_box;

use sortie_core::battle::{Gear, Modifiers, Recruit, Stack};
use sortie_core::{Amount, Content, Kingdom, save};

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

fn keep<T>(value: T) {
    black_box(&value);
}

fn keep_each<E>(list: Result<impl Iterator, E>) {
    if let Ok(list) = list {
        list.for_each(keep);
    }
}

/// The link starts here.
#[unsafe(no_mangle)]
pub fn every_call(
    kingdom: &mut Kingdom,
    bytes: &mut [u8],
    pack: &[u8],
    id: &str,
    numbers: (u64, u32, usize),
) {
    let (number, small, slot) = numbers;
    let Ok(content) = &Content::open(pack) else { return };
    let stack = [Stack::new(id, number)];

    black_box(&black_box(&mut *kingdom).reset(content, number));
    black_box(&kingdom.load(content, bytes));
    black_box(&kingdom.recruit(content, number, slot, black_box(Recruit::at_level(small))));
    black_box(&kingdom.dismiss(content, number, slot));
    black_box(&kingdom.dispatch(content, number, slot, id));
    black_box(&kingdom.recall(content, number, slot));
    black_box(&kingdom.challenge(content, number, slot));
    black_box(&kingdom.set_level(content, number, slot, small));
    black_box(&kingdom.set_modifiers(content, number, slot, black_box(Modifiers::default())));
    black_box(&kingdom.equip(content, number, slot, black_box(Gear::default())));
    black_box(&kingdom.waive(content, number, id));
    black_box(&kingdom.feed(content, number, slot, id));
    black_box(&kingdom.feed_from_host(content, number, slot, id));
    black_box(&kingdom.provision(content, number, slot, id, small));
    black_box(&kingdom.set_advance(content, number, slot, small > 0));
    black_box(&kingdom.grant_xp(content, number, slot, number));
    black_box(&kingdom.strike(content, number, slot, black_box(Amount::MAX)));
    black_box(&kingdom.collect(content, number, slot));
    black_box(&kingdom.collect_for_host(content, number, slot));
    black_box(&kingdom.grant(content, number, stack));
    black_box(&kingdom.spend(content, number, stack));
    black_box(&kingdom.settle(content, number));
    black_box(&kingdom.settle_warrior(content, number, slot));
    black_box(&kingdom.settle_itemized(content, number, |slot, stack| keep((slot, stack))));
    black_box(&kingdom.skip(content, number, black_box(number)));
    black_box(&kingdom.rebase_clock(content, number));
    black_box(&kingdom.acknowledge(number));

    black_box(&kingdom.summary());
    black_box(&kingdom.ledger());
    black_box(&kingdom.last_receipt(slot));
    black_box(&kingdom.digest(content));
    black_box(&kingdom.is_waived(content, id));
    black_box(&kingdom.snapshot(content, slot));
    black_box(&kingdom.peek(content));
    black_box(&kingdom.forecast(content, slot));
    black_box(&kingdom.forecast_yield(content, slot, id, number));
    black_box(&kingdom.forecast_yield_itemized(content, slot, id, number, keep));
    black_box(&kingdom.forecast_skip(content, slot, number));
    black_box(&kingdom.forecast_skip_itemized(content, slot, number, keep));
    black_box(&kingdom.progress(content, slot, id));
    black_box(&kingdom.kills_of(content, slot, id));
    keep_each(kingdom.kills(content, slot));
    keep_each(kingdom.bag(content));
    keep_each(kingdom.sack(content, slot));
    keep_each(kingdom.peek_items(content));
    keep_each(kingdom.receipt_items(content, number));
    keep_each(kingdom.history(content));
    keep_each(kingdom.warrior_history(content, slot));
    kingdom.slots().for_each(keep);
    kingdom.kept_items().for_each(keep);

    black_box(&save::info(bytes));
    black_box(&save::adjustments(content, bytes, keep));
    black_box(&save::room_for(content, bytes));
    black_box(&save::max_size_for(content, Some(bytes)));
    black_box(&kingdom.save(content, bytes));
}
