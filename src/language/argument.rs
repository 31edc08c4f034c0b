//! What can be put into a message.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use crate::engine::{Die, Field};
use crate::text::Quoted;

/// A number chooses the plural form of the words around it. Anything else is text.
pub(crate) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

impl Argument for FluentValue<'_> {
    fn value(&self) -> FluentValue<'_> {
        self.clone()
    }
}

impl Argument for Quoted<'_> {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Field {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Die {
    fn value(&self) -> FluentValue<'_> {
        self.pips().into()
    }
}

/// A message selects on `yes` or `no`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

macro_rules! texts {
    ($($text:ty),+) => {$(
        impl Argument for $text {
            fn value(&self) -> FluentValue<'_> {
                FluentValue::String(Cow::Borrowed(self))
            }
        }
    )+};
}
texts!(str, String, Cow<'_, str>);

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )+};
}
numbers!(u8, u32, u64, usize);
