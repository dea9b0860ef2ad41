//! The load report: what had to change for a save to fit other content.

crate::coded_enum! {
    /// What a load changed. Each says what its `id`, `from` and `to` are.
    pub enum AdjustmentKind {
        LevelClamped = 1, "level_clamped", "His level is above `max_level`, and is kept until content can hold it: from and to are levels.";
        WoundsClamped = 2, "wounds_clamped", "His wounds would have felled him: from and to are wounds, as the words of amounts.";
        RecordClamped = 3, "record_clamped", "Dungeon `id` is shorter than his record in it, which is kept until it is long enough: from and to are offsets.";
        RecordMoved = 4, "record_moved", "Dungeon `id`, where his record stood, has left the main line, or has changed places with another: from and to are records.";
        StageClamped = 5, "stage_clamped", "His stage in dungeon `id` is past its end or his record: from and to are offsets.";
        FightRestarted = 6, "fight_restarted", "His stage in dungeon `id` has changed, so that fight starts again.";
        DungeonGone = 7, "dungeon_gone", "Dungeon `id`, where he was, is gone.";
        ElementGone = 8, "element_gone", "Element `id` is gone, so his weapon has none.";
        WaiverGone = 9, "waiver_gone", "Dungeon `id` is gone, and its waiver is kept until it returns.";
        MonsterGone = 10, "monster_gone", "Monster `id` is gone, and its `from` kills are kept until it returns.";
        ItemKept = 11, "item_kept", "Item `id` is unknown: `from` of it are kept until it is known again.";
        ItemReturned = 12, "item_returned", "Item `id` is known again: `to` of it are back.";
        ItemUnlisted = 14, "item_unlisted", "Item `id` is unknown, so receipts and the unseen report no longer list it.";
        LevelGained = 15, "level_gained", "His XP is enough for more levels: from and to are levels.";
        XpKept = 16, "xp_kept", "The content has no table of levels, so his XP, which was `from`, is kept until it has one.";
        XpCleared = 17, "xp_cleared", "He is at the top level, so his XP, which was `from`, is kept until there is a higher one.";
        MealsReturned = 18, "meals_returned", "Food `id` is gone or does not heal, so his `from` meals go back to the bag.";
        MealsEaten = 19, "meals_eaten", "A meal of food `id` is no more than his wounds, so he eats: from and to are meals.";
        SideClamped = 20, "side_clamped", "Side dungeon `id` is shorter than his count in it, which is kept until it is long enough: from and to are stages.";
        SideKept = 21, "side_kept", "Side dungeon `id` is gone, and progress in it is kept until it returns.";
        SideReturned = 22, "side_returned", "Side dungeon `id` has returned or grown, and what was kept of progress in it is back.";
        BecameSide = 23, "became_side", "Main dungeon `id` is a side one, in which everyone keeps what he had cleared.";
        BecameMain = 24, "became_main", "Side dungeon `id` is a main one, and counts as inserted.";
        ConquestKept = 25, "conquest_kept", "Dungeon `id` has grown past the `from` stages that he conquered, and still opens what comes after it.";
        LevelReturned = 27, "level_returned", "The level or XP that was kept for him is back: from and to are levels.";
        RecordReturned = 28, "record_returned", "The record that was kept for him in dungeon `id` is back: from and to are records.";
        Redeployed = 29, "redeployed", "He can no longer fight where he was, so he goes to dungeon `id`, the furthest main one that admits him.";
        RanksKept = 30, "ranks_kept", "Upgrade `id` is gone, and his `from` ranks are kept until it returns.";
        RanksClamped = 31, "ranks_clamped", "Upgrade `id` has fewer ranks than he has, and the rest are kept until it has them again: from and to are ranks.";
        RanksReturned = 32, "ranks_returned", "Ranks of upgrade `id` that were kept for him are back: from and to are ranks.";
    }
}

/// One line of the load report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Adjustment<'s> {
    /// What changed.
    #[cfg_attr(feature = "serialize", serde(serialize_with = "by_name"))]
    pub kind: AdjustmentKind,
    /// Whose it was, unless it was the kingdom's.
    #[cfg_attr(feature = "serialize", serde(rename = "warrior"))]
    pub slot: Option<usize>,
    /// The dungeon, element, monster, item or upgrade that it is about.
    pub id: Option<&'s str>,
    /// The number in the save, or 0.
    pub from: u64,
    /// The number after the load, or 0.
    pub to: u64,
    /// Where those two are offsets or stages and either is above the first floor, the floors that they
    /// are on.
    #[cfg_attr(feature = "serialize", serde(skip_serializing_if = "Option::is_none"))]
    pub floors: Option<[u32; 2]>,
}

#[cfg(feature = "serialize")]
fn by_name<S: serde::Serializer>(kind: &AdjustmentKind, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(crate::Coded::name(*kind))
}
