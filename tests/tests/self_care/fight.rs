//! The simulated fight. `examples/c/self_care.c` is the same one, through the C ABI.

use sortie_core::Coded;
use sortie_core::self_care::*;

const TICK_MS: u32 = 50;
const FIGHT_MS: u64 = 60_000;
const CAST_MS: [u64; 5] = [750, 500, 1250, 500, 1500];
pub const MANA_COST: [u32; 5] = [6, 4, 11, 4, 14];

/// Park and Miller's generator, which every host can compute in signed 64-bit integers.
pub struct Dice(pub i64);

impl Dice {
    pub fn roll(&mut self, least: u32, most: u32) -> u32 {
        self.0 = self.0 * 48271 % 2147483647;
        least + (self.0 % i64::from(most - least + 1)) as u32
    }
}

pub struct Fight {
    pub player: Observation,
    pub potions: [u32; 6],
    pub reagents: Reagents,
    /// He owns one weapon of every kind, numbered as its graphic.
    pub has_weapons: bool,
    pub heal_potion_is_usable: bool,
    pub cast_ends_ms: u64,
    pub timeline: String,
    /// Two generators, so that the enemy rolls the same whatever the loop does.
    enemy_dice: Dice,
    own_dice: Dice,
    spell: Spell,
    look_ups: u32,
    cursor_ends_ms: u64,
    bandage_ends_ms: u64,
    paralysis_ends_ms: u64,
    next_attack_ms: u64,
}

pub fn weapon(graphic: u32) -> Option<Weapon> {
    ItemId::new(graphic.into()).map(|item| Weapon::new(item, graphic))
}

pub fn subject(step: Step) -> &'static str {
    match step {
        Step::Act(Action::Drink(potion, _)) | Step::LookUp(LookUp::Potion(potion)) => potion.name(),
        Step::Act(Action::Cast(spell)) => spell.name(),
        Step::Notice(notice) => notice.name(),
        Step::Journal(event) => event.name(),
        _ => "",
    }
}

impl Fight {
    pub fn new(seed: i64) -> Self {
        let mut player = Observation::default();
        (player.health, player.max_health, player.mana, player.stamina) = (120, 120, 100, 60);
        (player.strength, player.dexterity, player.bandages, player.pouches) = (100, 80, 3, 2);
        player.has_healing_skill = true;
        Self {
            player,
            potions: [1, 3, 1, 1, 1, 1],
            reagents: Reagents::all(),
            has_weapons: true,
            heal_potion_is_usable: true,
            cast_ends_ms: 0,
            timeline: String::new(),
            enemy_dice: Dice(seed),
            own_dice: Dice(seed + 1),
            spell: Spell::Cure,
            look_ups: 0,
            cursor_ends_ms: 0,
            bandage_ends_ms: 0,
            paralysis_ends_ms: 0,
            next_attack_ms: 5000,
        }
    }

    /// Plays to the end, calling `each_tick` where a game would run the loop.
    pub fn play(mut self, mut each_tick: impl FnMut(&mut Self)) -> Self {
        while self.player.now_ms < FIGHT_MS && self.player.health > 0 {
            self.pass_time();
            self.play_player();
            self.play_enemy();
            if self.player.health > 0 {
                each_tick(&mut self);
            }
        }
        self.note("player", if self.player.health > 0 { "survives" } else { "dies" });
        self.timeline += &format!("{} look-ups\n", self.look_ups);
        self
    }

    pub fn run_loop(&mut self, care: &mut SelfCare) -> Result<(), SelfCareError> {
        loop {
            match care.step(&self.player)? {
                Step::LookUp(look_up) => care.answer(self.look_up(look_up))?,
                step if step.yields() => return Ok(()),
                step => self.carry_out(step),
            }
        }
    }

    pub fn look_up(&mut self, look_up: LookUp) -> Answer {
        self.look_ups += 1;
        let item = |found: bool, id: u32| Answer::Item(ItemId::new(id.into()).filter(|_| found));
        match look_up {
            LookUp::Reagents => Answer::Reagents(self.reagents),
            LookUp::Potion(potion) => item(self.potions[potion as usize] > 0, 100 + potion.code()),
            LookUp::Usable(_) => self.heal_potion_is_usable.into(),
            LookUp::Weapon(graphic) => item(self.has_weapons, graphic),
            LookUp::InPack(_) => self.has_weapons.into(),
            _ => unreachable!(),
        }
    }

