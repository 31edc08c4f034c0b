//! Finds the game to show, and reads no further than the one after it.

use std::num::NonZeroU64;

use anyhow::bail;

use crate::cli::console::{Complaints, Console};
use crate::cli::reading::{Enough, ReadingPlan};
use crate::diagnostic::Diagnostic;
use crate::io::pipeline::PipelineEvent;
use crate::language::say;
use crate::referee::{JudgedGame, Replay};

pub(super) struct Chosen {
    pub file: String,
    /// Within the file, from 1.
    pub number: u64,
    pub replay: Box<Replay>,
    pub diagnostics: Vec<Diagnostic>,
    pub complaints: Complaints,
    pub has_successor: bool,
}

enum Found {
    Game(Chosen),
    /// Text that is no game, such as the place where a file breaks off.
    Other(Complaints),
}

/// The game with this number, counted through all the files. Without any game, it says why and fails the run.
pub(super) fn choose(
    reading: &ReadingPlan,
    number: Option<NonZeroU64>,
    console: &mut Console,
) -> anyhow::Result<Option<Chosen>> {
    let wanted = number.map_or(1, NonZeroU64::get);
    let (mut seen, mut chosen): (u64, Option<Chosen>) = (0, None);
    let digest = |judged: JudgedGame<'_>, part: &mut Vec<Found>| part.push(Found::new(judged));
    reading.run(console, digest, |event, console| {
        let PipelineEvent::Part { part, .. } = event else {
            return Ok(());
        };
        for found in part {
            match (found, &mut chosen) {
                (Found::Other(complaints), _) => complaints.tell(console),
                (Found::Game(_), Some(chosen)) => {
                    chosen.has_successor = true;
                    bail!(Enough);
                }
                (Found::Game(game), None) => {
                    seen += 1;
                    chosen = (seen == wanted).then_some(game);
                }
            }
        }
        Ok(())
    })?;
    if chosen.is_none() && seen > 0 {
        bail!(say!(console.language, "no-such-game", wanted, seen));
    }
    Ok(chosen)
}

impl Found {
    fn new(judged: JudgedGame<'_>) -> Found {
        let mut complaints = Complaints::default();
        complaints.add(judged);
        let Some(replay) = judged.verdict.replay.clone() else {
            return Found::Other(complaints);
        };
        let (file, diagnostics) = (judged.file.to_owned(), judged.verdict.diagnostics.clone());
        Found::Game(Chosen { file, number: judged.number, replay, diagnostics, complaints, has_successor: false })
    }
}
