//! Every setting, with its name and default.

crate::coded_enum! {
    /// A switch (0 or 1) or a number. [`Coded::ALL`](crate::Coded::ALL) lists them.
    pub enum Setting {
        UseMagery = 0, "use_magery", "Cast spells and read reagents.";
        UseBandages = 1, "use_bandages", "Bandage when hurt or poisoned.";
        UsePotions = 2, "use_potions", "Drink potions of any kind.";
        UseResistPotion = 3, "use_resist_potion", "Drink a Resist potion when its buff is gone.";
        UseReactiveArmor = 4, "use_reactive_armor", "Keep Reactive Armor up.";
        UseMagicReflect = 5, "use_magic_reflect", "Keep Reflect up.";
        BuffWhenPoisoned = 6, "buff_when_poisoned", "Cast self buffs while poisoned.";
        Chatty = 7, "chatty", "Give the optional notices.";
        Sysmsg = 8, "sysmsg", "Give journal events.";
        UseLightHeal = 9, "use_light_heal", "Cast Heal even when bandaging is possible.";
        ClearAtStart = 10, "clear_at_start", "Drop a held cursor and cast, once, at the start.";
        WalkGuard = 11, "walk_guard", "Hold casts while moving.";
        WarmodeIsManual = 12, "warmode_is_manual", "Treat war mode like a cast of the player's.";
        HealHits = 13, "heal_hits", "Health lost at which to drink a heal potion.";
        EmergencyHits = 14, "emergency_hits", "Health lost at which to cast Greater Heal.";
        BuffMaxLoss = 15, "buff_max_loss", "Health lost at which self buffs are held and interrupted.";
        LightHits = 16, "light_hits", "Health lost at which to cast Heal.";
        RefreshStam = 17, "refresh_stam", "Stamina at or below which to drink Refresh.";
        StrPotion = 18, "str_potion", "Strength below which to drink its potion. 0 is off.";
        DexPotion = 19, "dex_potion", "Dexterity below which to drink Agility. 0 is off.";
        ManaCure = 20, "mana_cure", "Least mana to cast Cure.";
        ManaGreaterHeal = 21, "mana_greater_heal", "Least mana to cast Greater Heal.";
        ManaHeal = 22, "mana_heal", "Least mana to cast Heal.";
        ManaReactiveArmor = 23, "mana_reactive_armor", "Least mana to cast Reactive Armor.";
        ManaMagicReflect = 24, "mana_magic_reflect", "Least mana to cast Reflect.";
        Weapon1Graphic = 25, "weapon_1_graphic", "The kind of weapon in slot 1. 0 is off.";
        Weapon2Graphic = 26, "weapon_2_graphic", "The kind of weapon in slot 2. 0 is off.";
        Weapon3Graphic = 27, "weapon_3_graphic", "The kind of weapon in slot 3. 0 is off.";
        Weapon4Graphic = 28, "weapon_4_graphic", "The kind of weapon in slot 4. 0 is off.";
    }
}

impl Setting {
    /// Its value in [`Config::default`](super::Config::default).
    pub fn default_value(self) -> u32 {
        use Setting::*;
        match self {
            UseMagery | UseBandages | UsePotions | UseResistPotion | UseReactiveArmor
            | UseMagicReflect | BuffWhenPoisoned | Chatty | Sysmsg => 1,
            UseLightHeal | ClearAtStart | WalkGuard | WarmodeIsManual => 0,
            HealHits | EmergencyHits | BuffMaxLoss => 35,
            LightHits | RefreshStam => 15,
            StrPotion => 120,
            DexPotion => 100,
            ManaCure => 6,
            ManaGreaterHeal => 11,
            ManaHeal | ManaReactiveArmor => 4,
            ManaMagicReflect => 14,
            Weapon1Graphic => 31128,
            Weapon2Graphic | Weapon3Graphic => 0,
            Weapon4Graphic => 31190,
        }
    }

    /// Whether it is on (1) or off (0), and not an amount.
    pub fn is_switch(self) -> bool {
        use Setting::*;
        matches!(
            self,
            UseMagery
                | UseBandages
                | UsePotions
                | UseResistPotion
                | UseReactiveArmor
                | UseMagicReflect
                | BuffWhenPoisoned
                | Chatty
                | Sysmsg
                | UseLightHeal
                | ClearAtStart
                | WalkGuard
                | WarmodeIsManual
        )
    }
}
