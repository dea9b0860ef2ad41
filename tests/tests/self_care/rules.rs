//! Each rule as a row: its name, a scene (see `scene.rs`), and all that the loop does in it. A word
//! that ends in `?` is a look-up.

use sortie_core::Coded;
use sortie_core::self_care::*;

use crate::scene::Scene;

#[rustfmt::skip]
const RULES: &[(&str, &str, &str)] = &[
    ("an idle pass does nothing", "", ""),
    ("blocks run in order", "poisoned lost=35 stamina=0 str=1 dex=1 resist=0 hand=0",
        "cure? drink:cure heal? usable? drink:heal bandage refresh? drink:refresh strength? drink:strength agility? drink:agility resist? drink:resist 31190? equip:31190"),
    ("the recipe sets the order", "recipe=refresh,bandage lost=1 stamina=0", "refresh? drink:refresh bandage"),
    ("a block reads the state afresh", "poisoned . . poisoned=0", "cure?"),
    ("a cursor raised during a look-up is spared", "poisoned . . cursor", "cure?"),
    ("an answer never reaches another block", "poisoned . . poisoned=0 stamina=0", "cure? refresh? drink:refresh"),

    ("blocked: nothing, and it stops", "blocked paralysed / blocked=0", "blocked blocked"),
    ("blocked: a restart resumes", "blocked paralysed / blocked=0 restart", "blocked reagents? use_pouch"),
    ("blocked during its own cast", "armor=0 / blocked", "cast:reactive_armor wait blocked"),
    ("queued: only the pouch", "queued paralysed poisoned lost=90 stamina=0 str=1 resist=0 hand=0", "use_pouch"),
    ("hidden: only the pouch", "hidden paralysed poisoned lost=90 stamina=0 str=1 resist=0 hand=0", "use_pouch"),
    ("cursor: only the pouch", "cursor paralysed poisoned lost=90 stamina=0 str=1 resist=0 hand=0", "use_pouch"),
    ("casting: pouch and potions", "caster=player paralysed lost=90 stamina=0 hand=0", "use_pouch heal? usable? drink:heal refresh? drink:refresh"),
    ("casting: no buff", "caster=player armor=0", ""),
    ("an emergency waits for his cast", "caster=player lost=119 bar=1 / caster=nobody", "/ cast:greater_heal wait"),
    ("it waits out its own cast", "armor=0 hand=0 / / caster=nobody", "cast:reactive_armor wait wait 31190? equip:31190"),
    ("it interrupts Reactive Armor, and heals next pass", "armor=0 / lost=35 bar=1 /", "cast:reactive_armor wait interrupt / cast:greater_heal wait"),
    ("it interrupts Reflect, and heals next pass", "reflect=0 / lost=35 bar=1 /", "cast:magic_reflect wait interrupt / cast:greater_heal wait"),
    ("not below buff_max_loss", "reflect=0 / lost=34", "cast:magic_reflect wait wait"),
    ("not its own heal", "lost=35 bar=1 / lost=99", "cast:greater_heal wait wait"),
    ("not a cast that he began between polls", "reflect=0 / caster=player lost=99", "cast:magic_reflect wait"),
    ("not his cast in a later pass", "reflect=0 / caster=player / lost=99 bar=1", "cast:magic_reflect wait /"),
    ("not under his cursor", "reflect=0 / cursor lost=99", "cast:magic_reflect wait wait"),

    ("reagents: every 10 s", "/ t=9999 / t=10000", "/ / reagents?"),
    ("reagents: after a refusal", "/ refused /", "/ reagents? /"),
    ("reagents: no cast between a refusal and the read", ". refused armor=0 /", "/ reagents? cast:reactive_armor wait"),
    ("reagents: only this block writes the flags", "/ reagents= armor=0", "/ cast:reactive_armor wait"),
    ("reagents: recipes are data", "reflect_needs=nightshade reagents=nightshade reflect=0", "cast:magic_reflect wait"),
    ("reagents: a spell may need none", "reflect_needs= use_reactive_armor=0 recipe=self_buffs reflect=0", "cast:magic_reflect wait"),
    ("use_magery gates the read", "use_magery=0 / t=10000 refused", "/"),
    ("use_magery gates healing", "use_magery=0 use_potions=0 use_bandages=0 poisoned lost=90", ""),
    ("use_magery gates buffs", "/ use_magery=0 armor=0 reflect=0", "/"),
    ("use_potions gates every potion", "use_potions=0 mana=0 bandaging poisoned lost=90 stamina=0 str=1 dex=1 resist=0", ""),
    ("an unhurt pass skips recovery", "heal_hits=0 emergency_hits=0 light_hits=0 use_light_heal", ""),

    ("cure: paralysis comes first", "paralysed poisoned pouches=0 bandaging potions=0", "pouch_out"),
    ("cure: the potion and no spell", "poisoned bandaging", "cure? drink:cure"),
    ("cure: the spell with no potion", "poisoned no_potion=cure", "cure? cure_potion_out cast:cure wait"),
    ("cure: no spell without poison", "lost=1 use_potions=0", "bandage"),
    ("cure: the spell with potions off", "poisoned use_potions=0", "cast:cure wait"),

    ("heal: not below heal_hits", "lost=34 bandaging", ""),
    ("heal: a potion, and no Greater Heal", "lost=35 bandaging", "heal? usable? drink:heal"),
    ("heal: Greater Heal in the next pass", "lost=35 bandaging / bar=1", "heal? usable? drink:heal / cast:greater_heal wait"),
    ("heal: no look-up while the bar runs", "lost=35 bar=1", "cast:greater_heal wait"),
    ("heal: an unusable potion", "lost=35 usable=0", "heal? usable? cast:greater_heal wait"),
    ("heal: no potion", "lost=35 no_potion=heal", "heal? heal_potion_out cast:greater_heal wait"),
    ("heal: not below emergency_hits", "emergency_hits=50 lost=49 bar=1 bandaging / lost=50", "/ cast:greater_heal wait"),
    ("heal: Cure while poisoned", "lost=35 bar=1 poisoned", "cure? drink:cure cast:cure wait"),
    ("heal: Cure needs no cure block", "recipe=reagents,heal lost=35 bar=1 poisoned", "cast:cure wait"),
    ("heal: lost is from the maximum", "heal_hits=10 lost=10 bandaging", "heal? usable? drink:heal"),

    ("bandage: when hurt, and never restarted", "lost=1 /", "bandage /"),
    ("bandage: at full health if poisoned", "poisoned", "cure? drink:cure bandage"),
    ("bandage: not at full health otherwise", "paralysed pouches=0", "pouch_out"),
    ("light heal: not while he can bandage", "lost=15", "bandage"),
    ("light heal: with use_light_heal", "use_light_heal lost=14 / lost=15", "bandage / cast:heal wait"),
    ("light heal: bandages off", "use_bandages=0 lost=15", "cast:heal wait"),
    ("light heal: no skill", "skill=0 lost=15", "cast:heal wait"),
    ("light heal: none left", "bandages=0 lost=15", "bandage_out cast:heal wait"),
    ("light heal: no bandage block", "recipe=reagents,light_heal lost=15", "cast:heal wait"),

    ("refresh: at refresh_stam, unhurt", "stamina=16 / stamina=15", "/ refresh? drink:refresh"),
    ("strength: every 5 s", "str=119 / t=4999 / t=5000", "strength? drink:strength / / strength? drink:strength"),
    ("agility: every 5 s", "dex=99 / t=4999 / t=5000", "agility? drink:agility / / agility? drink:agility"),
    ("stat potions: a timer each", "str=1 / dex=1", "strength? drink:strength / agility? drink:agility"),
    ("stat potions: a held cursor costs no 5 s", "str=1 cursor / cursor=0", "/ strength? drink:strength"),
    ("stat potions: 0 is off", "str_potion=0 dex_potion=0 str=0 dex=0", ""),
    ("resist: at once", "resist=0 /", "resist? drink:resist / resist? drink:resist"),
    ("resist: off", "resist=0 use_resist_potion=0", ""),
    ("running out stops no other", "str=1 dex=1 no_potion=strength", "strength? strength_potion_out agility? drink:agility"),

    ("buffs: armor, then Reflect", "armor=0 reflect=0 / caster=nobody", "cast:reactive_armor wait cast:magic_reflect wait"),
    ("buffs: below buff_max_loss", "buff_max_loss=9 bandaging armor=0 lost=9 / lost=8", "/ cast:reactive_armor wait"),
    ("buffs: while poisoned", "poisoned bandaging armor=0", "cure? drink:cure cast:reactive_armor wait"),
    ("buffs: buff_when_poisoned off", "buff_when_poisoned=0 poisoned bandaging armor=0", "cure? drink:cure"),
    ("buffs: each has a switch", "use_reactive_armor=0 armor=0 / use_magic_reflect=0 reflect=0", "/"),

    ("weapon: the highest ready slot", "weapon_2_graphic=2 weapon_3_graphic=3 swing=4", "3? equip:3"),
    ("weapon: a slot at 0 is off", "swing=4", "31128? equip:31128"),
    ("weapon: none ready, and empty hands", "swing=14 hand=0", "31128? equip:31128"),
    ("weapon: none ready, and a full hand", "swing=14 hand=0 off_hand=5", ""),
    ("weapon: no slot", "weapon_1_graphic=0 weapon_4_graphic=0 hand=0", ""),
    ("weapon: either hand", "hand=0 off_hand=31190", ""),
    ("weapon: remembered", "/ hand=0", "/ in_pack? equip:31190"),
    ("weapon: remembered across a restart", "/ hand=0 restart", "/ reagents? in_pack? equip:31190"),
    ("weapon: one that he took up is kept", "/ own_axe / hand=0", "/ / in_pack? equip:18446744073709551615"),
    ("weapon: gone, so a search next pass", "/ hand=0 weapons=0 /", "/ in_pack? weapon_out / 31190?"),
    ("weapon: no warning with a full hand", "hand=5 weapons=0", "31190?"),
    ("weapon: the slot changes during the search", "hand=0 . . swing=4 /", "31190? / 31128? equip:31128"),
    ("weapon: left out of the recipe", "recipe=reagents,heal hand=0", ""),

    ("a repeated warning waits 3 s", "hand=0 weapons=0 / t=2999 / t=3000", "31190? weapon_out / 31190? / 31190? weapon_out"),
    ("chatty gates only optional notices", "chatty=0 potions=0 stamina=0 hand=0 weapons=0", "refresh? 31190? weapon_out"),
    ("sysmsg gives the journal", "sysmsg armor=0 hand=0 / caster=nobody",
        "journal:started reagents? cast:reactive_armor journal:cast_reactive_armor wait 31190? equip:31190 journal:equip_asked"),
    ("a restart readies the timers", "str=1 / restart", "strength? drink:strength / reagents? strength? drink:strength"),
    ("moving and war mode are ignored", "moving war armor=0", "cast:reactive_armor wait"),
    ("walk_guard holds only casts", "walk_guard moving armor=0 lost=1 / moving=0", "bandage / cast:reactive_armor wait"),
    ("warmode_is_manual leaves only potions", "warmode_is_manual war armor=0 lost=1 stamina=0", "refresh? drink:refresh"),
    ("clear_at_start clears once", "clear_at_start cursor caster=player / cursor caster=player", "drop_cursor interrupt reagents? /"),
    ("clear_at_start with nothing to clear", "clear_at_start", ""),
];

