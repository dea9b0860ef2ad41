//! Why the loop refuses a call.

crate::coded_enum! {
    /// A refusal. The call that returns one has changed nothing.
    pub error SelfCareError {
        UnknownSetting = 700, "unknown_setting", "The self-care loop has no setting of that name.";
        SettingOutOfRange = 701, "setting_out_of_range", "A switch is 0 or 1, and any other setting is from 0 to 4294967295.";
        EmergencyBelowHeal = 702, "emergency_below_heal", "emergency_hits is below heal_hits. Both are health lost, and the potion comes first.";
        RecipeEmpty = 703, "recipe_empty", "The recipe has no block. Start from the default configuration.";
        RecipeRepeatsBlock = 704, "recipe_repeats_block", "The recipe lists a block twice.";
        RecipeLacksReagents = 705, "recipe_lacks_reagents", "The recipe casts a spell that needs reagents, but has no reagents block to read them.";
        MaxHealthZero = 720, "max_health_zero", "The observation's max_health is 0.";
        HealthAboveMax = 721, "health_above_max", "The observation's health is above its max_health.";
        ObservationOutOfOrder = 722, "observation_out_of_order", "The observation's now_ms is before that of the last one. Restart the loop to change clocks.";
        WeaponWithoutItem = 723, "weapon_without_item", "A weapon or held item has a graphic, but its item is 0.";
        AnswerMissing = 740, "answer_missing", "The last step was a look-up. Answer it before the next step.";
        AnswerUnasked = 741, "answer_unasked", "No look-up is waiting for an answer.";
        AnswerMismatched = 742, "answer_mismatched", "The answer is not of the kind that the look-up asked for.";
    }
}
