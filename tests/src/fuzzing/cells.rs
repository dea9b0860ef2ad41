//! Any text in one cell of a game so small that the cell is most of the work.
//!
//! An input is a byte that picks the cell, a byte that picks the delimiter, and the text.

use sortie::failure::Failure;
use sortie::tables::bake_files;
use sortie_core::Content;

use super::desk::assert_fit_for_a_terminal;
use super::pack::assert_refers_to_itself;

/// Each `<cell>` can be picked, and is a seed.
const GAME: [(&str, &str); 11] = [
    ("items.csv", "id,name,formerly\njelly,<Jelly>,<goo slime>\npelt,Pelt,"),
    ("monsters.csv", "id,name,element,loot\nhare,Hare,,"),
    (
        "dungeons.csv",
        "id,name,gate_level,side,after,formerly,floors,pause_ms,hp_growth,xp_growth\n\
         lawn,Lawn,1,,,<yard>,<9>,<500>,<1.55>,<xp>\nfair,Fair,1,<yes>,<lawn>,,,,,",
    ),
    (
        "stages.csv",
        "dungeon,monster,hp,atk,gold,xp,floor,count,limit_ms,rest,renown\n\
         lawn,hare,<2.5E+20>,1,1,<1.2E+03>,<1>,<9>,<30000>,<yes>,<1e400>\nfair,hare,9,1,1,1,,,,,",
    ),
    (
        "upgrades.csv",
        "id,name,target,kind,value,value_growth,price,currency,max_rank,after,after_rank\n\
         sword,Sword,<atk>,<add>,<2.5>,<hp>,<1e30>,<pelt>,<30>,,\n\
         hone,Hone,<sword>,times,2,,1,<renown>,,<sword>,<5>",
    ),
    (
        "drops.csv",
        "monster,item,<chance>,weight,roll,min,max\nhare,jelly,<0.35%>,,,<1>,<3>\n\
         hare,pelt,<1 in 500>,,<prize>,,\nhare,jelly,<1/3>,,prize,,\nhare,jelly,<0.1666666666666667>,,,,\n\
         hare,<pelt>,,<70>,main,,\nhare,,,5,main,,",
    ),
    ("levels.csv", "level,xp_to_next,atk,health\n<1>,<10>,<13>,100\n2,,16,<140>"),
    (
        "events.csv",
        "id,name,start,end,xp_percent\ndawn,Dawn,<2027-01-02 18:00>,<2027-01-04T18:00:00.250+09:00>,<150%>\n\
         fete,Fete,<2 Mar 2027 6:00 PM>,<2027. 3. 9.>,200",
    ),
    ("curves.csv", "id,from,start,step,factor\nhp,1,<1e400>,<0.5>,<1.55>\nxp,1,1,,\nxp,<9>,,,"),
    ("foods.csv", "item,effect,amount,duration_ms\njelly,<warrior_atk>,200,<2h>"),
    ("rules.csv", "key,value\nretaliation_ms,<6000>\nfarm_time_percent,<50>\n<carry_gold>,<1>"),
];

fn samples() -> impl Iterator<Item = &'static str> {
    GAME.iter().flat_map(|(_, text)| text.split(['<', '>']).skip(1).step_by(2))
}

pub fn seeds() -> Vec<Vec<u8>> {
    (0..).zip(samples()).map(|(at, text)| [&[at, at], text.as_bytes()].concat()).collect()
}

pub fn run(bytes: &[u8]) -> bool {
    let [picked, delimiter, text @ ..] = bytes else { return false };
    let picked = usize::from(*picked) % samples().count();
    let delimiter = [",", ";", "\t"][usize::from(*delimiter) % 3];
    let quoted = format!("\"{}\"", String::from_utf8_lossy(text).replace('"', "\"\""));
    let mut cells = samples().enumerate().map(|(at, it)| if at == picked { &quoted } else { it });
    let files = GAME.map(|(name, text)| {
        let between = text.split(['<', '>']).step_by(2).map(|it| it.replace(',', delimiter));
        (name, between.reduce(|text, next| text + cells.next().unwrap() + &next).unwrap())
    });
    match bake_files(&files.each_ref().map(|(name, text)| (*name, text.as_bytes()))) {
        Ok(baked) => {
            baked.warnings.iter().for_each(|warning| assert_fit_for_a_terminal(warning));
            assert_refers_to_itself(&Content::open(&baked.pack).unwrap());
            true
        }
        Err(failure) => {
            assert!(matches!(failure, Failure::Input(_)), "{failure:?}");
            assert_fit_for_a_terminal(&failure.to_string());
            false
        }
    }
}