#[test]
fn every_rule_holds() {
    let broken = |&(rule, script, expected): &(&str, &str, &str)| {
        let actual = Scene::play(script).transcript();
        (actual != expected).then(|| format!("{rule}: expected `{expected}`, got `{actual}`"))
    };
    let failures: Vec<String> = RULES.iter().filter_map(broken).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_spell_needs_its_mana_and_each_of_its_reagents() {
    for (spell, need, mana, reagents) in [
        (Spell::Cure, "poisoned use_potions=0", 6, "garlic,ginseng,"),
        (Spell::Heal, "lost=15 skill=0", 4, "garlic,ginseng,silk,"),
        (Spell::GreaterHeal, "lost=35 bar=1", 11, "garlic,ginseng,silk,mandrake,"),
        (Spell::ReactiveArmor, "armor=0", 4, "garlic,silk,ash,"),
        (Spell::MagicReflect, "reflect=0", 14, "garlic,mandrake,silk,"),
    ] {
        let casts = |mana: u32, reagents: &str| {
            let scene = Scene::play(&format!("{need} mana={mana} reagents={reagents}"));
            scene.steps.contains(&Step::Act(Action::Cast(spell)))
        };
        assert!(casts(mana, reagents) && !casts(mana - 1, reagents), "{spell:?}");
        for missing in reagents.split_inclusive(',') {
            assert!(!casts(mana, &reagents.replace(missing, "")), "{spell:?} {missing}");
        }
    }
}

#[test]
fn each_spell_has_its_own_journal_event() {
    for (need, spell) in [
        ("poisoned use_potions=0", "cure"),
        ("lost=15 skill=0", "heal"),
        ("lost=35 bar=1", "greater_heal"),
        ("reflect=0", "magic_reflect"),
    ] {
        let transcript = Scene::play(&format!("sysmsg {need}")).transcript();
        assert!(
            transcript.contains(&format!("cast:{spell} journal:cast_{spell} ")),
            "{transcript}"
        );
    }
}

#[test]
fn after_60_polls_the_pass_goes_on_and_the_buff_can_still_be_interrupted() {
    let scene = Scene::play(&format!("reflect=0 {} / lost=35 bar=1", "/ ".repeat(60)));
    assert_eq!(scene.transcript(), format!("cast:magic_reflect {}/ interrupt", "wait ".repeat(60)));
}

#[test]
fn only_a_recipe_that_can_cast_must_read_reagents() {
    let is_refused = |&block: &Block| {
        let mut config = Config::default();
        config.set_recipe(&[block]).unwrap();
        config.validate() == Err(SelfCareError::RecipeLacksReagents)
    };
    let refused: Vec<_> = Block::ALL.iter().copied().filter(is_refused).collect();
    assert_eq!(refused, [Block::Cure, Block::Heal, Block::LightHeal, Block::SelfBuffs]);
}

#[test]
fn a_reagent_read_cut_short_by_new_settings_is_asked_again() {
    let Scene { mut care, mut fight, .. } = Scene::play("");
    fight.player.now_ms = 10_000;
    for _ in 0..2 {
        assert_eq!(care.step(&fight.player), Ok(Step::LookUp(LookUp::Reagents)));
        care.configure(care.config().clone()).unwrap();
    }
}

#[test]
fn reagents_are_a_set_with_one_bit_each() {
    let set = Reagents::of(&[Reagent::Garlic, Reagent::Silk, Reagent::Garlic]);
    assert_eq!(set.bits(), 2 + 64);
    assert_eq!([Reagents::from_bits(66), Reagents::from_bits(128)], [Some(set), None]);
}

#[test]
fn every_setting_is_listed_with_its_default() {
    let config = Config::default();
    let listed = Setting::ALL.iter().map(|&it| format!("{}={}", it.name(), config.get(it)));
    assert_eq!(
        listed.collect::<Vec<_>>().join(" "),
        "use_magery=1 use_bandages=1 use_potions=1 use_resist_potion=1 use_reactive_armor=1 \
         use_magic_reflect=1 buff_when_poisoned=1 chatty=1 sysmsg=1 use_light_heal=0 \
         clear_at_start=0 walk_guard=0 warmode_is_manual=0 heal_hits=35 emergency_hits=35 \
         buff_max_loss=35 light_hits=15 refresh_stam=15 str_potion=120 dex_potion=100 mana_cure=6 \
         mana_greater_heal=11 mana_heal=4 mana_reactive_armor=4 mana_magic_reflect=14 \
         weapon_1_graphic=31128 weapon_2_graphic=0 weapon_3_graphic=0 weapon_4_graphic=31190"
    );
}
