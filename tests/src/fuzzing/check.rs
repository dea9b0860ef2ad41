//! Any text as five lines: a `check` line, default dice, a template and two translations.

use sortie_core::check::{Check, Dice, Generator, Keep, Outcome, Wording};

pub fn seeds() -> Vec<Vec<u8>> {
    [
        "check cha 10 else=snub -> :gift",
        "\u{feff}check 힘 -3 who=mira dice=4d6kh3 + 2 bonus=-1 quiet=true->:끝\n\n${check_stat}\n힘",
        "check dex 7 else = :trap quiet=0 -> :open\n2d20kl1-1\n$${check_roll}${gold}\n${check_dc}\nok",
        "check str 2147483647 dice=100d1000 -> :a\n\n${check_value}${check_bonus}${check_result}",
        "check luck 4 dice=none -> :a\n3d4\n[${check_total} vs ${check_dc}] ${",
    ]
    .map(Into::into)
    .into()
}

pub fn run(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.splitn(5, '\n');
    let (line, default_dice) = (lines.next().unwrap(), lines.next());
    let check = match Check::parse(line, default_dice) {
        Ok(check) => check,
        Err(error) => {
            assert!((1..=line.chars().count() + 1).contains(&(error.column as usize)), "{error}");
            return false;
        }
    };
    assert_survives_rewriting(check);

    let seed = bytes.len() as u64;
    let close = check.difficulty.saturating_sub(check.bonus).saturating_sub(seed as i32 % 20);
    let value = [Some(close), Some(close), None, Some(i32::MIN), Some(i32::MAX)][bytes.len() % 5];
    let outcome = check.roll(value, &mut Generator::new(seed));
    assert_eq!(check.resolve(value, &outcome.faces).as_ref(), Ok(&outcome));
    assert_eq!(outcome.success, outcome.total >= check.difficulty.into());
    assert_exact_odds(&check, value, &outcome);

    let mut wording = Wording::default();
    (wording.line, wording.stat, wording.result) = (lines.next(), lines.next(), lines.next());
    assert_eq!(outcome.line(wording).is_none(), check.quiet);
    assert_filled_in(&outcome, wording.line.unwrap_or(line), wording);
    true
}

fn assert_survives_rewriting(check: Check<'_>) {
    let Check { stat, who, difficulty, bonus, dice, quiet, success_label, .. } = check;
    let keep = match dice.keep() {
        Keep::Highest(count) => format!("kh{count}"),
        Keep::Lowest(count) => format!("kl{count}"),
        _ => String::new(),
    };
    let dice = match dice {
        _ if check.malformed_dice => "?".into(),
        Dice::NONE => "none".into(),
        _ => format!("{}d{}{keep}{:+}", dice.count(), dice.sides(), dice.modifier()),
    };
    let failure = check.failure_label.map(|label| format!("else=:{label}")).unwrap_or_default();
    let options = format!("who={who} dice={dice} bonus={bonus} quiet={quiet} {failure}");
    let line = format!("check {stat} {difficulty} {options} -> :{success_label}");
    assert_eq!(Check::parse(&line, None), Ok(check), "{line}");
}

/// Small dice are counted one throw at a time.
fn assert_exact_odds(check: &Check<'_>, value: Option<i32>, outcome: &Outcome<'_>) {
    let (count, sides) = (check.dice.count(), u64::from(check.dice.sides()));
    let Ok(chance) = check.chance(value) else {
        return assert_eq!(sides.checked_pow(count), None);
    };
    assert!(chance.ways <= chance.outcomes && chance.percent() <= 100, "{chance:?}");
    assert!(if outcome.success { chance.ways > 0 } else { chance.ways < chance.outcomes });
    if let Some(throws) = sides.checked_pow(count).filter(|&throws| throws <= 1296) {
        let succeeds = |throw: &u64| {
            let face = |die| 1 + (throw / sides.pow(die) % sides) as u16;
            check.resolve(value, &(0..count).map(face).collect::<Vec<_>>()).unwrap().success
        };
        let ways = (0..throws).filter(succeeds).count() as u64;
        assert_eq!((chance.ways, chance.outcomes), (ways, throws));
    }
}

fn assert_filled_in(outcome: &Outcome<'_>, template: &str, wording: Wording<'_>) {
    let result = wording.result.unwrap_or(if outcome.success { "success" } else { "failure" });
    let variable = |name: &str| match name {
        "check_stat" => Some(wording.stat.unwrap_or(outcome.stat).to_owned()),
        "check_value" => Some(outcome.value.to_string()),
        "check_roll" => Some(outcome.roll.to_string()),
        "check_bonus" => Some(outcome.bonus.to_string()),
        "check_total" => Some(outcome.total.to_string()),
        "check_dc" => Some(outcome.difficulty.to_string()),
        "check_result" => Some(result.to_owned()),
        _ => None,
    };
    let mut pieces = template.split("${");
    let mut expected = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| Some(variable(name)? + rest));
        expected += &filled.unwrap_or_else(|| format!("${{{piece}"));
    }

    let text = outcome.text(template, wording);
    assert_eq!((text.to_string(), text.size_bytes()), (expected.clone(), expected.len()));
    let mut buffer = vec![0; expected.len()];
    if let Some(short) = buffer.get_mut(1..) {
        assert!(text.write_to(short).is_err() && short.iter().all(|&byte| byte == 0));
    }
    assert_eq!(text.write_to(&mut buffer), Ok(expected.as_str()));
}
