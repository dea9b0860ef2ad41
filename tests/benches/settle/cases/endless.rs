//! The games of floors and upgrades that are measured.

use sortie_core::battle::Recruit;
use sortie_core::limits::{MAX_ALL_RANKS, MAX_DURATION_MS, MAX_UPGRADES};
use sortie_core::{Amount, Content};
use sortie_tests::command::Order;
use sortie_tests::tables::{
    CurveRow, Dungeon, Level, Stage, Tables, Upgrade, UpgradeKind, decimal, dungeon, growth, stage,
    upgrade,
};

use super::Case;

const BUY_ALL: Order = Order::SetAutoBuy { upgrade: None, on: true };

impl Case {
    fn alone(name: &str, tables: Tables, orders: &[Order]) -> Self {
        Self::new(name, tables, |_| (Recruit::at_level(1), 0, orders.into())).first(1)
    }

    /// A whole game of auto-buy under both standing orders, without its cap on absence.
    pub fn climber(name: &str, pack: &[u8]) -> Self {
        let mut tables = Tables::of(&Content::open(pack).unwrap());
        tables.rules.offline_cap_ms = MAX_DURATION_MS;
        Self::alone(name, tables, &[Order::SetAdvance(true), BUY_ALL])
    }

    /// Floors with a row for each count, of which the last is a timed boss. Hp, ATK and gold grow by
    /// different factors, and each warrior has `atk` and much more health.
    pub fn tower(counts: &[u64], atk: &str, warriors: usize) -> Self {
        let mut tables = Tables::small();
        let row = |(&count, at): (_, u64)| Stage { count, ..stage("rat", 10 + at, 1 + at, 2 + at) };
        let mut stages: Vec<_> = counts.iter().zip(0..).map(row).collect();
        *stages.last_mut().unwrap() = Stage { limit_ms: 30_000, ..stage("rat", 150, 20, 30) };
        tables.dungeons = vec![Dungeon {
            floors: 100_000,
            pause_ms: 500,
            hp_growth: growth("1.15"),
            atk_growth: growth("1.12"),
            gold_growth: growth("1.13"),
            ..dungeon("tower", 1, &stages)
        }];
        (tables.rules.hit_ms, tables.rules.retaliation_ms) = (1000, 1000);
        tables.set_levels([Level { xp_to_next: 0, atk: Some(word(atk)), health: Some(word(atk)) }]);
        let climbing = |_| (Recruit::at_level(1), 0, vec![Order::SetAdvance(true)]);
        Self::new("Tower", tables, climbing).first(warriors)
    }

    /// 30 upgrades on a curve, each at this rank, and the gold for hundreds of ranks of any. The rank after
    /// each 25th multiplies an effect by four.
    pub fn shop(count: u32) -> Self {
        let mut tables = with_curve("1", "4", 25);
        let hero = |row: usize| Upgrade {
            value_growth: Some(growth("curve")),
            ..upgrade(&format!("hero{row}"), "atk", UpgradeKind::Add, "5", 10 << row, "1.07")
        };
        tables.upgrades = (0..30).map(hero).collect();
        let purchases = (0..30).map(|upgrade| Order::Buy { upgrade, count });
        let gold = Order::GrantGold("1e25".parse().unwrap());
        Self::alone("Shop", tables, &[gold].into_iter().chain(purchases).collect::<Vec<_>>())
    }

    /// The most upgrades and ranks, with every price and value on a curve that has both a step and a
    /// factor. Half boost the other half. A kill takes 200 ms, and pays for about one rank.
    pub fn dearest_shop() -> Self {
        let mut tables = with_curve("0.001", "1.001", 1);
        let pair = |row: usize| {
            let (hero, skill) = (format!("hero{row}"), format!("skill{row}"));
            let rows = [(&hero, "atk", UpgradeKind::Add), (&skill, &hero, UpgradeKind::Percent)];
            rows.map(|(id, target, kind)| Upgrade {
                value_growth: Some(growth("curve")),
                max_rank: u64::from(MAX_ALL_RANKS) / MAX_UPGRADES as u64,
                ..upgrade(id, target, kind, "1e20", word("1e30"), "curve")
            })
        };
        tables.upgrades = (0..MAX_UPGRADES / 2).flat_map(pair).collect();
        let stages = [stage("rat", 1, 1, word("1e30"))];
        tables.dungeons = vec![Dungeon { pause_ms: 199, ..dungeon("cave", 1, &stages) }];
        Self::alone("Dearest shop", tables, &[BUY_ALL])
    }
}

fn word(amount: &str) -> u64 {
    amount.parse::<Amount>().unwrap().word()
}

/// Tables with a purse, and one curve of that name.
fn with_curve(step: &str, factor: &str, every: u64) -> Tables {
    let mut tables = Tables::small();
    let (start, step, factor) = (Some(decimal("1")), decimal(step), decimal(factor));
    tables.curves = vec![CurveRow { id: "curve".into(), from: 1, start, step, factor, every }];
    tables.rules.own_purse = 1;
    tables
}
