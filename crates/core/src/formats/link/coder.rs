//! A range coder: it narrows an interval by each value's share of the odds, and the bytes name a
//! number inside what is left. A value with probability p then takes -log2(p) bits.
//!
//! Deflate spends tens of bytes on its tables, which is most of a small map. Here both sides learn
//! the odds as they go, and no table is sent. The cost is one division a value.

/// The interval is widened by a byte whenever it is narrower than this.
const NARROWEST: u32 = 1 << 24;

/// How often a yes-or-no question has had each answer.
#[derive(Clone, Copy, Default)]
pub(super) struct Odds {
    no: u16,
    yes: u16,
}

impl Odds {
    /// The part of `range` that stands for no. Each answer starts with half a vote, which keeps
    /// any n answers within log2(n)/2 + 1 bits of what the best fixed odds would have cost.
    fn share_of_no(self, range: u32) -> u32 {
        range / (2 * u32::from(self.no + self.yes) + 2) * (2 * u32::from(self.no) + 1)
    }

    fn learn(&mut self, answer: bool) {
        self.yes += u16::from(answer);
        self.no += u16::from(!answer);
        if self.no + self.yes == 4096 {
            (self.no, self.yes) = (self.no / 2, self.yes / 2);
        }
    }
}

/// Either direction. An encoder writes the value that it is given and returns it; a decoder
/// ignores it and returns what it reads. One description of the format thus serves both.
pub(super) trait Coder {
    fn ask(&mut self, odds: &mut Odds, answer: bool) -> bool;

    /// One of `count` equally likely values, with `count` at most 65,536.
    fn below(&mut self, count: usize, value: usize) -> usize;

    fn flag(&mut self, value: bool) -> bool {
        self.below(2, value.into()) == 1
    }

    /// Any number, with small ones cheaper: its length in bits, then the bits under the top one.
    #[inline(never)]
    fn number(&mut self, value: u32) -> u32 {
        match self.below(33, (u32::BITS - value.leading_zeros()) as usize) {
            0 => 0,
            length => (0..length - 1)
                .rev()
                .fold(1, |top, bit| top << 1 | u32::from(self.flag(value >> bit & 1 == 1))),
        }
    }
}

pub(super) struct Encoder {
    bytes: Vec<u8>,
    /// The bottom of the interval, as the four bytes that follow `bytes`.
    low: u32,
    range: u32,
}

impl Encoder {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), low: 0, range: u32::MAX }
    }

    fn narrow(&mut self, skipped: u32, range: u32) {
        let mut carry;
        (self.low, carry) = self.low.overflowing_add(skipped);
        let mut written = self.bytes.iter_mut().rev();
        while carry && let Some(byte) = written.next() {
            (*byte, carry) = byte.overflowing_add(1);
        }
        self.range = range;
        while self.range < NARROWEST {
            self.bytes.push((self.low >> 24) as u8);
            self.low <<= 8;
            self.range <<= 8;
        }
    }

    /// Ends on a number in the interval that needs one more byte, as a decoder pads with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.narrow(self.low.wrapping_neg() % NARROWEST, NARROWEST);
        self.bytes.push((self.low >> 24) as u8);
        while let [_, .., 0] = self.bytes[..] {
            self.bytes.pop();
        }
        self.bytes
    }
}

impl Coder for Encoder {
    #[inline(never)]
    fn ask(&mut self, odds: &mut Odds, answer: bool) -> bool {
        let no = odds.share_of_no(self.range);
        let (skipped, range) = if answer { (no, self.range - no) } else { (0, no) };
        self.narrow(skipped, range);
        odds.learn(answer);
        answer
    }

    #[inline(never)]
    fn below(&mut self, count: usize, value: usize) -> usize {
        let share = self.range / count as u32;
        self.narrow(share * value as u32, share);
        value
    }
}

pub(super) struct Decoder<'a> {
    bytes: std::slice::Iter<'a, u8>,
    /// How far above the bottom of the interval the encoded number lies.
    offset: u32,
    range: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { bytes: bytes.iter(), offset: 0, range: u32::MAX };
        (0..4).for_each(|_| decoder.take_byte());
        decoder
    }

    fn take_byte(&mut self) {
        self.offset = self.offset << 8 | self.bytes.next().map_or(0, |&byte| byte.into());
    }

    fn narrow(&mut self, skipped: u32, range: u32) {
        self.offset -= skipped;
        self.range = range;
        while self.range < NARROWEST {
            self.take_byte();
            self.range <<= 8;
        }
    }
}

impl Coder for Decoder<'_> {
    #[inline(never)]
    fn ask(&mut self, odds: &mut Odds, _: bool) -> bool {
        let no = odds.share_of_no(self.range);
        let answer = self.offset >= no;
        let (skipped, range) = if answer { (no, self.range - no) } else { (0, no) };
        self.narrow(skipped, range);
        odds.learn(answer);
        answer
    }

    #[inline(never)]
    fn below(&mut self, count: usize, _: usize) -> usize {
        let share = self.range / count as u32;
        // Only bytes that no encoder wrote can point past the last value.
        let value = (self.offset / share).min(count as u32 - 1);
        self.narrow(share * value, share);
        value as usize
    }
}