    pub fn carry_out(&mut self, step: Step) {
        let player = &mut self.player;
        match step {
            Step::Act(Action::UsePouch) => {
                player.pouches -= 1;
                player.paralysed = false;
            }
            Step::Act(Action::Drink(potion, _)) => self.drink(potion),
            Step::Act(Action::Bandage) => {
                player.bandages -= 1;
                player.bandaging = true;
                self.bandage_ends_ms = player.now_ms + u64::from(self.own_dice.roll(10000, 15000));
            }
            Step::Act(Action::Cast(spell)) => {
                (player.caster, self.spell) = (Caster::Loop, spell);
                self.cast_ends_ms = player.now_ms + CAST_MS[spell as usize];
            }
            Step::Act(Action::Interrupt) => player.caster = Caster::Nobody,
            Step::Act(Action::DropCursor) => player.holding_cursor = false,
            Step::Act(Action::Equip(item)) => player.hands[0] = weapon(item.get() as u32),
            Step::Notice(_) => {}
            _ => return,
        }
        self.note("loop", format!("{} {}", step.kind().name(), subject(step)).trim_end());
    }

    fn note(&mut self, who: &str, what: &str) {
        let Observation { now_ms, health, .. } = self.player;
        self.timeline += &format!("{now_ms:5} ms {health:3} hp  {who:6} {what}\n");
    }

    fn heal(&mut self, least: u32, most: u32) {
        let healed = self.player.health + self.own_dice.roll(least, most);
        self.player.health = healed.min(self.player.max_health);
    }

    fn drink(&mut self, potion: Potion) {
        self.potions[potion as usize] -= 1;
        match potion {
            Potion::Cure => self.player.poisoned = false,
            Potion::Heal => {
                self.heal(20, 30);
                self.player.heal_potion_cooldown_ms = 10_000;
            }
            Potion::Refresh => self.player.stamina = 60,
            Potion::Strength => self.player.strength += 20,
            Potion::Agility => self.player.dexterity += 20,
            Potion::Resist => self.player.has_resist = true,
            _ => unreachable!(),
        }
    }

    fn finish_spell(&mut self) {
        self.player.mana = self.player.mana.saturating_sub(MANA_COST[self.spell as usize]);
        match self.spell {
            Spell::Cure => self.player.poisoned = false,
            Spell::Heal => self.heal(8, 12),
            Spell::GreaterHeal => self.heal(40, 50),
            Spell::ReactiveArmor => self.player.has_reactive_armor = true,
            Spell::MagicReflect => self.player.has_magic_reflect = true,
            _ => unreachable!(),
        }
        self.note("effect", self.spell.name());
    }

    fn pass_time(&mut self) {
        let player = &mut self.player;
        player.now_ms += u64::from(TICK_MS);
        let now = player.now_ms;
        for bar in player.swing_ms.iter_mut().chain([&mut player.heal_potion_cooldown_ms]) {
            *bar = bar.saturating_sub(TICK_MS);
        }
        player.mana += u32::from(now.is_multiple_of(2000));
        player.paralysed &= now < self.paralysis_ends_ms;
        if player.bandaging && now >= self.bandage_ends_ms {
            player.bandaging = false;
            if !std::mem::take(&mut player.poisoned) {
                self.heal(30, 45);
            }
            self.note("effect", "bandage");
        }
        if self.player.caster == Caster::Loop && now >= self.cast_ends_ms {
            self.player.caster = Caster::Nobody;
            self.finish_spell();
        }
    }

    /// He casts at the enemy, holds the cursor for a second, releases it and swings.
    fn play_player(&mut self) {
        let player = &mut self.player;
        let now = player.now_ms;
        let can_cast = player.mana >= 9 && !player.paralysed && player.caster == Caster::Nobody;
        if player.holding_cursor && now >= self.cursor_ends_ms {
            player.holding_cursor = false;
            player.stamina = player.stamina.saturating_sub(15);
            player.swing_ms = [1500, 0, 0, 3000];
            self.note("player", "releases and swings");
        } else if player.caster == Caster::Player && now >= self.cast_ends_ms {
            (player.caster, player.holding_cursor) = (Caster::Nobody, true);
            self.cursor_ends_ms = now + 1000;
            self.note("player", "holds the cursor");
        } else if now >= self.next_attack_ms && can_cast {
            player.mana -= 9;
            player.caster = Caster::Player;
            (self.cast_ends_ms, self.next_attack_ms) = (now + 1750, now + 12_000);
            self.note("player", "casts");
        }
    }

    fn play_enemy(&mut self) {
        let now = self.player.now_ms;
        if self.player.poisoned && now.is_multiple_of(1000) {
            self.player.health = self.player.health.saturating_sub(3);
            self.note("enemy", "poison burns");
        }
        if !now.is_multiple_of(2000) {
            return;
        }
        let player = &mut self.player;
        let what = match (self.enemy_dice.roll(0, 9), self.enemy_dice.roll(10, 24)) {
            (0, _) => {
                (player.paralysed, self.paralysis_ends_ms) = (true, now + 3000);
                "paralyses"
            }
            (1, _) => {
                player.poisoned = true;
                "poisons"
            }
            (2, _) if player.has_magic_reflect => {
                player.has_magic_reflect = false;
                "is reflected"
            }
            (_, damage) => {
                let absorbed = if player.has_reactive_armor { 2 } else { 0 };
                player.health = player.health.saturating_sub(damage - absorbed);
                "hits"
            }
        };
        self.note("enemy", what);
    }
}
