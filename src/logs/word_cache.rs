//! Remembers what the words of one text mean. A game repeats a few dozen names and fields thousands of times.

use std::cell::Cell;

use crate::span::Span;

const SLOTS: usize = 256;

/// By a word's length, its part of the eight bytes that end with it. The first is left free for the length and the context.
const MASKS: [u64; 9] = [0, !0 << 56, !0 << 48, !0 << 40, !0 << 32, !0 << 24, !0 << 16, !0 << 8, !0 << 8];

/// Each slot has the key of a word, a place where it stands, and its meaning.
pub(crate) struct WordCache<T>(Box<[Cell<(u64, Span, T)>; SLOTS]>);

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
        let Some(&last) = text.as_bytes().get(..span.end()).and_then(<[u8]>::last_chunk) else {
            return look_up_anew(None, 0, span, look_up);
        };
        let len = span.end().wrapping_sub(span.start()).min(8);
        let key = (u64::from_le_bytes(last) & MASKS[len] | 0x80 | u64::from(context) << 4 | len as u64).swap_bytes();
        let slot = &self.0[(key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2())) as usize];
        let (known, place, meaning) = slot.get();
        if key == known && (len < 8 || place.bytes(text) == span.bytes(text)) {
            return meaning;
        }
        look_up_anew(Some(slot), key, span, look_up)
    }
}

#[cold]
fn look_up_anew<T: Copy>(slot: Option<&Cell<(u64, Span, T)>>, key: u64, span: Span, look_up: impl FnOnce() -> T) -> T {
    let meaning = look_up();
    if let Some(slot) = slot {
        slot.set((key, span, meaning));
    }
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
