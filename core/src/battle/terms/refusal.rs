//! Why a call on a kingdom was refused.

crate::coded_enum! {
    /// Why a call on a kingdom was refused.
    ///
    /// The refusals numbered below 120 are found first and change nothing at all. After any
    /// other, and after `not_enough` from a command that names a warrior, the settlement that the
    /// command began with stands, and nothing else has changed.
    pub error Refusal {
        WrongContent = 100, "wrong_content", "The kingdom belongs to other content. Save it, and load it under this content.";
        OutOfRange = 101, "out_of_range", "A slot, level, record, floor, percent, ATK, amount or time is out of range.";
        UnknownDungeon = 102, "unknown_dungeon", "The content has no dungeon with that id.";
        UnknownItem = 103, "unknown_item", "The content has no item with that id.";
        UnknownElement = 104, "unknown_element", "The content has no element with that id.";
        UnknownMonster = 105, "unknown_monster", "The content has no monster with that id.";
        NoSuchReceipt = 106, "no_such_receipt", "That number is not the last receipt of any slot.";
        StaleReport = 107, "stale_report", "That number is not the current unseen report's.";
        NotEnough = 108, "not_enough", "The wallet, the bag, or the warrior's purse or renown holds too little.";
        SlotTaken = 109, "slot_taken", "That slot already holds a warrior.";
        NoSuchWarrior = 110, "no_such_warrior", "That slot is empty.";
        KingdomTooSmall = 111, "kingdom_too_small", "The kingdom has too little room for this content. `sortie_kingdom_size_for`, or `Content::room` in Rust, says how much it needs.";
        UnknownCurve = 112, "unknown_curve", "The content has no curve with that id.";
        UnknownUpgrade = 113, "unknown_upgrade", "The content has no upgrade with that id.";
        Unreached = 120, "unreached", "The warrior has not conquered the dungeon that comes before that one, or the floor below that one.";
        Gated = 121, "gated", "The warrior is below that dungeon's gate level.";
        SackNotEmpty = 122, "sack_not_empty", "The warrior's sack must be collected first.";
        NotFood = 123, "not_food", "That item is not a food; or, for provisions, not one that heals.";
        NotInBag = 124, "not_in_bag", "The bag holds too little of that food.";
        AlreadyHealthy = 125, "already_healthy", "The warrior is at full health.";
        InOperation = 126, "in_operation", "The warrior is on an operation, and must return first.";
        NoLevels = 127, "no_levels", "The content has no table of levels, so nobody gains XP.";
        BagFull = 128, "bag_full", "The bag has no room for the meals that the warrior carries.";
        NotFighting = 129, "not_fighting", "The warrior is down, pausing, idle, or in a dungeon that does not admit him.";
        NoWall = 130, "no_wall", "The warrior has no wall to challenge.";
        Locked = 131, "locked", "The warrior lacks the rank of another upgrade that unlocks this one.";
        MaxRank = 132, "max_rank", "That would take the warrior past the upgrade's last rank.";
        NotAutomatic = 133, "not_automatic", "Only an upgrade that costs gold can be bought automatically, and only with the rule `own_purse`.";
        NoRenown = 134, "no_renown", "The warrior has no unclaimed renown, so a prestige would gain him nothing.";
    }
}
