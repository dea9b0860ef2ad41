//! The numbers of a fight, which are kept from one poll to the next while nothing happens.

/// One warrior against the monster of one stage.
#[derive(Clone, Copy, Debug)]
// The C ABI promises hosts an alignment of 8.
#[repr(Rust, packed(8))]
pub(crate) struct Bout {
    /// The power of ten that work is counted in.
    pub unit: i32,
    /// The work that kills is these digits, times `hit_work`, times ten to this power.
    pub hp: (u64, i32),
    pub hit_work: u64,
    /// That product. If it stops at `u128::MAX`, he would never get there.
    pub full: u128,
    /// On old ground, the `spent` that a kill must wait for. 0 on new ground, and with a pause.
    pub farm: u64,
    pub pause_ms: u64,
    pub limit_ms: u64,
    /// Whether work beyond `full` goes on to the next stage.
    pub carries: bool,
    pub affinity_percent: u32,
    /// What the monster deals, as digits and a power of ten, in the unit of his wounds: in every `period`
    /// hundredths of a millisecond that it stands or, if that is 0, over the whole fight.
    pub wounds: (u64, i32),
    pub period: u64,
    /// The power of ten by which that unit is coarser than the monster's ATK. A charge is rounded up to
    /// it, so that the least wound is one.
    pub coarseness: i32,
    /// His work in a millisecond, as digits and a power of ten, and in the unit.
    pub rate: (u128, i32),
    pub work_per_ms: u128,
    pub spent_per_ms: u64,
}

/// The time in which a warrior's fight cannot end.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(8))]
pub(crate) struct Lull {
    pub bout: Bout,
    /// A shorter gap is within it.
    pub ms: u64,
    /// How long the monster has left to stand.
    pub work_ms: u64,
    /// The wounds that the stage has charged so far.
    pub charge: u128,
}

/// A lull follows from the rest of a warrior, so it is never saved or compared. A command that names him
/// forgets it.
#[derive(Clone, Debug)]
pub(crate) struct KnownLull(pub Option<Lull>);

impl Eq for KnownLull {}

impl PartialEq for KnownLull {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
