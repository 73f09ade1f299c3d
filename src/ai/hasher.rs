//! A hasher that gives the same result in a browser, where `usize` has 32 bits, as on the desktop.

use std::hash::Hasher;

const MULTIPLIER: u64 = 0xf135_7aea_2e62_a9c5;

/// For any hash that a decision depends on. Do not feed it a slice of `usize`, which is hashed as raw bytes.
#[derive(Default)]
pub struct PortableHasher(u64);

impl Hasher for PortableHasher {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
            // Multiplying alone would leave a word's top bits with little effect.
            self.0 ^= self.0 >> 32;
        }
    }

    fn write_u8(&mut self, number: u8) {
        self.write_u64(number.into());
    }

    fn write_u16(&mut self, number: u16) {
        self.write_u64(number.into());
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = self.0.wrapping_add(number).wrapping_mul(MULTIPLIER);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
