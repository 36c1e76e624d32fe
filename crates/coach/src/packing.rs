//! What both weights files are made of: byte streams, each deflated on its own (which gives each its
//! own code table) after a `u32` length.

pub fn write_stream(file: &mut Vec<u8>, stream: &[u8]) {
    let packed = miniz_oxide::deflate::compress_to_vec(stream, 10);
    file.extend((packed.len() as u32).to_le_bytes());
    file.extend(packed);
}

/// Takes the stream at the front of `file`. `None` if it is broken.
pub fn read_stream(file: &mut &[u8]) -> Option<Vec<u8>> {
    let length = u32::from_le_bytes(file.split_off(..4)?.try_into().ok()?);
    miniz_oxide::inflate::decompress_to_vec(file.split_off(..length as usize)?).ok()
}

/// The low and the high byte of a weight. Small weights of either sign have a high byte of 0.
pub fn zigzag(weight: i16) -> [u8; 2] {
    (weight << 1 ^ weight >> 15).to_le_bytes()
}

pub fn unzigzag(low: u8, high: u8) -> i16 {
    let bits = u16::from_le_bytes([low, high]);
    (bits >> 1 ^ (bits & 1).wrapping_neg()) as i16
}
