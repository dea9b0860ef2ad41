//! Curves, against the manual's formula on exact numbers.

use sortie::tables::bake_csv;
use sortie_core::amount::{Decimal, Rounding};
use sortie_core::content::PackError;
use sortie_core::limits::{MAX_CURVE_N, MAX_CURVE_ROWS};
use sortie_core::{Amount, Content};
use sortie_tests::random::Dice;
use sortie_tests::{for_seeds, golden, with_checksum};

use crate::exact::*;

fn baked(rows: &str) -> Vec<u8> {
    let curves = format!("id,from,start,step,factor,every\n{rows}");
    let tables = [
        ("items", "id\nbone"),
        ("monsters", "id,loot\nrat,bone"),
        ("dungeons", "id,gate_level\ncave,1"),
        ("stages", "dungeon,monster,hp,atk,gold\ncave,rat,10,0,1"),
        ("curves", &curves),
    ];
    bake_csv(&tables).unwrap()
}

struct Piece {
    from: u32,
    start: Option<Exact>,
    step: Exact,
    factor: Exact,
    every: u32,
}

fn pieces(dice: &mut Dice<'_>) -> Vec<Piece> {
    let number = |dice: &mut Dice<'_>| {
        let places = dice.pick(&[0, 0, -1, -2, -14, 20, 400]);
        Exact::new(dice.up_to(10u64.pow(15) - 1), places)
    };
    let (mut next, count) = (1, dice.within(1..=5));
    let piece = |_| {
        let from = next;
        next += 1 + dice.up_to(60) as u32;
        let start = (from == 1 || dice.one_in(3)).then(|| number(dice));
        let step = if dice.one_in(2) { number(dice) } else { Exact::new(0u8, 0) };
        let factor = Exact::new(1000 + dice.up_to(999_000), -3);
        Piece { from, start, step, factor, every: dice.pick(&[1, 1, 2, 25]) }
    };
    (0..count).map(piece).collect()
}

fn exact(pieces: &[Piece], n: u32) -> Exact {
    let at = pieces.iter().rposition(|piece| piece.from <= n).unwrap();
    let Piece { from, start, step, factor, every } = &pieces[at];
    let start = start.clone().unwrap_or_else(|| exact(&pieces[..at], *from));
    let (k, power) = (n - from, (n - from) / every);
    let growth = Exact::new(factor.digits.pow(power), factor.places * i64::from(power));
    start.plus(&step.times(&Exact::new(k, 0))).times(&growth)
}

#[test]
fn seeded_curves_are_within_their_bound_of_the_exact_ones() {
    let mut exact_cases = 0;
    for_seeds(150, |dice| {
        let curves = ["a", "ab", "b"].map(|id| (id, pieces(dice)));
        let typed = |it: &Exact| format!("{}e{}", it.digits, it.places);
        let mut rows = Vec::new();
        for (id, pieces) in &curves {
            rows.extend(pieces.iter().map(|Piece { from, start, step, factor, every }| {
                let start = start.as_ref().map(typed).unwrap_or_default();
                format!("{id},{from},{start},{},{},{every}\n", typed(step), typed(factor))
            }));
        }
        dice.shuffle(&mut rows);
        let pack = baked(&rows.concat());
        let content = Content::open(&pack).unwrap();
        for (id, pieces) in &curves {
            let curve = content.curve(id).unwrap();
            let edges = pieces.iter().flat_map(|it| [it.from - 1, it.from, it.from + 1]);
            for n in edges.skip(1).chain([dice.within(1..=400) as u32]) {
                let (exact, found) = (exact(pieces, n), Exact::of_decimal(curve.at(n).unwrap()));
                let (due, got, _) = exact.beside(&found);
                let error = if due > got { &due - &got } else { &got - &due };
                assert!(error * ten_to(18) <= due * (3 * n), "{id} at {n} of {rows:?}");
                if exact.digits < ten_to(19) {
                    let (cell, rounding) = (Amount::from(dice.up_to(1000)), dice.pick(&ROUNDINGS));
                    let scaled = Exact::of(cell).times(&exact).stored(rounding);
                    assert_eq!(
                        curve.scale(cell, n, rounding),
                        Some(scaled),
                        "{id} at {n} of {rows:?}"
                    );
                    exact_cases += 1;
                }
            }
        }
    });
    assert!(exact_cases > 500, "{exact_cases}");
}

