//! The kinds of argument, each a method of [`Call`].

use std::any::TypeId;
use std::ffi::c_char;
use std::sync::Arc;

use sortie_core::limits::MAX_AMOUNT;
use sortie_core::save;
use sortie_ffi::battle::SortieKingdom;
use sortie_ffi::content::SortieContent;
use sortie_ffi::volley::SortieVolley;

use super::block::Block;
use super::host::Host;
use super::samples::WORDS;
use crate::HOUR_MS;
use crate::fuzzing::forgery::resealed_plan;
use crate::fuzzing::plan::KEY;
use crate::random::Dice;

const EDGES: [u64; 8] =
    [1001, 1 << 31, u32::MAX as u64, MAX_AMOUNT, MAX_AMOUNT + 1, 1 << 63, !(1 << 63), u64::MAX];
const REALS: [f64; 9] =
    [0.5, 3.0, -1.0, 1e9, 1e-300, 5e-324, f64::MAX, f64::NEG_INFINITY, f64::NAN];
/// What a buffer holds before the call.
const UNWRITTEN: u8 = 0xa5;

pub enum Role {
    Input,
    State,
    Output,
    List { item_size: usize },
    Count,
}

pub struct Passed {
    pub role: Role,
    pub kind: TypeId,
    pub block: Block,
    pub before: Arc<[u8]>,
}

pub trait Pointer {
    type To: 'static;
    const IS_MUTABLE: bool;
    fn to(start: *mut u8) -> Self;
}

impl<T: 'static> Pointer for *const T {
    type To = T;
    const IS_MUTABLE: bool = false;
    fn to(start: *mut u8) -> Self {
        start as _
    }
}

impl<T: 'static> Pointer for *mut T {
    type To = T;
    const IS_MUTABLE: bool = true;
    fn to(start: *mut u8) -> Self {
        start.cast()
    }
}

/// Where null has a meaning, or the pointer is not used.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Required,
    Optional,
    Unused,
}

pub struct Call<'a> {
    host: &'a Host,
    dice: Dice<'a>,
    /// Of the last list or storage.
    length: u32,
    pub passed: Vec<Passed>,
    pub must_fail: bool,
}

impl<'a> Call<'a> {
    pub fn new(host: &'a Host, dice: Dice<'a>) -> Self {
        Self { host, dice, length: 0, passed: Vec::new(), must_fail: false }
    }

    fn pass<P: Pointer>(&mut self, bytes: Arc<[u8]>, role: Role, need: Need) -> P {
        // Opaque types have no size, and stand for storage.
        let align = if size_of::<P::To>() == 0 { 8 } else { align_of::<P::To>() };
        P::to(self.place(bytes, TypeId::of::<P::To>(), align, role, need))
    }

    fn place(
        &mut self,
        before: Arc<[u8]>,
        kind: TypeId,
        align: usize,
        role: Role,
        need: Need,
    ) -> *mut u8 {
        let fault = self.dice.below(64);
        let is_null = fault == 63 || need == Need::Optional && fault % 2 == 1;
        let offset = if fault == 62 { 1 + self.dice.below(7) } else { 0 };
        self.must_fail |= is_null && need == Need::Required;
        self.must_fail |= offset % align != 0 && need != Need::Unused;
        let block = Block::new(&before, offset);
        let start = if is_null { std::ptr::null_mut() } else { block.start() };
        self.passed.push(Passed { role, kind, block, before });
        start
    }

