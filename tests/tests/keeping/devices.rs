//! Two or three devices and a cloud. The test keeps its own account of which acts each save holds.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sortie_core::battle::Recruit;
use sortie_core::save::{HostChange, SaveChoice, compare};
use sortie_core::session::{Action, Held, Request};
use sortie_tests::random::Dice;
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds};

use crate::device::{Device, Files};

type Acts = BTreeSet<u64>;

struct Phone {
    device: Device,
    /// Of the running game.
    acts: Acts,
    clock_error_ms: i64,
}

#[derive(Default)]
struct Counts {
    asked: u32,
    taken: u32,
    lost: u32,
    asked_in_vain: u32,
}

struct World<'a> {
    now_ms: u64,
    cloud: Vec<u8>,
    /// Of every save that was made.
    acts: HashMap<Vec<u8>, Acts>,
    /// What the game tells Sortie that a purchase with gems is.
    gem_purchase: HostChange,
    counts: &'a mut Counts,
}

impl Phone {
    /// The same deed after the same acts at the same time is the same act, whoever does it.
    fn did(&mut self, deed: u64) {
        let act = (&self.acts, deed, self.device.kingdom.summary().clock_ms);
        let act = BuildHasherDefault::<DefaultHasher>::default().hash_one(act);
        self.acts.insert(act);
    }

    fn grant(&mut self, gold: u64) {
        self.device.kingdom.grant(&self.device.content, gold, []).unwrap();
        self.did(gold);
    }

    fn change_data(&mut self, data: u64, change: HostChange) {
        self.device.host_data = data.to_le_bytes().to_vec();
        self.device.kingdom.record_host_data(&self.device.host_data, change);
    }

    fn be_reborn(&mut self) {
        let (now_ms, Device { kingdom, content, .. }) =
            (self.device.command_ms(), &mut self.device);
        kingdom.collect(content, now_ms, 0).unwrap();
        kingdom.dismiss(content, now_ms, 0).unwrap();
        kingdom.recruit(content, now_ms, 0, Recruit::at_level(1)).unwrap();
        kingdom.dispatch(content, now_ms, 0, "meadow").unwrap();
        self.did(0);
    }
}