#[test]
fn values_are_pinned() {
    let pack = golden::read("curves.pack");
    let content = Content::open(&pack).unwrap();
    let at = |id, n| content.curve(id).unwrap().at(n).unwrap().to_string();
    assert_eq!([1, 2, 3].map(|n| at("hp", n)), ["1", "1.55", "2.4025"]);
    assert_eq!([1, 2, 199].map(|n| at("ranks", n)), ["0.5", "1.25", "149"]);
    assert_eq!([200, 224, 225].map(|n| at("ranks", n)), ["800", "896", "3600"]);
    assert_eq!(
        [140, 100_000].map(|n| at("hp", n)),
        ["2.85828839268758018e26", "5.915691282360001606e5898"]
    );
    let hp = content.curve("hp").unwrap();
    assert_eq!(format!("{hp:?}"), r#"Curve { id: "hp", .. }"#);
    assert_eq!(hp.scale(10.into(), 2, Rounding::Nearest), Some(16.into()));
    assert_eq!([0, MAX_CURVE_N + 1].map(|n| hp.at(n)), [None; 2]);
    assert!(["", "h", "hpp", "HP", "zzz"].iter().all(|id| content.curve(id).is_none()));
    assert!(Content::builtin().unwrap().curve("hp").is_none());
}

#[test]
fn a_scaled_amount_stops_at_the_top_and_nothing_stays_nothing() {
    let pack = baked("top,1,1e1000000,1e1000000,1000,\nleast,1,1e-1000000,,1000,\nnone,1,0,,1000,");
    let content = Content::open(&pack).unwrap();
    let scaled = |id, n| content.curve(id).unwrap().scale(1.into(), n, Rounding::Nearest).unwrap();
    assert_eq!([1, MAX_CURVE_N].map(|n| scaled("top", n)), [Amount::MAX; 2]);
    assert_eq!(
        [1, 333_335, MAX_CURVE_N].map(|n| scaled("least", n)),
        [Amount::ZERO, 100.into(), Amount::MAX]
    );
    assert_eq!(scaled("none", MAX_CURVE_N), Amount::ZERO);
}

#[test]
fn the_longest_chain_of_empty_starts_is_carried() {
    let rows: String = (2..=MAX_CURVE_ROWS).map(|from| format!("sum,{from},,{from},,\n")).collect();
    let pack = baked(&(rows + "sum,1,0.5,1,,"));
    let sum = Content::open(&pack).unwrap().curve("sum").unwrap();
    for n in 1..=MAX_CURVE_ROWS as u64 {
        assert_eq!(sum.at(n as u32), Some(Decimal::new(5 * n * (n - 1) + 5, -1)));
    }
}

#[test]
fn a_pack_whose_curves_were_altered_is_refused() {
    let pack = baked("aa,1,0.5,,1.5,\naa,3,,,,\nb7,1,2,,,");
    let altered = |from: &[u8], to: &[u8]| {
        let mut pack = pack.clone();
        let at = pack.windows(from.len()).rposition(|it| it == from).unwrap();
        pack[at..at + to.len()].copy_from_slice(to);
        Content::open(&with_checksum(pack)).err()
    };
    assert_eq!(altered(b"b7", b"c7"), None);
    let digits = |leading: u64| (leading * 10u64.pow(15)).to_le_bytes();
    // A carried start, a factor without 19 digits, and an id that is a number.
    assert_eq!(altered(&digits(1125), &digits(1126)), Some(PackError::Invalid));
    assert_eq!(altered(&digits(1500), &digits(150)), Some(PackError::Invalid));
    let pack = baked("a7,1,2,,,");
    let at = pack.windows(2).position(|it| it == b"a7").unwrap();
    let numbered = [&pack[..at], b"-", &pack[at + 1..]].concat();
    assert_eq!(Content::open(&with_checksum(numbered)).err(), Some(PackError::Invalid));
}
