//! Somebody else's Rust library, with its own allocator, panic handler and unwinder.

#[unsafe(no_mangle)]
pub extern "C" fn other_survives_a_panic() -> i32 {
    std::panic::set_hook(Box::new(|_| {}));
    std::panic::catch_unwind(|| panic!("on purpose")).is_err().into()
}
