//! Writes a game as a record, formats and fixes its text, and checks the new text by judging it again.

mod choices;
mod fix;
mod format;
mod layout;
mod long_record;
mod own_text;
mod round_trip;
mod spelling;

pub(crate) use choices::{EditChoice, edit_choices};
pub(crate) use fix::{Correction, Fixed, fix, start_of, with_edit};
pub(crate) use format::format;
pub use layout::RollStyle;
pub(crate) use long_record::{missing_result, record_text, set_up_tags, write_record};
pub(crate) use own_text::OwnText;
pub(crate) use round_trip::{RoundTripError, judge_again};
