//! A tiny script for setting a scene and reading what the loop does in it.
//!
//! A scene starts with a healthy, buffed, armed player, the default settings and `sysmsg` off. Its
//! words are `name=value` for a setting, an observation or the pack, or a bare `name` for `name=1`.
//! `/` runs the loop until it yields, and `.` runs one step. A last `/` is implied.

use sortie_core::Coded;
use sortie_core::self_care::*;

use crate::fight::{Fight, subject, weapon};

pub struct Scene {
    pub fight: Fight,
    pub care: SelfCare,
    pub steps: Vec<Step>,
}

fn list<T: Coded>(names: &str) -> Vec<T> {
    names.split_terminator(',').map(|name| T::from_name(name).expect(name)).collect()
}

impl Scene {
    pub fn play(script: &str) -> Self {
        let care = SelfCare::new(Config::default()).unwrap();
        let mut scene = Self { fight: Fight::new(1), care, steps: Vec::new() };
        scene.run("sysmsg=0 str=120 dex=100 resist armor reflect hand=31190 potions=9");
        scene.run(script);
        scene.run("/");
        scene
    }

    pub fn run(&mut self, script: &str) {
        for word in script.split_whitespace() {
            match word.split_once('=').unwrap_or((word, "1")) {
                ("/", _) => while !self.step().yields() {},
                (".", _) => _ = self.step(),
                (name, value) => self.set(name, value),
            }
        }
    }

    fn step(&mut self) -> Step {
        let step = self.care.step(&self.fight.player).unwrap();
        match step {
            Step::LookUp(look_up) => self.care.answer(self.fight.look_up(look_up)).unwrap(),
            // Potions do nothing here, so later blocks see the scene as the script set it.
            Step::Act(Action::Drink(..)) => {}
            _ => self.fight.carry_out(step),
        }
        self.steps.push(step);
        step
    }

    fn configure(&mut self, change: impl FnOnce(&mut Config)) {
        let mut config = self.care.config().clone();
        change(&mut config);
        self.care.configure(config).unwrap();
    }

    fn set(&mut self, name: &str, value: &str) {
        let number = || value.parse::<u32>().expect(value);
        let (player, on) = (&mut self.fight.player, value != "0");
        match name {
            "t" => player.now_ms = number().into(),
            "lost" => player.health = player.max_health - number(),
            "mana" => player.mana = number(),
            "stamina" => player.stamina = number(),
            "str" => player.strength = number(),
            "dex" => player.dexterity = number(),
            "bandages" => player.bandages = number(),
            "pouches" => player.pouches = number(),
            "bar" => player.heal_potion_cooldown_ms = number(),
            "swing" => {
                player.swing_ms = [1, 2, 3, 4].map(|n| value.contains(&n.to_string()).into())
            }
            "hand" => player.hands[0] = weapon(number()),
            "off_hand" => player.hands[1] = weapon(number()),
            "own_axe" => player.hands[0] = Some(Weapon::new(ItemId::MAX, 31190)),
            "caster" => player.caster = list(value)[0],
            "blocked" => player.commands_blocked = on,
            "queued" => player.action_queued = on,
            "hidden" => player.hidden = on,
            "cursor" => player.holding_cursor = on,
            "moving" => player.moving = on,
            "war" => player.war_mode = on,
            "paralysed" => player.paralysed = on,
            "poisoned" => player.poisoned = on,
            "bandaging" => player.bandaging = on,
            "skill" => player.has_healing_skill = on,
            "resist" => player.has_resist = on,
            "armor" => player.has_reactive_armor = on,
            "reflect" => player.has_magic_reflect = on,
            "potions" => self.fight.potions.fill(number()),
            "no_potion" => self.fight.potions[list::<Potion>(value)[0] as usize] = 0,
            "usable" => self.fight.heal_potion_is_usable = on,
            "weapons" => self.fight.has_weapons = on,
            "reagents" => self.fight.reagents = Reagents::of(&list(value)),
            "refused" => self.care.reagents_refused(),
            "restart" => self.care.restart(),
            "recipe" => self.configure(|config| config.set_recipe(&list(value)).unwrap()),
            "reflect_needs" => self.configure(|config| {
                config.set_reagents(Spell::MagicReflect, Reagents::of(&list(value)));
            }),
            _ => self.configure(|config| config.set(list(name)[0], number()).unwrap()),
        }
    }

    /// The steps as words. The reagent read that opens every scene is left out, as is the last end
    /// of pass; the others are `/`.
    pub fn transcript(&self) -> String {
        let steps = self.steps.strip_prefix(&[Step::LookUp(LookUp::Reagents)]);
        let steps = steps.unwrap_or(&self.steps);
        let steps = steps.strip_suffix(&[Step::EndOfPass]).unwrap_or(steps);
        let word = |&step: &Step| match (step, subject(step)) {
            (Step::EndOfPass, _) => "/".into(),
            (Step::LookUp(LookUp::Weapon(graphic)), _) => format!("{graphic}?"),
            (Step::Act(Action::Equip(item)), _) => format!("equip:{item}"),
            (Step::LookUp(LookUp::Potion(_)), potion) => format!("{potion}?"),
            (Step::LookUp(_), _) => step.kind().name().replace("look_up_", "") + "?",
            (Step::Notice(_), notice) => notice.into(),
            (_, "") => step.kind().name().into(),
            (_, subject) => format!("{}:{subject}", step.kind().name()),
        };
        steps.iter().map(word).collect::<Vec<String>>().join(" ")
    }
}
