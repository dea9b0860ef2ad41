//! Exact odds, and the rolls that must fit them.

use rand_xoshiro::SplitMix64;
use sortie_core::check::{Check, CheckError, Dice, Generator, Keep};
use sortie_core::rand_core::{Infallible, Rng, SeedableRng, TryRng};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn ways(dice: Dice, target: i64) -> u64 {
    dice.chance_at_least(target).unwrap().ways
}

/// Draws in order. It fails on a draw too many, and on one left unused.
struct Script(std::vec::IntoIter<u32>);

impl TryRng for Script {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next().expect("a roll too many"))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        panic!("dice draw 32 bits")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("dice draw 32 bits")
    }
}

fn scripted_roll(line: &str, draws: Vec<u32>) -> i32 {
    let mut script = Script(draws.into_iter());
    let outcome = Check::parse(line, None).unwrap().roll(Some(8), &mut script);
    assert_eq!(script.0.len(), 0, "an unused roll");
    outcome.roll
}

#[test]
fn a_check_draws_once_a_die_and_never_without_dice() {
    assert_eq!(scripted_roll("check cha 10 who=rpg_hero else=snub -> :gift", vec![2]), 3);
    assert_eq!(scripted_roll("check a 1 dice=4d6kh3+1 -> :b", vec![0, 5, 3, 3]), 15);
    assert_eq!(scripted_roll("check a 1 dice=none -> :b", vec![]), 0);
    assert_eq!(scripted_roll("check a 1 dice=2x6 -> :b", vec![]), 0);
}

#[test]
fn draws_that_would_bias_a_die_are_redrawn() {
    // 2^32 leaves 16 over when divided by 20.
    let line = "check a 1 -> :b";
    assert_eq!(scripted_roll(line, vec![u32::MAX - 16]), 20);
    assert_eq!(scripted_roll(line, vec![u32::MAX - 15, u32::MAX, 6]), 7);
    assert_eq!(scripted_roll(line, vec![u32::MAX; 33]), 16, "a stuck generator ends");
}

#[test]
fn the_generator_is_splitmix64_and_resumes_from_its_state() {
    let (mut ours, mut theirs) = (Generator::new(7), SplitMix64::seed_from_u64(7));
    for _ in 0..100 {
        ours = Generator::new(ours.state());
        assert_eq!(ours.next_u64(), theirs.next_u64());
    }
    let mut bytes = [0; 8];
    ours.fill_bytes(&mut bytes);
    assert_eq!(bytes, theirs.next_u64().to_le_bytes());
    assert_eq!(*dice("8d20").roll(&mut Generator::new(7)), [1, 16, 5, 5, 3, 11, 10, 6]);
}

#[test]
fn published_figures() {
    let chance = dice("4d6kh3").chance_at_least(18).unwrap();
    assert_eq!((chance.ways, chance.outcomes), (21, 1296));
    // The mean of a positive roll is the sum of its chances to reach 1, 2, 3 and so on.
    let sum: u64 = (1..=20).map(|target| ways(dice("2d20kh1"), target)).sum();
    assert_eq!(sum * 40, 553 * 400);
}

#[test]
fn chances_and_totals_equal_full_enumeration() {
    for (count, sides) in (1..=5).flat_map(|count| [1, 2, 3, 6].map(|sides| (count, sides))) {
        let keeps = (1..=count).flat_map(|kept| [Keep::Highest(kept), Keep::Lowest(kept)]);
        for keep in keeps.chain([Keep::All]) {
            let dice = Dice::new(count, sides, keep, -2).unwrap();
            let mut totals = Vec::new();
            for roll in 0..sides.pow(count) {
                let mut faces: Vec<_> =
                    (0..count).map(|die| (roll / sides.pow(die) % sides + 1) as u16).collect();
                let total = dice.total(&faces).unwrap();
                faces.sort();
                let kept = match keep {
                    Keep::Highest(kept) => &faces[(count - kept) as usize..],
                    Keep::Lowest(kept) => &faces[..kept as usize],
                    _ => &faces,
                };
                assert_eq!(total, i32::from(kept.iter().sum::<u16>()) - 2);
                totals.push(i64::from(total));
            }
            for target in -3..=30 {
                let chance = dice.chance_at_least(target).unwrap();
                let counted = totals.iter().filter(|&&total| total >= target).count();
                assert_eq!((chance.ways, chance.outcomes), (counted as u64, totals.len() as u64));
            }
        }
    }
}

#[test]
fn the_largest_sums_equal_a_convolution() {
    for (count, sides) in [(63, 2), (40, 3), (24, 6), (14, 20), (9, 100), (6, 1000)] {
        let mut sums = vec![1u64];
        for _ in 0..count {
            let rolled = |sum: usize| sums[sum.saturating_sub(sides)..sum.min(sums.len())].iter();
            sums = (0..sums.len() + sides).map(|sum| rolled(sum).sum()).collect();
        }
        let (plain, middle) = (dice(&format!("{count}d{sides}")), sums.len() / 2);
        for target in 0..sums.len() {
            assert_eq!(ways(plain, target as i64), sums[target..].iter().sum::<u64>(), "{plain:?}");
        }
        for keep in ["kh", "kl"] {
            let all_kept = dice(&format!("{count}d{sides}{keep}{count}"));
            assert_eq!(ways(all_kept, middle as i64), ways(plain, middle as i64));
        }
    }
    assert_eq!(ways(dice("6d1000kh1"), 901), 1000u64.pow(6) - 900u64.pow(6));
    assert_eq!(ways(dice("63d2kl1"), 2), 1);
    assert_eq!(dice("3d1000kh2").total(&[1000, 513, 512]), Ok(1513));
}

#[test]
fn larger_dice_are_refused_unless_the_result_is_certain() {
    assert_eq!(dice("64d2").chance_at_least(96), Err(CheckError::TooManyOutcomes));
    assert_eq!(dice("100d6").chance_at_least(100).unwrap().probability(), 1.0);
    assert_eq!(dice("100d6").chance_at_least(601).unwrap().probability(), 0.0);
    assert_eq!((ways(Dice::NONE, 0), ways(Dice::NONE, 1)), (1, 0));
    assert_eq!((ways(dice("d6+1"), i64::MIN), ways(dice("d6-1"), i64::MAX)), (6, 0));
}

#[test]
fn only_certainty_shows_as_0_or_100_percent() {
    let percent = |text, target| dice(text).chance_at_least(target).unwrap().percent();
    assert_eq!([1, 2, 1000, 1001].map(|target| percent("d1000", target)), [100, 99, 1, 0]);
    assert_eq!([percent("d8", 8), percent("d3", 3), percent("d3", 2)], [13, 33, 67]);
}

#[test]
fn seeded_rolls_fit_the_chances() {
    const ROLLS: f64 = 20_000.0;
    let mut generator = Generator::new(1);
    for text in ["d20", "2d6+3", "4d6kh3", "2d20kl1"] {
        let dice = dice(text);
        let totals: Vec<_> =
            (0..ROLLS as u32).map(|_| dice.total(&dice.roll(&mut generator)).unwrap()).collect();
        for target in 0..=21 {
            let seen = totals.iter().filter(|&&total| total >= target).count() as f64 / ROLLS;
            let exact = dice.chance_at_least(target.into()).unwrap().probability();
            // The Kolmogorov-Smirnov bound at a significance of 0.001.
            assert!((seen - exact).abs() < 1.95 / ROLLS.sqrt(), "{text} at {target}");
        }
    }
}
