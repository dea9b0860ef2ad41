//! What an update does to the ranks of an upgrade that players have, or are saving for.

use sortie_core::Coded;
use sortie_core::content::{Content, Upgrade};
use sortie_core::save::AdjustmentKind;

use super::risks::Kind;
use crate::wording::whole;

/// One upgrade, before and after.
pub struct Pair<'p, 'c> {
    pub old: (&'p Content<'c>, Upgrade<'c>),
    pub new: (&'p Content<'c>, Upgrade<'c>),
    /// Whether it raises the same thing in the same way, and costs the same currency.
    pub does_the_same: bool,
    pub takes_the_same: bool,
}

impl<'c> Pair<'_, 'c> {
    /// Each goes after the upgrade's id.
    pub fn risks(&self) -> impl Iterator<Item = (Kind, String)> {
        [
            (Kind::MaxRankLowered, self.lowered()),
            (Kind::PriceRaised, self.raised()),
            (Kind::EffectWeakened, self.weakened()),
        ]
        .into_iter()
        .filter_map(|(kind, text)| Some((kind, text?)))
    }

    fn lowered(&self) -> Option<String> {
        let [old, new] = [self.old, self.new].map(|it| u64::from(it.1.max_rank));
        let kept = AdjustmentKind::RanksClamped.name();
        (new < old).then(|| {
            format!(
                "goes from {} ranks to {}. Those above are kept out of play ({kept})",
                whole(old),
                whole(new)
            )
        })
    }

    fn raised(&self) -> Option<String> {
        if !self.takes_the_same {
            return Some(
                "is paid in another currency, so what was saved for it no longer buys it".into(),
            );
        }
        let (rank, old, new) = self.first_rank(Content::upgrade_price, |old, new| new > old)?;
        Some(format!("costs more: rank {} goes from {old} to {new}", whole(rank.into())))
    }

    fn weakened(&self) -> Option<String> {
        if !self.does_the_same {
            return Some(
                "has another target or kind, so the ranks that were bought do something else"
                    .into(),
            );
        }
        let (rank, old, new) = self.first_rank(Content::upgrade_effect, |old, new| new < old)?;
        Some(format!(
            "is weaker: its effect at rank {} goes from {old} to {new}",
            whole(rank.into())
        ))
    }

    fn first_rank<T>(
        &self,
        value: fn(&Content<'c>, &str, u32) -> Option<T>,
        is_worse: fn(&T, &T) -> bool,
    ) -> Option<(u32, T, T)> {
        let at = |(content, upgrade): (&Content<'c>, Upgrade<'c>), rank| {
            value(content, upgrade.id, rank)
        };
        let mut ranks =
            (1..).map_while(|rank| Some((rank, at(self.old, rank)?, at(self.new, rank)?)));
        ranks.find(|(_, old, new)| is_worse(old, new))
    }
}
