//! Random numbers from a seed.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::engine::Die;

/// A random number generator that is the same on every machine.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64, stream: u64) -> SeededRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        SeededRng(generator)
    }

    /// One of `0..count`, each as likely as the others.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        let unbiased = u32::MAX - u32::MAX % count;
        loop {
            let bits = self.0.next_u32();
            if bits < unbiased {
                return (bits % count) as usize;
            }
        }
    }

    pub fn die(&mut self) -> Die {
        Die::new(self.below(6) as u8 + 1).unwrap_or(Die::SIX)
    }
}
