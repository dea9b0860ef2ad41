//! The weapon block: which weapon is wanted, and getting it into his hand.

use super::blocks::{Turn, require};
use super::permission::Permission;
use super::{Action, Answer, LookUp, Notice, Setting, Step, WEAPON_SLOTS, Weapon};

const SLOTS: [Setting; WEAPON_SLOTS] = [
    Setting::Weapon1Graphic,
    Setting::Weapon2Graphic,
    Setting::Weapon3Graphic,
    Setting::Weapon4Graphic,
];

impl Turn<'_> {
    pub(super) fn weapon(&mut self) -> Option<Step> {
        if let Some((LookUp::Weapon(graphic), Answer::Item(found))) = self.reply {
            self.memory.weapon = found.map(|item| Weapon::new(item, graphic));
        } else if let Some((_, Answer::No)) = self.reply {
            self.memory.weapon = None;
        }
        require(self.permission == Permission::Everything)?;
        let wanted = self.wanted_graphic()?;

        // One that he took up himself is as good as the one remembered.
        let mut held = self.player.hands.iter().flatten();
        if let Some(&weapon) = held.find(|weapon| weapon.graphic == wanted) {
            self.memory.weapon = Some(weapon);
            return None;
        }
        let remembered = self.memory.weapon.filter(|weapon| weapon.graphic == wanted);
        match (self.reply, remembered) {
            (None, None) => Some(Step::LookUp(LookUp::Weapon(wanted))),
            (None, Some(weapon)) => Some(Step::LookUp(LookUp::InPack(weapon.item))),
            (Some(_), Some(weapon)) => Some(Step::Act(Action::Equip(weapon.item))),
            // The wanted slot changed while the host searched. The next pass sees to it.
            (Some((LookUp::Weapon(sought), _)), None) if sought != wanted => None,
            (Some((_, Answer::Yes)), None) => None,
            (Some(_), None) => {
                require(self.player.is_empty_handed())?;
                self.warn(Notice::WeaponOut)
            }
        }
    }

    fn wanted_graphic(&self) -> Option<u32> {
        let graphics = SLOTS.map(|slot| self.config.get(slot));
        let mut enabled =
            graphics.iter().zip(&self.player.swing_ms).filter(|&(&graphic, _)| graphic != 0);
        let highest_ready = enabled.clone().rfind(|&(_, &swing_ms)| swing_ms == 0);
        let lowest = || enabled.next().filter(|_| self.player.is_empty_handed());
        highest_ready.or_else(lowest).map(|(&graphic, _)| graphic)
    }
}
