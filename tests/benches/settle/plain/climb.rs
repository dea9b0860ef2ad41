//! One warrior who climbs the first dungeon and buys the cheapest rank after each kill, in doubles.
//!
//! It has pauses, time limits, the wall and every kind of upgrade. Its monsters neither strike back nor
//! drop anything, and it is exact in nothing.

use sortie_core::Amount;
use sortie_tests::tables::{Growth, Tables, UpgradeKind};

const TICK_MS: f64 = 100.0;

/// What an upgrade may raise. Other upgrades are numbered after these.
const TARGETS: [&str; 7] =
    ["atk", "speed", "crit_chance", "crit_damage", "gold", "health", "offline_cap_ms"];
const ATK: usize = 0;
const SPEED: usize = 1;
const CRIT_CHANCE: usize = 2;
const CRIT_DAMAGE: usize = 3;
const GOLD: usize = 4;

#[derive(Clone, Copy)]
struct Piece {
    from: u32,
    start: f64,
    step: f64,
    factor: f64,
    every: u32,
}

impl Piece {
    fn at(&self, n: u32) -> f64 {
        let k = n - self.from;
        (self.start + self.step * f64::from(k)) * self.factor.powi((k / self.every) as i32)
    }
}

#[derive(Clone)]
struct Curve(Vec<Piece>);

impl Curve {
    fn of(tables: &Tables, growth: &Growth) -> Self {
        let id = match growth {
            Growth::Curve(id) => id,
            Growth::Factor(factor) => {
                let factor = factor.to_f64();
                return Self(vec![Piece { from: 1, start: 1.0, step: 0.0, factor, every: 1 }]);
            }
        };
        let mut pieces = Vec::<Piece>::new();
        for row in tables.curves.iter().filter(|row| row.id == *id) {
            let (from, every) = (row.from as u32, row.every as u32);
            let start = row.start.map_or_else(|| pieces.last().unwrap().at(from), |it| it.to_f64());
            let (step, factor) = (row.step.to_f64(), row.factor.to_f64());
            pieces.push(Piece { from, start, step, factor, every });
        }
        Self(pieces)
    }

    fn at(&self, n: u32) -> f64 {
        self.0[self.0.partition_point(|piece| piece.from <= n) - 1].at(n)
    }
}

#[derive(Clone, Copy)]
struct Monster {
    work: f64,
    gold: f64,
    limit_ms: f64,
}

#[derive(Clone)]
struct Upgrade {
    target: usize,
    kind: UpgradeKind,
    value: f64,
    value_growth: Option<Curve>,
    price: f64,
    price_growth: Curve,
    max_rank: u32,
    /// Rows, and the rank of this that each waits for.
    unlocks: Vec<(usize, u32)>,
    rank: u32,
    effect: f64,
}

#[derive(Clone, Copy)]
struct Stat {
    sum: f64,
    percent: f64,
    times: f64,
}

impl Stat {
    fn scale(&self) -> f64 {
        (1.0 + self.percent / 100.0) * self.times
    }
}

#[derive(Clone)]
pub struct Climber {
    pub kills: u64,
    pub ranks: u64,
    hit_ms: f64,
    pause_ms: f64,
    own_atk: f64,
    top_floor: usize,
    pattern: Vec<Vec<Monster>>,
    growths: [Curve; 2],
    /// Every floor that he has reached.
    floors: Vec<Vec<Monster>>,
    /// Each a floor and an offset, from 0.
    place: (usize, usize),
    wall: Option<(usize, usize)>,
    upgrades: Vec<Upgrade>,
    stats: Vec<Stat>,
    /// By row; infinite for one that he cannot buy.
    prices: Vec<f64>,
    cheapest: (usize, f64),
    purse: f64,
    atk: f64,
    gold_scale: f64,
}

