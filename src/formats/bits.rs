//! Bits as URL-safe text, six to a character, most significant first.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Numbers under 2 to this power take the fewest bits. Most gaps between keys, in ms, are such.
const SMALL_BITS: u32 = 7;

/// The six bits that a character stands for.
pub(super) fn digit(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

/// Appends bits. What it has written never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Writer {
    text: String,
    /// Bits that do not yet fill a character, and how many they are.
    spare: (u64, u32),
}

impl Writer {
    /// The low `count` bits of a value; at most 33.
    pub fn bits(&mut self, value: impl Into<u64>, count: u32) {
        let (bits, mut held) = (self.spare.0 << count | value.into(), self.spare.1 + count);
        while held >= 6 {
            held -= 6;
            self.text.push(ALPHABET[(bits >> held & 63) as usize].into());
        }
        self.spare = (bits & 63, held);
    }

    pub fn flag(&mut self, flag: bool) {
        self.bits(flag, 1);
    }

    pub fn number(&mut self, number: u32) {
        self.number_near(number, SMALL_BITS);
    }

    /// An exponential Golomb code, which is shortest for numbers under 2 to the power `small_bits`.
    pub fn number_near(&mut self, number: u32, small_bits: u32) {
        let raised = u64::from(number) + (1 << small_bits);
        self.bits(0_u8, raised.ilog2() - small_bits);
        self.bits(raised, raised.ilog2() + 1);
    }

    /// A value's place in a list of at most 16. The list is part of the format.
    pub fn choice<T: PartialEq>(&mut self, value: T, all: &[T]) {
        let place = all.iter().position(|known| *known == value).expect("every value is listed");
        self.bits(place as u32, bits_for(all.len()));
    }

    /// A count, then each item.
    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    /// Bytes whose count the reader knows.
    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.bits(byte, 8));
    }

    /// Any text, as UTF-8.
    pub fn words(&mut self, text: &str) {
        self.list(text.as_bytes(), |writer, &byte| writer.bits(byte, 8));
    }

    /// Text that a writer made.
    pub fn digits(&mut self, text: &str) {
        self.list(text.as_bytes(), |writer, &letter| writer.bits(digit(letter).unwrap_or(0), 6));
    }

    /// The text, with zeros to fill its last character.
    pub fn finish(mut self) -> String {
        self.bits(0_u8, (6 - self.spare.1) % 6);
        self.text
    }
}

/// Reads what a [`Writer`] wrote. Each method gives `None` past the end, or for a bad value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reader<'a> {
    text: &'a [u8],
    /// The number of bits read.
    pub at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text: text.as_bytes(), at }
    }

    /// At most 32 bits.
    pub fn bits(&mut self, count: u32) -> Option<u32> {
        let end = self.at + count as usize;
        let mut bits = 0_u64;
        for &letter in self.text.get(self.at / 6..end.div_ceil(6))? {
            bits = bits << 6 | u64::from(digit(letter)?);
        }
        self.at = end;
        Some((bits >> (end.next_multiple_of(6) - end) & !(u64::MAX << count)) as u32)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.bits(1)? == 1)
    }

    pub fn number(&mut self) -> Option<u32> {
        self.number_near(SMALL_BITS)
    }

    pub fn number_near(&mut self, small_bits: u32) -> Option<u32> {
        let mut count = small_bits;
        while !self.flag()? {
            count = Some(count + 1).filter(|&count| count <= 32)?;
        }
        u32::try_from((1_u64 << count | u64::from(self.bits(count)?)) - (1 << small_bits)).ok()
    }

    pub fn choice<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.bits(bits_for(all.len()))? as usize).copied()
    }

    /// A list of at most `most` items. It grows as it is read, so a false count costs nothing.
    pub fn list<T>(
        &mut self,
        most: usize,
        mut read: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number().filter(|&count| count as usize <= most)? {
            items.push(read(self)?);
        }
        Some(items)
    }

    pub fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let mut bytes = [0; COUNT];
        for byte in &mut bytes {
            *byte = self.bits(8)? as u8;
        }
        Some(bytes)
    }

    pub fn words(&mut self, most_bytes: usize) -> Option<String> {
        String::from_utf8(self.list(most_bytes, |reader| Some(reader.bits(8)? as u8))?).ok()
    }

    pub fn digits(&mut self) -> Option<String> {
        let letters = self.list(self.text.len(), |reader| Some(ALPHABET[reader.bits(6)? as usize]));
        String::from_utf8(letters?).ok()
    }

    /// Whether nothing is left but the filling of the last character.
    pub fn is_spent(&self) -> bool {
        self.at.div_ceil(6) == self.text.len()
    }
}

fn bits_for(choices: usize) -> u32 {
    usize::BITS - (choices - 1).leading_zeros()
}
