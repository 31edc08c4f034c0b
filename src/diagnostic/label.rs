//! A place in a file, with a remark.

use super::Excerpt;
use crate::span::{LineColumn, Locator, Span};

/// A range of a file, and what is said about it.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    /// The bytes in the game's text.
    pub span: Span,
    pub start: LineColumn,
    /// Exclusive.
    pub end: LineColumn,
    pub excerpt: Excerpt,
    pub remark: String,
}

impl Label {
    pub(super) fn new(text: &str, locator: &mut Locator<'_>, span: Span, remark: String) -> Label {
        let start = locator.locate(span.start());
        Label { span, start, end: start.after(span.of(text)), excerpt: Excerpt::new(text, span), remark }
    }
}
