//! Tries the changes of rules that explain a run's errors on its valid games too.
//!
//! Nothing is kept of a valid game, so those of the first files are read again. A pipe cannot be.

use anyhow::ensure;

use crate::cli::reading::{ReadingPlan, StopReading};
use crate::io::pipeline::{Event, prepare_nothing};
use crate::io::source::Input;
use crate::referee::{ByCause, KeptRecords};

const MAX_GAMES: u64 = 500;

pub(super) fn on_valid_games(mut reading: ReadingPlan, causes: &mut ByCause) -> anyhow::Result<()> {
    reading.pipeline.reading.referee.kept_records = KeptRecords::Valid;
    let files = reading.inputs().filter(|input| matches!(input, Ok(Input::File(path)) if path.is_file()));
    let try_changes = |event| {
        let Event::Game(game, ()) = event else { return Ok(()) };
        if let Some(record) = &game.verdict.record {
            causes.try_changes(record, &[]);
        }
        ensure!(game.pick.number < MAX_GAMES && causes.has_changes(), StopReading);
        Ok(())
    };
    reading.pipeline.run(files, prepare_nothing, try_changes).or_else(StopReading::ignore)
}
