//! A kingdom with three warriors and money, and short ways to launch from it.

use sortie_core::battle::{Gear, Recruit, Stack};
use sortie_core::launch::limits::MAX_PLAN_BYTES;
use sortie_core::launch::*;
use sortie_core::save::MAX_SAVE_BYTES;
use sortie_core::{Content, Kingdom};

pub const KEY: &Key = b"a key for a test";
pub const HOUR_MS: u64 = 3_600_000;
pub const CREDITS: u64 = 100_000;
pub const FOODS: [&str; 3] = ["bone_broth", "boar_stew", "pickled_poison_herb"];

/// 6 + 2 × 1.5 + 2.5 + 1 + 1 + 2.5 = 16 ATK.
pub const SWORD: Weapon<'_> = Weapon::customised(
    "sword",
    2,
    &[Fitting::new("edge", "keen_edge"), Fitting::new("grip", "hide_grip")],
    &["focus", "might"],
);
/// 5 + 3 + 5 = 13 ATK.
pub const BOW: Weapon<'_> =
    Weapon::customised("bow", 0, &[Fitting::new("string", "silk_string")], &["fury"]);
pub const SATCHEL: BagGrid<'_> = BagGrid::new(
    "satchel",
    &[Placement::new("boar_stew", 0, 0, false), Placement::new("bone_broth", 2, 0, false)],
);
pub const LOADOUT: Loadout<'_> = Loadout::new(&[SWORD, BOW], "leather", SATCHEL);
pub const HUB_GEAR: Gear<'_> = Gear::new(16_000, None, 10);

/// A raid on the meadow for slot 0, at 100 credits.
pub fn raid<'a>() -> Order<'a> {
    let mut order = Order::new(0, "raid", "meadow", "normal");
    order.loadout = LOADOUT;
    order
}

#[derive(Clone)]
pub struct Hub {
    pub content: Content<'static>,
    pub kingdom: Kingdom,
    pub now_ms: u64,
}

impl Hub {
    pub fn new() -> Self {
        let content = Content::builtin().unwrap();
        let mut kingdom = Kingdom::new(&content, 11).unwrap();
        kingdom.grant(&content, CREDITS, FOODS.map(|food| Stack::new(food, 5))).unwrap();
        for (slot, level) in [7, 12, 30].into_iter().enumerate() {
            let recruit = Recruit::at_level(level).with_record(30).with_tag(70 + slot as u64);
            kingdom.recruit(&content, 0, slot, recruit).unwrap();
            kingdom.equip(&content, 0, slot, LOADOUT.gear(&content, 0).unwrap()).unwrap();
        }
        Self { content, kingdom, now_ms: 0 }
    }

    pub fn saved(&self) -> Vec<u8> {
        self.kingdom.save(&self.content, &mut vec![0; MAX_SAVE_BYTES]).unwrap().to_vec()
    }

    pub fn reload(&mut self) {
        let save = self.saved();
        self.kingdom = Kingdom::EMPTY;
        self.kingdom.load(&self.content, &save).unwrap();
    }

    pub fn gold(&self) -> u64 {
        self.kingdom.summary().gold.word()
    }

    pub fn gear(&self, slot: usize) -> Gear<'static> {
        self.kingdom.snapshot(&self.content, slot).unwrap().gear
    }

    pub fn quote<'b>(
        &self,
        preflight: Preflight<'_>,
        briefing: &'b mut Briefing,
        order: &Order<'_>,
    ) -> Result<Quoted<'b>, Refused<'b>> {
        let gathered = preflight.gather(briefing, &self.kingdom, &self.content, self.now_ms, order);
        gathered.unwrap().validate().quote()
    }

    /// The sealed plan, or the briefing that holds the reasons.
    pub fn brief(
        &self,
        preflight: Preflight<'_>,
        order: &Order<'_>,
    ) -> Result<Vec<u8>, Box<Briefing>> {
        let mut briefing = Box::new(Briefing::EMPTY);
        match self.quote(preflight, &mut briefing, order) {
            Ok(quoted) => Ok(quoted.seal(KEY, &mut [0; MAX_PLAN_BYTES]).unwrap().bytes().to_vec()),
            Err(_) => Err(briefing),
        }
    }

    pub fn plan(&self, order: &Order<'_>) -> Vec<u8> {
        self.brief(Preflight::default(), order).unwrap()
    }

    /// Each as "code subject".
    pub fn reasons_with(&self, preflight: Preflight<'_>, order: &Order<'_>) -> Vec<String> {
        let line = |reason: Reason<'_>| format!("{} {}", reason.code, reason.subject);
        self.brief(preflight, order).err().map_or(vec![], |it| it.reasons().map(line).collect())
    }

    pub fn reasons(&self, order: &Order<'_>) -> Vec<String> {
        self.reasons_with(Preflight::default(), order)
    }

    /// The ticket or the error's name. Every failure is checked to have changed nothing.
    pub fn launch_with(
        &mut self,
        plan: &[u8],
        loadout: &Loadout<'_>,
        revisions: &[(&str, &str)],
    ) -> Result<u64, &'static str> {
        let before = self.saved();
        let outcome = Plan::open(plan, KEY).map_err(Error::from).and_then(|plan| {
            let revisions = revisions.iter().copied();
            plan.pay(&mut self.kingdom, &self.content, loadout, revisions)?.assemble(self.now_ms)
        });
        assert_eq!(outcome.is_err(), self.saved() == before, "{outcome:?}");
        outcome.map_err(Error::name)
    }

    pub fn launch(&mut self, plan: &[u8]) -> Result<u64, &'static str> {
        self.launch_with(plan, &LOADOUT, &[])
    }

    pub fn come_home(&mut self, slot: usize) {
        self.now_ms += HOUR_MS;
        self.kingdom.return_to_hub(&self.content, self.now_ms, slot).unwrap();
    }
}

pub fn manifest(plan: &[u8]) -> Manifest<'_> {
    Plan::open(plan, KEY).unwrap().manifest()
}

/// A contributor that gives whatever it is filled with.
#[derive(Clone)]
pub struct Fixed<'a> {
    pub terms: Terms<'a>,
    pub revision: &'a str,
    pub context: Vec<(u32, &'a str, Value<'a>)>,
}

impl<'a> Fixed<'a> {
    pub fn new(id: &'a str, extra_cost: i64) -> Self {
        let context = vec![(0, "cost", Value::Integer(extra_cost))];
        Self { terms: Terms::new(id, id, extra_cost), revision: "v1", context }
    }

    pub fn registered(all: &[Self]) -> Vec<(&str, &dyn Contributor)> {
        all.iter().map(|it| (it.terms.id, it as &dyn Contributor)).collect()
    }
}

impl Contributor for Fixed<'_> {
    fn revision(&self) -> &str {
        self.revision
    }

    fn contribute(&self, setting: &mut Setting<'_>) -> Terms<'_> {
        self.context.iter().for_each(|&(depth, key, value)| setting.put(depth, key, value));
        self.terms
    }
}
