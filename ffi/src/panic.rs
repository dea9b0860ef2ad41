//! The handler that a `no_std` library must name. No export can reach it.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "no-panic-proof")]
    {
        unsafe extern "C" {
            /// Defined nowhere, so the link succeeds only if the optimiser removed every caller.
            safe fn an_export_of_sortie_can_panic() -> !;
        }
        an_export_of_sortie_can_panic()
    }
    #[cfg(not(feature = "no-panic-proof"))]
    loop {
        core::hint::spin_loop();
    }
}
