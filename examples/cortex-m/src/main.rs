//! Sends a warrior out, saves, and after a night without power loads, settles and collects.
//!
//! `cargo run --release` in this folder runs it under QEMU: see docs/reference/platforms.md.

#![no_std]
#![no_main]

use cortex_m as _;
use cortex_m_rt::entry;
use defmt::{info, unwrap};
use defmt_semihosting as _;
use sortie_core::battle::Recruit;
use sortie_core::save::MAX_SAVE_BYTES;
use sortie_core::{Content, Kingdom};

// A device reads these from its real-time clock.
const EVENING_MS: u64 = 0;
const MORNING_MS: u64 = 8 * 60 * 60 * 1000;

#[entry]
fn main() -> ! {
    // Too large for the stack. `#[entry]` turns each into a `&'static mut`.
    static mut KINGDOM: Kingdom = Kingdom::EMPTY;
    // A device copies this to its flash or EEPROM.
    static mut STORAGE: [u8; MAX_SAVE_BYTES] = [0; MAX_SAVE_BYTES];

    let (kingdom, content) = (KINGDOM, &unwrap!(Content::builtin()));
    unwrap!(kingdom.reset(content, 7));
    unwrap!(kingdom.recruit(content, EVENING_MS, 0, Recruit::at_level(5)));
    unwrap!(kingdom.dispatch(content, EVENING_MS, 0, "meadow"));
    let save = unwrap!(kingdom.save(content, STORAGE));
    info!("saved {} bytes", save.len());

    // The power is off all night, and only the save is left.
    unwrap!(kingdom.reset(content, 0));

    unwrap!(kingdom.load(content, save));
    let total = unwrap!(kingdom.settle(content, MORNING_MS)).total;
    info!("{} kills, {} falls", total.kills, total.falls);
    info!("{}", unwrap!(kingdom.collect(content, MORNING_MS, 0)));
    info!("saved {} bytes", unwrap!(kingdom.save(content, STORAGE)).len());
    semihosting::process::exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    semihosting::process::exit(1)
}
