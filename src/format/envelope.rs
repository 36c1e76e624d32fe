//! The URL-safe wrapping that records and saves share: a name, a version, a length, a checksum.
//!
//! Everything is written in symbols of six bits, one character each. See `docs/formats.md`.

use crate::error::{Cause, Result};
use crc::{CRC_32_ISO_HDLC, Crc};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// Five bits each, so a text ends in a letter, which no chat program takes for punctuation.
const CHECKSUM_SYMBOLS: usize = 7;
const MORE: u8 = 32;
const ESCAPE: u8 = 63;

fn symbol_of(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

/// CRC-32 as in gzip.
pub fn crc32(bytes: &[u8]) -> u32 {
    static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC_32.checksum(bytes)
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_SYMBOLS] {
    let crc = crc32(bytes);
    std::array::from_fn(|at| ALPHABET[(crc >> (5 * at) & 31) as usize])
}

/// Writes an envelope's body.
#[derive(Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    /// The lowest six bits.
    pub fn symbol(&mut self, symbol: u8) {
        self.0.push(ALPHABET[usize::from(symbol & 63)]);
    }

    /// Five bits a symbol, lowest first; the sixth bit says that more follow.
    pub fn number(&mut self, mut number: u64) {
        while number >= 32 {
            self.symbol(MORE | (number & 31) as u8);
            number >>= 5;
        }
        self.symbol(number as u8);
    }

    /// 0 for none, or else the number plus 1.
    pub fn optional(&mut self, number: Option<u64>) {
        self.number(number.map_or(0, |number| number + 1));
    }

    /// Its length in bytes, and then each byte.
    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        for byte in text.bytes() {
            let symbol = symbol_of(byte).unwrap_or(ESCAPE);
            self.symbol(symbol);
            if symbol == ESCAPE {
                self.number(byte.into());
            }
        }
    }

    /// Wraps the body in its name, version, length and checksum.
    pub fn seal(self, name: &str, version: u8) -> String {
        let mut whole = Self(name.into());
        whole.0.push(b'0' + version);
        whole.number(self.0.len() as u64);
        whole.0.extend_from_slice(&self.0);
        whole.0.extend_from_slice(&checksum(&whole.0));
        String::from_utf8(whole.0).expect("every symbol is ASCII")
    }
}

/// Reads what a [`Writer`] wrote.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Checks the envelope that `text` starts with. Returns its version, its body and the text after it.
    pub fn open(name: &str, latest: u8, text: &'a [u8]) -> Result<(u8, Self, &'a [u8]), Cause> {
        let (version, mut header) = match text.strip_prefix(name.as_bytes()) {
            Some([digit @ b'1'..=b'9', ..]) if digit - b'0' > latest => {
                return Err(Cause::NewerVersion);
            }
            Some([digit @ b'1'..=b'9', rest @ ..]) => (digit - b'0', Self(rest)),
            _ if name.as_bytes().starts_with(text) => return Err(Cause::CutOff),
            _ => return Err(Cause::Damaged),
        };
        let Ok(length) = header.number(u32::MAX.into()) else {
            return Err(if header.0.is_empty() { Cause::CutOff } else { Cause::Damaged });
        };
        let parts = header.0.split_at_checked(length as usize).and_then(|(body, rest)| {
            rest.split_at_checked(CHECKSUM_SYMBOLS).map(|(sum, rest)| (body, sum, rest))
        });
        let (body, sum, rest) = parts.ok_or(Cause::CutOff)?;
        if sum != checksum(&text[..text.len() - rest.len() - CHECKSUM_SYMBOLS]) {
            return Err(Cause::Damaged);
        }
        Ok((version, Self(body), rest))
    }

    /// Six bits.
    pub fn symbol(&mut self) -> Result<u8, Cause> {
        let symbol = self.0.split_off_first().and_then(|&character| symbol_of(character));
        symbol.ok_or(Cause::Damaged)
    }

    /// A number above `most` is damage.
    pub fn number(&mut self, most: u64) -> Result<u64, Cause> {
        let mut number = 0;
        for place in 0..11 {
            let symbol = self.symbol()?;
            number |= u64::from(symbol & 31) << (5 * place);
            if symbol < MORE {
                return if number <= most { Ok(number) } else { Err(Cause::Damaged) };
            }
        }
        Err(Cause::Damaged)
    }

    /// Likewise, if there is one.
    pub fn optional(&mut self, most: u64) -> Result<Option<u64>, Cause> {
        Ok(self.number(most + 1)?.checked_sub(1))
    }

    /// The one whose index is written.
    pub fn one_of<T: Copy>(&mut self, values: &[T]) -> Result<T, Cause> {
        Ok(values[self.number(values.len() as u64 - 1)? as usize])
    }

    /// A count, and then that many items.
    pub fn list<T>(&mut self, item: fn(&mut Self) -> Result<T, Cause>) -> Result<Vec<T>, Cause> {
        (0..self.number(u32::MAX.into())?).map(|_| item(self)).collect()
    }

    /// Bytes that are not UTF-8 are damage.
    pub fn text(&mut self) -> Result<String, Cause> {
        let mut bytes = Vec::new();
        for _ in 0..self.number(u32::MAX.into())? {
            bytes.push(match self.symbol()? {
                ESCAPE => self.number(255)? as u8,
                symbol => ALPHABET[usize::from(symbol & 63)],
            });
        }
        String::from_utf8(bytes).map_err(|_| Cause::Damaged)
    }

    /// Checks that nothing is left.
    pub fn finish(self) -> Result<(), Cause> {
        if self.0.is_empty() { Ok(()) } else { Err(Cause::Damaged) }
    }
}
