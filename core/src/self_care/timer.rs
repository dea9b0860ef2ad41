//! The loop's timers, on the host's clock.

/// Ready until it is first started, and again `PERIOD_MS` after each start.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Timer<const PERIOD_MS: u64> {
    ready_at_ms: u64,
}

pub(super) type ReagentTimer = Timer<10_000>;
pub(super) type StatPotionTimer = Timer<5_000>;
pub(super) type NoticeTimer = Timer<3_000>;

impl<const PERIOD_MS: u64> Timer<PERIOD_MS> {
    pub(super) fn is_ready(self, now_ms: u64) -> bool {
        now_ms >= self.ready_at_ms
    }

    pub(super) fn start(&mut self, now_ms: u64) {
        self.ready_at_ms = now_ms.saturating_add(PERIOD_MS);
    }
}
