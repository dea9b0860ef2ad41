//! What must hold between the cells of an upgrade, and between upgrades.

use crate::Coded;
use crate::amount::Decimal;
use crate::content::fault::{Fault, Found, Problem};
use crate::content::rows::{Row, Rows};
use crate::content::schema::{STAGES, TARGETS, UPGRADES, at};
use crate::content::upgrades::{Group, group, kind};
use crate::content::{Content, UpgradeKind, UpgradeTarget};
use crate::limits::MAX_ALL_RANKS;

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    let (rows, mut all_ranks) = (content.rows(&UPGRADES), 0u64);
    for (number, row) in rows.iter().enumerate().take(UPGRADES.max_rows) {
        let mut report = |column, problem| found(Fault::at(&UPGRADES, number, column, problem));
        for (column, rule) in broken_rules(rows, row).into_iter().flatten() {
            report(column, Problem::Other(rule));
        }
        let after = |&row: &usize| rows.row(row).reference(at::UPGRADE_AFTER);
        let mut chain = core::iter::successors(after(&number), after).take(UPGRADES.max_rows);
        if chain.any(|it| it == number) {
            report(at::UPGRADE_AFTER, Problem::AfterInCircle);
        }
        let had_room = all_ranks <= MAX_ALL_RANKS.into();
        all_ranks = all_ranks.saturating_add(row.number(at::UPGRADE_MAX_RANK));
        if had_room && all_ranks > MAX_ALL_RANKS.into() {
            report(at::UPGRADE_MAX_RANK, Problem::TooManyRanks);
        }
    }
    let mut main_stages =
        content.rows(&STAGES).iter().take(content.first_row(content.main_dungeons()));
    if content.has_levels()
        && content.gate_level(0) > 1
        && let Some(row) = main_stages.position(|stage| stage.number(at::STAGE_RENOWN) > 0)
    {
        found(Fault::at(&STAGES, row, at::STAGE_RENOWN, Problem::PrestigeBehindGate));
    }
}

fn broken_rules(rows: Rows<'_>, row: Row<'_>) -> [Option<(usize, &'static str)>; 7] {
    use UpgradeTarget::*;
    let (is_add, is_times) = (kind(row) == UpgradeKind::Add, kind(row) == UpgradeKind::Times);
    let target =
        UpgradeTarget::ALL.get(row.number(at::UPGRADE_TARGET) as usize).unwrap_or(&Upgrade);
    let boosts_no_sum = matches!(group(row), Group::Boost(boosted)
        if boosted < rows.len() && !matches!(group(rows.row(boosted)), Group::Sum(_)));
    let value = row.decimal(at::UPGRADE_VALUE).unwrap_or(Decimal::ONE);
    let rule = |is_broken: bool, column, rule| is_broken.then_some((column, rule));
    [
        rule(
            row.ids().any(|id| TARGETS.iter().any(|word| word.as_bytes() == id)),
            at::ID,
            "an upgrade may not have a target's name",
        ),
        rule(
            boosts_no_sum,
            at::UPGRADE_TARGET,
            "an upgrade may boost only an add upgrade of atk, crit_chance, crit_damage, health or offline_cap_ms",
        ),
        rule(
            is_add && matches!(target, Speed | Gold | Upgrade),
            at::UPGRADE_KIND,
            "speed, gold and another upgrade take percent or times, and no add",
        ),
        rule(
            !is_add && matches!(target, CritChance | CritDamage),
            at::UPGRADE_KIND,
            "crit_chance and crit_damage take only add",
        ),
        rule(!is_times && value == Decimal::ZERO, at::UPGRADE_VALUE, "a value must be above 0"),
        rule(
            is_times && value < Decimal::ONE,
            at::UPGRADE_VALUE,
            "the value of a times upgrade is at least 1",
        ),
        rule(
            is_times && row.given(at::UPGRADE_VALUE_GROWTH).is_some(),
            at::UPGRADE_VALUE_GROWTH,
            "a times upgrade has no value_growth, since its value is raised to its rank",
        ),
    ]
}
