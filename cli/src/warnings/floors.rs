//! Floors, upgrades and renown that do not work together as they were likely meant to.

use sortie_core::content::authoring::DUNGEONS;
use sortie_core::content::{Content, Currency};

use super::warning::{Kind, Warning, some_of};
use crate::climb;
use crate::wording::counted;

pub fn wallet_outlives_prestige(content: &Content<'_>) -> Option<Warning> {
    let text = "stages give renown and upgrades cost gold, but the wallet outlives a prestige, so \
                he buys his ranks straight back; set the rule own_purse to 1";
    (content.rules().own_purse == 0
        && !climb::sold_for(content, Currency::Gold).is_empty()
        && climb::gives_renown(content))
    .then(|| Warning::new(Kind::WalletOutlivesPrestige, text.into()))
}

pub fn atk_without_pause(content: &Content<'_>) -> Option<Warning> {
    let upgrade = content.upgrades().find(|it| climb::raises_atk(content, it))?;
    let ids: Vec<_> = content.dungeons().filter(|it| it.pause_ms == 0).map(|it| it.id).collect();
    let text = format!(
        "upgrades such as {} raise ATK, but farm times ignore them, so they do not speed up old \
         ground in {}; give each a pause_ms",
        upgrade.id,
        some_of(&ids)
    );
    (!ids.is_empty()).then(|| Warning::new(Kind::AtkWithoutPause, text))
}

pub fn unreached_places(content: &Content<'_>) -> Option<Warning> {
    let lengths = content.dungeons().map(|it| (it, climb::pattern_length(content, it))).enumerate();
    let short: Vec<_> = lengths.filter(|(_, (it, pattern))| it.floors < *pattern).collect();
    let (&(row, (first, pattern)), others) = short.split_first()?;
    let mut text = format!(
        "{} has {}, but its stages go up to floor {pattern}, so some are never played; raise floors",
        first.id,
        counted(first.floors.into(), "floor")
    );
    if !others.is_empty() {
        let ids: Vec<_> = others.iter().map(|(_, (it, _))| it.id).collect();
        text += &format!("; likewise in {}", some_of(&ids));
    }
    let cell = Some((&DUNGEONS, row, climb::column(&DUNGEONS, "floors")));
    Some(Warning { cell, ..Warning::new(Kind::UnreachedPlaces, text) })
}
