//! The manual's worked example: a setting that the product has never heard of.

use sortie_core::battle::Recruit;
use sortie_core::launch::limits::MAX_PLAN_BYTES;
use sortie_core::launch::*;
use sortie_core::{Content, Kingdom};

use crate::hub::{HOUR_MS, Hub, KEY, raid};

struct Insurance {
    cover_percent: i64,
}

impl Contributor for Insurance {
    fn revision(&self) -> &str {
        "rates_v1"
    }

    fn contribute(&self, setting: &mut Setting<'_>) -> Terms<'_> {
        if self.cover_percent > 100 {
            setting.reasons.refuse("over_insured", "insurance", "Cover stops at 100%.");
        }
        setting.put(0, "cover_percent", Value::Integer(self.cover_percent));
        Terms::new("insurance", "insurance", self.cover_percent / 2)
    }
}

fn refuse_insured_fog(draft: &Draft<'_>, reasons: &mut Reasons) {
    let cover = draft.manifest.contribution("insurance").and_then(|it| it.get("cover_percent"));
    if cover != Some(Value::Integer(0)) && draft.order.penalties.contains(&"fog") {
        reasons.refuse("uninsurable", "fog", "Nobody insures fog.");
    }
}

#[test]
fn it_joins_a_launch() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::builtin()?;
    let mut kingdom = Kingdom::new(&content, 7).unwrap();
    kingdom.recruit(&content, 0, 0, Recruit::at_level(5))?;
    kingdom.grant(&content, 500, [])?;

    let insurance = Insurance { cover_percent: 50 };
    let contributors: [(&str, &dyn Contributor); 1] = [("insurance", &insurance)];
    let preflight = Preflight::new(&contributors, &[&refuse_insured_fog]);
    let order = Order::new(0, "raid", "meadow", "hard");

    let (mut briefing, mut bytes) = (Briefing::EMPTY, [0; MAX_PLAN_BYTES]);
    let gathered = preflight.gather(&mut briefing, &kingdom, &content, 0, &order)?;
    let quoted = gathered.validate().quote().map_err(|refused| refused.to_string())?;
    assert_eq!(quoted.manifest().summary().credits, 100 + 50 + 25);

    let plan = quoted.seal(KEY, &mut bytes)?;
    plan.pay(&mut kingdom, &content, &order.loadout, preflight.revisions())?.assemble(0)?;
    kingdom.return_to_hub(&content, HOUR_MS, 0)?;

    assert_eq!(kingdom.summary().gold, 325);
    Ok(())
}

#[test]
fn its_errors_and_its_validator_stop_a_launch() {
    let contributors: [(&str, &dyn Contributor); 1] =
        [("insurance", &Insurance { cover_percent: 101 })];
    let mut order = raid();
    order.penalties = &["fog"];
    let reasons =
        Hub::new().reasons_with(Preflight::new(&contributors, &[&refuse_insured_fog]), &order);
    assert_eq!(reasons, ["over_insured insurance", "uninsurable fog"]);
}