    /// Mostly the latest of its type.
    fn recalled<T: 'static>(&mut self) -> Arc<[u8]> {
        let known = self.host.known::<T>();
        let age = if self.dice.one_in(2) { self.dice.below(known.len().max(1)) } else { 0 };
        known.iter().nth_back(age).cloned().unwrap_or_else(|| vec![0; size_of::<T>()].into())
    }

    /// Overwrites a few fields with numbers or ids, knowing only where fields can start.
    fn edited(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..self.dice.pick(&[0, 0, 0, 1, 1, 2, 4]) {
            let mut at = self.dice.below(bytes.len().max(1)) & !3;
            // Large structs are mostly unused room.
            if self.dice.one_in(2) {
                at = bytes[..at].iter().rposition(|&byte| byte != 0).unwrap_or(0) & !3;
            }
            let (at, value) = match self.dice.below(8) {
                0..=3 => (at, (self.number() as u32).to_ne_bytes().to_vec()),
                4 => (at & !7, self.number().to_ne_bytes().to_vec()),
                5 => (at & !7, self.real().to_ne_bytes().to_vec()),
                _ => (at & !7, self.words()),
            };
            bytes[at..].iter_mut().zip(value).for_each(|(to, from)| *to = from);
        }
        bytes
    }

    fn words(&mut self) -> Vec<u8> {
        let mut text = match self.dice.below(16) {
            13 => "é".repeat(self.dice.up_to(40_000) as usize).into_bytes(),
            14 => vec![b'x'; self.dice.pick(&[32, 33, 39, 40, 121, 255, 256])],
            15 => (0..3).map(|_| self.dice.within(1..=255) as u8).collect(),
            _ => self.dice.pick(WORDS).into(),
        };
        text.push(0);
        text
    }

    pub fn state<P: Pointer>(&mut self) -> P {
        let mut bytes = self.host.known::<P::To>().last().unwrap().clone();
        if self.dice.one_in(32) {
            let is_kingdom = TypeId::of::<P::To>() == TypeId::of::<SortieKingdom>();
            bytes = match self.dice.below(3) {
                0 => vec![0; bytes.len()].into(),
                1 => vec![UNWRITTEN; 8].into(),
                _ if is_kingdom => self.recalled::<SortieVolley>(),
                _ => self.recalled::<SortieKingdom>(),
            };
            self.must_fail = true;
        }
        self.pass(bytes, if P::IS_MUTABLE { Role::State } else { Role::Input }, Need::Required)
    }

    /// Mostly the one that the kingdom began in.
    pub fn content(&mut self) -> *const SortieContent {
        match self.dice.below(16) {
            15 => self.state(),
            _ => self.pass(
                self.host.known::<SortieContent>()[0].clone(),
                Role::Input,
                Need::Required,
            ),
        }
    }

    /// Storage to initialise: as large as one that worked, or not quite.
    pub fn vacant<T: 'static>(&mut self) -> *mut T {
        let mut size = self.recalled::<T>().len();
        if self.dice.one_in(4) {
            size -= self.dice.up_to(size as u64) as usize;
        }
        self.length = size as u32;
        self.pass(vec![UNWRITTEN; size].into(), Role::Output, Need::Required)
    }

    fn value<P: Pointer>(&mut self, need: Need) -> P {
        let bytes = self.recalled::<P::To>();
        let bytes = self.edited(&bytes).into();
        self.pass(bytes, if P::IS_MUTABLE { Role::Output } else { Role::Input }, need)
    }

    /// A struct that the call reads, or reads and updates.
    pub fn input<P: Pointer>(&mut self) -> P {
        self.value(Need::Required)
    }

    pub fn optional_input<T: 'static>(&mut self) -> *const T {
        self.value(Need::Optional)
    }

    pub fn output<T: 'static>(&mut self) -> *mut T {
        self.pass(vec![UNWRITTEN; size_of::<T>()].into(), Role::Output, Need::Required)
    }

    pub fn optional_output<T: 'static>(&mut self) -> *mut T {
        self.pass(vec![UNWRITTEN; size_of::<T>()].into(), Role::Output, Need::Optional)
    }

    fn list<P: Pointer>(&mut self, bytes: Vec<u8>, role: Role) -> P {
        self.length = (bytes.len() / size_of::<P::To>()) as u32;
        let need = if bytes.is_empty() { Need::Unused } else { Need::Required };
        self.pass(bytes.into(), role, need)
    }

    pub fn inputs<T: 'static>(&mut self) -> *const T {
        let items: Vec<_> =
            (0..self.dice.pick(&[0, 0, 0, 1, 1, 2, 3, 20])).map(|_| self.recalled::<T>()).collect();
        let bytes = self.edited(&items.concat());
        self.list(bytes, Role::Input)
    }

    pub fn outputs<T: 'static>(&mut self) -> *mut T {
        let item_size = size_of::<T>();
        let ample = (16_384 / item_size as u64).max(32);
        let capacity = if self.dice.one_in(2) { self.dice.up_to(ample) } else { ample };
        self.list(vec![UNWRITTEN; capacity as usize * item_size], Role::List { item_size })
    }

    pub fn count(&mut self) -> *mut u32 {
        self.pass(vec![UNWRITTEN; 4].into(), Role::Count, Need::Required)
    }

    pub fn length(&mut self) -> u32 {
        self.length
    }

    /// A pack, a save or a plan. An edited plan is sealed again, so that it is read.
    pub fn file(&mut self) -> *const u8 {
        let file = self.recalled::<u8>();
        let mut file = self.edited(&file);
        if self.dice.one_in(8) {
            file.truncate(self.dice.below(file.len() + 1));
        }
        let file = if file.starts_with(b"SRTL") { resealed_plan(&file, KEY) } else { file };
        self.list(file, Role::Input)
    }

    pub fn key(&mut self) -> *const u8 {
        let wrong = self.dice.one_in(8).then(|| vec![0; self.dice.pick(&[0, 15, 16, 16, 17])]);
        self.list(wrong.unwrap_or(KEY.into()), Role::Input)
    }

    pub fn text(&mut self) -> *const c_char {
        let text = self.words().into();
        self.pass(text, Role::Input, Need::Required)
    }

    /// A file as text, among any words.
    pub fn pasted(&mut self) -> *const c_char {
        let file = self.recalled::<u8>();
        let file = self.edited(&file);
        let mut text = vec![0; save::text::size(file.len()) + 1];
        save::text::write(&file, &mut text).unwrap();
        if self.dice.one_in(4) {
            let at = self.dice.below(text.len());
            text.splice(at..at, self.words().into_iter().filter(|&byte| byte != 0));
        }
        self.pass(text.into(), Role::Input, Need::Required)
    }

    pub fn optional_text(&mut self) -> *const c_char {
        let text = self.words().into();
        self.pass(text, Role::Input, Need::Optional)
    }

    pub fn number(&mut self) -> u64 {
        match self.dice.below(8) {
            0..=3 => self.dice.within(0..=3),
            4..=5 => self.dice.up_to(255),
            6 => self.dice.up_to(u64::MAX),
            _ => self.dice.pick(&EDGES),
        }
    }

    /// A slot, an index or an enum.
    pub fn small(&mut self) -> u32 {
        self.number() as u32
    }

    pub fn signed(&mut self) -> i64 {
        self.number() as i64
    }

    pub fn real(&mut self) -> f64 {
        if self.dice.one_in(2) {
            self.dice.pick(&REALS)
        } else {
            self.dice.within(0..=200) as f64 / 8.0
        }
    }

    /// Short, or too long to be allowed.
    pub fn span(&mut self) -> u64 {
        if self.dice.one_in(16) { self.dice.pick(&EDGES[4..]) } else { self.dice.up_to(HOUR_MS) }
    }

    pub fn now(&mut self) -> u64 {
        let (clock_ms, span_ms) = (self.host.clock_ms(), self.span());
        if self.dice.one_in(8) {
            clock_ms.saturating_sub(span_ms)
        } else {
            clock_ms.saturating_add(span_ms)
        }
    }
}
