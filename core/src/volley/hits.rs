//! The rule that a volley hurts an enemy once.

use super::schedule::validate_radius;
use super::{Explosion, Point, VolleyError};

/// Keeps the edge inclusive where decimals round: 10.455 + 1 is not quite 11.455 in binary.
const EDGE_SLACK_M: f64 = 1e-9;

/// An enemy, where it stands when an explosion goes off.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Enemy {
    /// Any number that stays the enemy's own while the volley lasts.
    pub id: u64,
    /// Where it stands.
    pub position: Point,
}

impl Enemy {
    /// The enemy `id` at `position`.
    pub const fn new(id: u64, position: Point) -> Self {
        Self { id, position }
    }
}

/// Room for one enemy in a [`HitList`].
// The slots are both the list, in the order hit, and the buckets of a hash table over it, so a
// crowd under nine explosions costs one look-up each. A link is an index plus 1; 0 is the end.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HitSlot {
    enemy: u64,
    older_in_bucket: u32,
    newest_in_bucket: u32,
}

/// The enemies that one volley has hit, in slots that the host owns: an array, a slice or a `Vec`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HitList<Slots> {
    volley_id: u64,
    count: u32,
    slots: Slots,
}

impl<Slots: AsMut<[HitSlot]>> HitList<Slots> {
    /// An empty list, with room for one enemy a slot.
    pub fn new(volley_id: u64, mut slots: Slots) -> Self {
        slots.as_mut().fill(HitSlot::default());
        Self::resume(volley_id, slots, 0)
    }

    /// For the C ABI, which lends its slots call by call: carries on from an earlier list's count.
    #[doc(hidden)]
    pub fn resume(volley_id: u64, slots: Slots, count: u32) -> Self {
        Self { volley_id, count, slots }
    }

    /// How many enemies have been hit.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The ids of those `enemies` that the explosion hits, in their order: the ones in its blast
    /// that this volley has not hit before. After an error, nobody has been hit.
    pub fn strike(
        &mut self,
        explosion: &Explosion,
        enemies: impl IntoIterator<Item = Enemy>,
    ) -> Result<impl ExactSizeIterator<Item = u64> + Clone, VolleyError> {
        if explosion.volley_id != self.volley_id {
            return Err(VolleyError::ForeignExplosion);
        }
        validate_radius(explosion.radius_m)?;
        let reach_m = explosion.radius_m + EDGE_SLACK_M;
        let mut table = Table { slots: self.slots.as_mut(), count: self.count };
        let struck = enemies.into_iter().try_for_each(|enemy| {
            let squared = enemy.position.minus(explosion.position).length_squared();
            if squared <= reach_m * reach_m {
                table.insert(enemy.id).ok_or(VolleyError::HitListFull)
            } else if squared.is_finite() {
                Ok(())
            } else {
                Err(VolleyError::BadPoint)
            }
        });
        if let Err(error) = struck {
            table.truncate(self.count);
            return Err(error);
        }
        let before = core::mem::replace(&mut self.count, table.count);
        let hit = table.slots.get(before as usize..table.count as usize).unwrap_or_default();
        Ok(hit.iter().map(|slot| slot.enemy))
    }
}

struct Table<'a> {
    slots: &'a mut [HitSlot],
    count: u32,
}

impl Table<'_> {
    fn bucket(&self, enemy: u64) -> usize {
        let hash = enemy.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * u64::from(self.slots.len() as u32)) >> 32) as usize
    }

    /// Adds the enemy unless it is there. `None` if there is no room.
    #[inline]
    fn insert(&mut self, enemy: u64) -> Option<()> {
        let bucket = self.bucket(enemy);
        let newest = self.slots.get(bucket)?.newest_in_bucket;
        let mut link = newest;
        while let Some(slot) = self.slots.get((link as usize).wrapping_sub(1)) {
            if slot.enemy == enemy {
                return Some(());
            }
            // Links only lead to older slots, so this ends even if `resume` was misled.
            link = slot.older_in_bucket.min(link - 1);
        }
        let count = self.count.checked_add(1)?;
        let slot = self.slots.get_mut(self.count as usize)?;
        (slot.enemy, slot.older_in_bucket) = (enemy, newest);
        self.slots.get_mut(bucket)?.newest_in_bucket = count;
        self.count = count;
        Some(())
    }

    /// Takes back the newest enemies, leaving `count`, and the slots byte for byte as they were.
    fn truncate(&mut self, count: u32) {
        for index in (count..self.count).rev() {
            if let Some(&slot) = self.slots.get(index as usize)
                && let Some(bucket) = self.slots.get_mut(self.bucket(slot.enemy))
            {
                bucket.newest_in_bucket = slot.older_in_bucket;
            }
            if let Some(slot) = self.slots.get_mut(index as usize) {
                (slot.enemy, slot.older_in_bucket) = (0, 0);
            }
        }
    }
}