impl Climber {
    pub fn of(tables: &Tables) -> Self {
        let (dungeon, rows) = (&tables.dungeons[0], &tables.upgrades);
        let double = |word| Amount::from_word(word).unwrap().to_f64();
        let places = dungeon.stages.chunk_by(|one, next| one.floor == next.floor);
        let pattern = places.map(|stages| {
            let monsters = stages.iter().flat_map(|stage| {
                let limit_ms = if stage.limit_ms > 0 { stage.limit_ms as f64 } else { f64::MAX };
                let monster =
                    Monster { work: double(stage.hp), gold: double(stage.gold), limit_ms };
                std::iter::repeat_n(monster, stage.count as usize)
            });
            monsters.collect()
        });
        let targets = || TARGETS.into_iter().chain(rows.iter().map(|it| it.id.as_str()));
        let upgrades = rows.iter().map(|row| Upgrade {
            target: targets().position(|id| id == row.target).unwrap(),
            kind: row.kind,
            value: row.value.to_f64(),
            value_growth: row.value_growth.as_ref().map(|growth| Curve::of(tables, growth)),
            price: double(row.price),
            price_growth: Curve::of(tables, &row.price_growth),
            max_rank: if row.currency == "gold" { row.max_rank as u32 } else { 0 },
            unlocks: (rows.iter().enumerate())
                .filter(|(_, other)| other.after.as_ref() == Some(&row.id))
                .map(|(at, other)| (at, other.after_rank as u32))
                .collect(),
            rank: 0,
            effect: 0.0,
        });
        let upgrades: Vec<_> = upgrades.collect();
        let price = |(upgrade, is_open): (&Upgrade, bool)| match is_open {
            true => upgrade.next_price(),
            false => f64::INFINITY,
        };
        let mut climber = Self {
            kills: 0,
            ranks: 0,
            hit_ms: tables.rules.hit_ms as f64,
            pause_ms: dungeon.pause_ms as f64,
            own_atk: tables.rules.bare_atk(1).to_f64(),
            top_floor: dungeon.floors as usize - 1,
            pattern: pattern.collect(),
            growths: [&dungeon.hp_growth, &dungeon.gold_growth].map(|it| Curve::of(tables, it)),
            floors: Vec::new(),
            place: (0, 0),
            wall: None,
            stats: vec![Stat { sum: 0.0, percent: 0.0, times: 1.0 }; targets().count()],
            prices: upgrades
                .iter()
                .zip(rows.iter().map(|it| it.after.is_none()))
                .map(price)
                .collect(),
            upgrades,
            cheapest: (0, 0.0),
            purse: 0.0,
            atk: 0.0,
            gold_scale: 0.0,
        };
        climber.build_floor();
        climber.take_stock();
        climber
    }

    /// A step a kill. A fight that the span cuts short is forgotten.
    #[inline(never)]
    pub fn play_kills(&mut self, span_ms: u64) {
        let (mut left_ms, mut monster) = (span_ms as f64, self.monster());
        loop {
            let fight_ms = (monster.work / self.atk).max(1.0);
            left_ms -= self.pause_ms + fight_ms.min(monster.limit_ms);
            if left_ms < 0.0 {
                return;
            }
            monster =
                if fight_ms <= monster.limit_ms { self.kill(monster) } else { self.time_out() };
        }
    }

    /// A step each 100 ms.
    #[inline(never)]
    pub fn play_ticks(&mut self, span_ms: u64) {
        let (mut monster, mut fought_ms) = (self.monster(), -self.pause_ms);
        for _ in 0..span_ms / TICK_MS as u64 {
            fought_ms += TICK_MS;
            if fought_ms <= 0.0 {
                continue;
            }
            monster.work -= self.atk * TICK_MS;
            if monster.work <= 0.0 {
                (monster, fought_ms) = (self.kill(monster), -self.pause_ms);
            } else if fought_ms >= monster.limit_ms {
                (monster, fought_ms) = (self.time_out(), -self.pause_ms);
            }
        }
    }

    fn monster(&self) -> Monster {
        self.floors[self.place.0][self.place.1]
    }

