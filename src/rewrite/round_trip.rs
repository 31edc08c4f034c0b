//! A new text counts only if it reads back as it should.

use crate::games::Games;
use crate::referee::{Options, Verdict};
use crate::span::LineColumn;

/// The new text of a game did not read back as it should, so the old one has to stay.
#[derive(Debug)]
pub(crate) struct RoundTripError;

/// Judges a game's new text, which has to be one game still.
pub(crate) fn judge_again(text: &str, options: &Options, start: LineColumn) -> Result<Verdict, RoundTripError> {
    let mut games = Games::of_record(text, start, options);
    let (_, verdict) = games.next().ok_or(RoundTripError)?;
    if games.is_at_end() && !games.has_met_a_limit() { Ok(verdict) } else { Err(RoundTripError) }
}