impl World<'_> {
    /// `steps` is how many succeed before the device dies, if it does.
    fn run(&mut self, phone: &mut Phone, request: Request, incoming: &[u8], mut steps: usize) {
        let Phone { device, acts, clock_error_ms } = phone;
        device.now_ms = self.now_ms.saturating_add_signed(*clock_error_ms);
        let mut files = None;
        let watch = &mut |device: &mut Device, action: Action<'_>| {
            steps = steps.checked_sub(1).unwrap_or_else(|| {
                files.get_or_insert_with(|| device.files.clone());
                0
            });
            match action {
                Action::Export => _ = self.acts.insert(device.export(), acts.clone()),
                Action::Load { from: Held::File(file), .. } => {
                    acts.clone_from(&self.acts[&device.files[&file]]);
                }
                Action::Load { .. } if request == Request::Import => {
                    let (replaced, chosen) = (acts.clone(), &self.acts[incoming]);
                    acts.extend(chosen);
                    if !replaced.is_subset(chosen) {
                        acts.insert(self.now_ms);
                    }
                }
                _ => {}
            }
            false
        };
        if request == Request::Import {
            device.incoming = incoming.to_vec();
        }
        device.run(request, watch).unwrap();
        if let Some(files) = files {
            self.restart(phone, files);
        }
    }

    fn restart(&mut self, phone: &mut Phone, files: Files) {
        phone.device = Device { files, ..Device::new() };
        self.run(phone, Request::Start, &[], usize::MAX);
    }

    fn sync(&mut self, phone: &mut Phone, dice: &mut Dice<'_>) {
        self.run(phone, Request::Export, &[], usize::MAX);
        let (local, cloud) = (phone.device.export(), self.cloud.clone());
        let (own, theirs) = (&phone.acts, &self.acts[&cloud]);
        let (is_ahead, is_behind) = (theirs.is_subset(own), own.is_subset(theirs));
        let takes = match compare(&local, &cloud).unwrap() {
            SaveChoice::KeepLocal => {
                self.counts.lost += u32::from(!is_ahead);
                self.cloud = local;
                return;
            }
            SaveChoice::TakeOther => {
                self.counts.lost += u32::from(!is_behind);
                self.counts.taken += 1;
                true
            }
            _ => {
                self.counts.asked_in_vain += u32::from(is_ahead || is_behind);
                self.counts.asked += 1;
                dice.one_in(2)
            }
        };
        if takes {
            return self.run(phone, Request::Import, &cloud, steps_before_a_crash(dice));
        }
        phone.device.kingdom.supersede(&cloud).unwrap();
        phone.acts.extend(self.acts[&cloud].iter().chain([&self.now_ms]));
        self.run(phone, Request::Export, &[], usize::MAX);
        self.cloud = phone.device.export();
    }

    fn play(&mut self, phone: &mut Phone, dice: &mut Dice<'_>) {
        self.now_ms += 1 + dice.pick(&[250, 40_000, HOUR_MS, 3 * DAY_MS]);
        self.run(phone, Request::Update, &[], usize::MAX);
        match dice.below(16) {
            0 => phone.grant(self.now_ms),
            1 => phone.grant(100),
            2 => phone.be_reborn(),
            3 => {
                phone.change_data(self.now_ms, self.gem_purchase);
                phone.did(self.now_ms);
            }
            4 => phone.change_data(self.now_ms, HostChange::Bookkeeping),
            5 => {
                let errors = [0, 0, 365 * DAY_MS as i64, -2 * DAY_MS as i64, -(self.now_ms as i64)];
                phone.clock_error_ms = dice.pick(&errors);
            }
            6 | 7 => self.restart(phone, phone.device.files.clone()),
            8 | 9 => self.run(phone, Request::Save, &[], steps_before_a_crash(dice)),
            10 => self.run(phone, Request::Acknowledge, &[], usize::MAX),
            _ => self.sync(phone, dice),
        }
    }
}

fn steps_before_a_crash(dice: &mut Dice<'_>) -> usize {
    if dice.one_in(4) { dice.below(12) } else { usize::MAX }
}

fn simulate(seeds: u64, gem_purchase: HostChange) -> Counts {
    let mut counts = Counts::default();
    for_seeds(seeds, |dice| {
        let (now_ms, cloud, acts) = (Device::new().now_ms, Vec::new(), HashMap::new());
        let mut world = World { now_ms, cloud, acts, gem_purchase, counts: &mut counts };
        let new = || Phone { device: Device::new(), acts: Acts::new(), clock_error_ms: 0 };
        let mut phones: Vec<_> = (0..2 + dice.below(2)).map(|_| new()).collect();
        world.run(&mut phones[0], Request::Start, &[], usize::MAX);
        let files = phones[0].device.files.clone();
        world.run(&mut phones[0], Request::Export, &[], usize::MAX);
        world.cloud = phones[0].device.export();
        phones[1..].iter_mut().for_each(|phone| world.restart(phone, files.clone()));
        for _ in 0..80 {
            let phone = dice.below(phones.len());
            world.play(&mut phones[phone], dice);
        }
    });
    counts
}

#[test]
fn no_act_is_lost_unasked_and_nobody_is_asked_about_one_devices_acts() {
    let Counts { asked, taken, lost, asked_in_vain } = simulate(200, HostChange::Act);
    println!("{taken} saves taken, and {asked} questions");
    assert_eq!((lost, asked_in_vain), (0, 0));
    assert!(asked > 200 && taken > 200);
}

#[test]
fn a_purchase_that_passes_for_bookkeeping_is_caught() {
    assert!(simulate(10, HostChange::Bookkeeping).lost > 0);
}
