//! What holds in any fight, with any settings, when the game changes between any two steps.

use proptest::prelude::*;
use proptest::sample::subsequence;
use sortie_core::Coded;
use sortie_core::self_care::*;

use crate::fight::{Dice, Fight, MANA_COST, weapon};

/// Fifteen rules of at most three steps each, and 60 polls for each of five casts.
const MAX_STEPS_A_PASS: u32 = 15 * 3 + 5 * 60;

fn configs() -> impl Strategy<Value = Config> {
    let recipe = prop_oneof![
        Just(Block::ALL.to_vec()),
        subsequence(Block::ALL, 1..=Block::ALL.len()).prop_shuffle()
    ];
    let switches: Vec<_> = Setting::ALL.iter().copied().filter(|it| it.is_switch()).collect();
    (recipe, subsequence(switches, 0..4), [0..60u32, 0..30, 0..60, 0..40]).prop_filter_map(
        "a recipe that casts must read reagents",
        |(recipe, flipped, [heal, above_heal, buff, light])| {
            let mut config = Config::default();
            config.set_recipe(&recipe).unwrap();
            for switch in flipped {
                config.set(switch, 1 - switch.default_value()).unwrap();
            }
            // It is the one way to ask for an interruption of the player.
            config.set(Setting::ClearAtStart, 0).unwrap();
            config.set(Setting::HealHits, heal).unwrap();
            config.set(Setting::EmergencyHits, heal + above_heal).unwrap();
            config.set(Setting::BuffMaxLoss, buff).unwrap();
            config.set(Setting::LightHits, light).unwrap();
            config.validate().is_ok().then_some(config)
        },
    )
}

fn meddle(fight: &mut Fight, dice: &mut Dice) {
    let player = &mut fight.player;
    let rarely = dice.roll(0, 3) == 0;
    match dice.roll(0, 120) {
        0 => (player.caster, fight.cast_ends_ms) = (Caster::Player, player.now_ms + 500),
        1 => player.holding_cursor = true,
        2 => player.hidden = rarely,
        3 => player.action_queued = rarely,
        4 => (player.moving, player.war_mode) = (rarely, rarely),
        5 => player.health = dice.roll(40, 120),
        6 => player.mana = dice.roll(0, 40),
        7 => (player.has_reactive_armor, player.has_magic_reflect) = (rarely, false),
        8 => player.hands[0] = weapon(dice.roll(0, 1)),
        9 => player.swing_ms = [(); 4].map(|()| dice.roll(0, 1) * 500),
        10 => (player.poisoned, player.heal_potion_cooldown_ms) = (rarely, 0),
        11 => (fight.has_weapons, fight.heal_potion_is_usable) = (!rarely, !rarely),
        12 => fight.potions[dice.roll(0, 5) as usize] += 1,
        13 => fight.reagents = Reagents::from_bits(dice.roll(0, 127) | dice.roll(0, 127)).unwrap(),
        14 => player.bandages = dice.roll(0, 2),
        // A cast that hangs.
        15 if rarely && player.caster == Caster::Loop => fight.cast_ends_ms += 30_000,
        _ => {}
    }
}

#[derive(Default)]
struct Watch {
    known_reagents: Reagents,
    last_spell: Option<Spell>,
    drank_heal_potion: bool,
    steps: u32,
}

impl Watch {
    fn check(&mut self, step: Step, fight: &Fight, config: &Config) {
        let player = &fight.player;
        self.steps += 1;
        assert!(self.steps <= MAX_STEPS_A_PASS, "the pass does not end");
        let action = match step {
            Step::Act(Action::UsePouch) => return assert!(player.paralysed),
            Step::Act(action) => action,
            Step::EndOfPass => return (self.steps, self.drank_heal_potion) = (0, false),
            Step::LookUp(LookUp::Reagents) => return self.known_reagents = fight.reagents,
            _ => return,
        };
        assert!(!(player.holding_cursor || player.hidden || player.action_queued), "{action:?}");
        match action {
            Action::Drink(potion, _) => return self.drank_heal_potion |= potion == Potion::Heal,
            Action::Interrupt => {
                assert_eq!(player.caster, Caster::Loop, "interrupted the player");
                let spell = self.last_spell.unwrap();
                return assert!(matches!(spell, Spell::ReactiveArmor | Spell::MagicReflect));
            }
            Action::Bandage => assert!(!player.bandaging, "restarted a bandage"),
            Action::Cast(spell) => {
                assert!(player.mana >= MANA_COST[spell as usize], "cast without mana");
                assert!(self.known_reagents.contains(config.reagents(spell)), "no reagents");
                assert!(!(spell == Spell::GreaterHeal && self.drank_heal_potion), "healed twice");
                self.last_spell = Some(spell);
            }
            _ => assert!(matches!(action, Action::Equip(_)), "{action:?}"),
        }
        assert_eq!(player.caster, Caster::Nobody, "{action:?} during a cast");
    }
}

proptest! {
    #![proptest_config(sortie_tests::seeded(300))]

    #[test]
    fn the_loop_keeps_its_promises(config in configs(), seed in 1..2_000_000_000i64) {
        let mut care = SelfCare::new(config.clone()).unwrap();
        let (mut dice, mut watch) = (Dice(seed + 2), Watch::default());
        Fight::new(seed).play(|fight| loop {
            meddle(fight, &mut dice);
            let step = care.step(&fight.player).unwrap();
            watch.check(step, fight, &config);
            match step {
                Step::LookUp(look_up) => care.answer(fight.look_up(look_up)).unwrap(),
                Step::Act(Action::Cast(spell)) if !fight.reagents.contains(config.reagents(spell)) => {
                    care.reagents_refused();
                    watch.known_reagents = Reagents::NONE;
                }
                step if step.yields() => break,
                step => fight.carry_out(step),
            }
        });
    }
}
