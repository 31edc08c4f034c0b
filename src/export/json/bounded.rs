//! Arrays and objects that keep one item more than a game may have: enough to be refused, and no drain on memory.

use std::fmt;
use std::ops::Deref;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::limits::Limit;

const MAX_ITEMS: usize = Limit::Tags.max();

pub(super) struct BoundedList<T, const MAX: usize = MAX_ITEMS>(pub Vec<T>);

/// An object's members, in their order.
pub(super) struct Pairs<T>(pub Vec<(String, T)>);

impl<T, const MAX: usize> Deref for BoundedList<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for BoundedList<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<BoundedList<T, MAX>, D::Error> {
        deserializer.deserialize_seq(BoundedList(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Pairs<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pairs<T>, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for BoundedList<T, MAX> {
    type Value = BoundedList<T, MAX>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<BoundedList<T, MAX>, A::Error> {
        let BoundedList(mut kept) = self;
        while kept.len() <= MAX
            && let Some(item) = items.next_element()?
        {
            kept.push(item);
        }
        while kept.len() > MAX && items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(BoundedList(kept))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Pairs<T> {
    type Value = Pairs<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Pairs<T>, A::Error> {
        let kept: Vec<(String, T)> =
            std::iter::from_fn(|| members.next_entry().transpose()).take(MAX_ITEMS + 1).collect::<Result<_, _>>()?;
        while kept.len() > MAX_ITEMS && members.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        Ok(Pairs(kept))
    }
}
