//! What boosts and taps add to a random game.

use sortie_core::Amount;
use sortie_core::amount::Rounding;
use sortie_core::content::Effect;

use super::{Dice, Game};
use crate::command::{Command, Order};
use crate::tables::{Food, Tables};

pub(super) fn add_to(game: &mut Game, dice: &mut Dice<'_>, span_ms: u64) {
    let (first, tables) = (game.tables.items.len(), &mut game.tables);
    for (row, effect) in [Effect::WarriorGold, Effect::WarriorXp].repeat(2).into_iter().enumerate()
    {
        let (item, any) = (format!("boost{row}"), dice.within(1..=1000));
        let amount = dice.pick(&[any, any, any, 1, 100, 1000]);
        let duration_ms = dice.within(0..=2 * span_ms) >> dice.pick(&[0, 0, 2, 6]);
        tables.items.push(item.clone());
        tables.foods.push(Food { item, effect, amount, duration_ms });
    }
    for (now, command) in std::mem::take(&mut game.steps) {
        game.steps.push((now, command));
        if dice.one_in(3) {
            let (slot, item) = (dice.up_to(3) as usize, first + dice.below(4));
            let order = Order::Feed { item, from_host: true };
            game.steps.push((now, Command::Order { slot, order }));
        }
        if dice.one_in(3) {
            let slot = dice.up_to(3) as usize;
            for _ in 0..=dice.up_to(9) {
                let order = Order::Strike(damage(dice, tables));
                game.steps.push((now, Command::Order { slot, order }));
            }
        }
    }
}

fn damage(dice: &mut Dice<'_>, tables: &Tables) -> Amount {
    let stages = dice.pick(&tables.dungeons).stages;
    let hp = dice.pick(&stages).hp;
    let whole = Amount::from_word(hp).unwrap();
    let part = match whole <= Amount::MAX_EXACT {
        true => dice.within(0..=hp).into(),
        false => whole.percent(dice.below(100) as u32, Rounding::Down),
    };
    dice.pick(&[part, part, whole, Amount::MAX])
}
