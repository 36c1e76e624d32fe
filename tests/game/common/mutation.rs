//! Damages texts, for fuzzing. `FUZZ_ROUNDS=5000000` makes that a long run.

use fastrand::Rng;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PIECES: [&str; 24] = [
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    "|",
    "/",
    "\n",
    "\t",
    ":",
    ".",
    "%",
    "%25",
    "null",
    "--",
    "，",
    "🎲",
    "g48v1",
    "#game-2048=",
    "1,024",
    "99999999999999999999",
    "___________",
    "\nend",
];

pub fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(8000, |rounds| rounds.parse().unwrap())
}

pub fn mutate(rng: &mut Rng, text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..3).pow(rng.u32(1..5)));
        let piece = match rng.u8(..4) {
            0 => vec![],
            1 => bytes[start..end].repeat(rng.usize(2..5)),
            2 => rng.choice(PIECES).unwrap().into(),
            _ => (start..end).map(|_| *rng.choice(ALPHABET).unwrap()).collect(),
        };
        bytes.splice(start..end, piece);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The envelope of `docs/formats.md`, so that a mutated body gets past the checksum.
pub fn seal(name_and_version: &str, body: &str) -> String {
    let (mut text, mut length) = (name_and_version.to_string(), body.len());
    while length >= 32 {
        text.push(ALPHABET[32 + length % 32].into());
        length /= 32;
    }
    text = format!("{text}{}{body}", char::from(ALPHABET[length]));
    let crc = crc32fast::hash(text.as_bytes());
    text.extend((0..7).map(|at| char::from(ALPHABET[(crc >> (5 * at) & 31) as usize])));
    text
}

pub fn body_of(sealed: &str) -> &str {
    let last_of_length =
        sealed[5..].bytes().position(|byte| ALPHABET[..32].contains(&byte)).unwrap();
    &sealed[6 + last_of_length..sealed.len() - 7]
}