    /// Gives the next monster.
    #[inline]
    fn kill(&mut self, monster: Monster) -> Monster {
        self.kills += 1;
        self.purse += monster.gold * self.gold_scale;
        while self.purse >= self.cheapest.1 {
            self.buy();
        }
        self.place.1 += 1;
        if self.place.1 == self.floors[self.place.0].len() {
            self.place = ((self.place.0 + 1).min(self.top_floor), 0);
            if self.place.0 == self.floors.len() {
                self.build_floor();
            }
        }
        self.approach()
    }

    fn time_out(&mut self) -> Monster {
        (self.wall, self.place.1) = (Some(self.place), 0);
        self.approach()
    }

    fn approach(&mut self) -> Monster {
        let monster = self.monster();
        if self.wall != Some(self.place) || monster.work / self.atk <= monster.limit_ms {
            return monster;
        }
        self.place = (self.place.0.saturating_sub(usize::from(self.place.1 == 0)), 0);
        self.monster()
    }

    fn build_floor(&mut self) {
        let floor = self.floors.len();
        let [hp, gold] = self.growths.each_ref().map(|curve| curve.at(floor as u32 + 1));
        let grown = self.pattern[floor % self.pattern.len()].iter().map(|monster| Monster {
            work: (monster.work * hp).round() * self.hit_ms,
            gold: (monster.gold * gold).round(),
            ..*monster
        });
        self.floors.push(grown.collect());
    }

    fn buy(&mut self) {
        let (row, price) = self.cheapest;
        self.purse -= price;
        self.ranks += 1;
        let upgrade = &mut self.upgrades[row];
        upgrade.rank += 1;
        let growth = upgrade.value_growth.as_ref();
        let effect = upgrade.value * growth.map_or(upgrade.rank.into(), |it| it.at(upgrade.rank));
        let gain = effect - std::mem::replace(&mut upgrade.effect, effect);

        let (upgrade, own_scale) = (&self.upgrades[row], self.stats[TARGETS.len() + row].scale());
        let stat = &mut self.stats[upgrade.target];
        let old_scale = stat.scale();
        match upgrade.kind {
            UpgradeKind::Add => stat.sum += gain * own_scale,
            UpgradeKind::Percent => stat.percent += gain,
            UpgradeKind::Times => stat.times *= upgrade.value,
        }
        if let Some(boosted) = upgrade.target.checked_sub(TARGETS.len()) {
            let (rise, boosted) = (stat.scale() - old_scale, &self.upgrades[boosted]);
            self.stats[boosted.target].sum += boosted.effect * rise;
        }

        self.prices[row] = upgrade.next_price();
        for &(other, _) in upgrade.unlocks.iter().filter(|&&(_, rank)| rank == upgrade.rank) {
            self.prices[other] = self.upgrades[other].next_price();
        }
        self.take_stock();
    }

    fn take_stock(&mut self) {
        let stats = &self.stats;
        let chance = stats[CRIT_CHANCE].sum.min(100.0) / 100.0;
        let crit = 1.0 + chance * (1.0 + stats[CRIT_DAMAGE].sum / 100.0);
        self.atk =
            (self.own_atk + stats[ATK].sum) * stats[ATK].scale() * stats[SPEED].scale() * crit;
        self.gold_scale = stats[GOLD].scale();
        let cheaper =
            |best: (usize, f64), next: (usize, f64)| if next.1 < best.1 { next } else { best };
        self.cheapest = self.prices.iter().copied().enumerate().fold((0, f64::INFINITY), cheaper);
        // An infinite purse would buy for ever.
        assert!(self.purse.is_finite(), "the game has outgrown a double");
    }
}

impl Upgrade {
    fn next_price(&self) -> f64 {
        if self.rank >= self.max_rank {
            return f64::INFINITY;
        }
        (self.price * self.price_growth.at(self.rank + 1)).round().max(1.0)
    }
}
