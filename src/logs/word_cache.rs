//! Remembers what the words of one text mean. A game repeats a few dozen names and fields thousands of times.

use std::cell::Cell;

use crate::span::Span;

const SLOTS: usize = 256;

/// Each slot has the key of a word, a place where it stands, and its meaning.
pub(super) struct WordCache<T>(Box<[Cell<(u64, Span, T)>; SLOTS]>);

impl<T: Default> Default for WordCache<T> {
    fn default() -> WordCache<T> {
        WordCache(Box::new(std::array::from_fn(|_| Cell::default())))
    }
}

impl<T: Copy> WordCache<T> {
    /// What `look_up` gives for the word at `span`, in one of up to eight contexts.
    #[inline(always)]
    pub fn get(&self, text: &str, span: Span, context: u8, look_up: impl FnOnce() -> T) -> T {
        // The key holds all of a short word, and the last bytes of a longer one. There is none at the start of a text.
        let len = span.len().min(8);
        let last = text.as_bytes().get(..span.end()).and_then(<[u8]>::last_chunk);
        let word = last.map(|&last| u64::from_le_bytes(last) & !(u64::MAX >> (8 * len.min(7))));
        let key = word.map_or(0, |word| word | 0x80 | u64::from(context) << 4 | len as u64);
        let slot =
            &self.0[(key.swap_bytes().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2())) as usize];
        let (known, place, meaning) = slot.get();
        if key == known && key != 0 && (len < 8 || place.bytes(text) == span.bytes(text)) {
            return meaning;
        }
        look_up_anew(slot, key, span, look_up)
    }
}

#[cold]
fn look_up_anew<T: Copy>(slot: &Cell<(u64, Span, T)>, key: u64, span: Span, look_up: impl FnOnce() -> T) -> T {
    let meaning = look_up();
    slot.set((key, span, meaning));
    meaning
}

#[test]
fn words_that_end_alike_keep_their_own_meanings() {
    let text = "h1 h12 h1 a_long_name b_long_name a_long_name h1";
    let cache = WordCache::<(&str, u8)>::default();
    for context in [0, 1, 0] {
        for (bytes, word) in crate::text::words(text) {
            assert_eq!(
                cache.get(text, Span::new(bytes.start, bytes.end), context, || (word, context)),
                (word, context)
            );
        }
    }
}
