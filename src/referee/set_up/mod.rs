//! A game as it is set up before the first roll.

mod log_pawns;
pub(crate) mod names;
mod opening;
pub(crate) mod players;
mod position;
pub(crate) mod tags;

use self::players::SeatsBySpelling;
use super::options::Options;
use crate::diagnostic::{Code, Finding};
use crate::engine::{Begin, GameState, Rules};
use crate::record::{Record, SourceKind, Tag};
use crate::seating::Seating;

#[derive(Clone, Debug)]
pub(crate) struct GameSetUp {
    pub seating: Seating,
    pub seats: SeatsBySpelling,
    pub start: GameState,
    pub stage: SetUpStage,
}

/// How far a game's tags make sense. Defaults are used for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SetUpStage {
    Nothing,
    Rules,
    Seats,
    /// Only such a game can be replayed.
    Whole,
}

impl GameSetUp {
    /// Reads a record's tags, players and opening.
    pub fn set_up(record: &Record, options: &Options, findings: &mut Vec<Finding>) -> GameSetUp {
        let rules = Rules::default();
        let mut known = PartialSetUp { seating: Seating::new(rules.board()), rules, stage: SetUpStage::Nothing };
        let (seats, start) = match known.complete(record, options, findings) {
            Ok(ready) => ready,
            Err(finding) => {
                // A salvaged tag is reported as malformed already.
                let is_at_fault = |tag: &Tag| tag.is_salvaged && tag.span.range().contains(&finding.span.start());
                if !record.set_up.tags.iter().any(is_at_fault) {
                    findings.push(*finding);
                }
                (SeatsBySpelling::default(), GameState::new(&known.rules, known.seating.players))
            }
        };
        GameSetUp { seating: known.seating, seats, start, stage: known.stage }
    }

    pub fn is_playable(&self) -> bool {
        self.stage == SetUpStage::Whole
    }
}

/// What the tags have said so far.
struct PartialSetUp {
    rules: Rules,
    seating: Seating,
    stage: SetUpStage,
}

impl PartialSetUp {
    fn complete(
        &mut self,
        record: &Record,
        options: &Options,
        findings: &mut Vec<Finding>,
    ) -> Result<(SeatsBySpelling, GameState), Box<Finding>> {
        self.rules = tags::read_rules(record, options)?;
        self.stage = SetUpStage::Rules;
        self.seating = tags::read_seats(record, options, self.rules.board())?;
        self.stage = SetUpStage::Seats;
        let PartialSetUp { rules, seating, .. } = self;
        tags::read_players(record, seating, findings);
        if let Some(last) = findings.iter().rposition(|finding| finding.problem.code() == Code::BadTag) {
            return Err(Box::new(findings.remove(last)));
        }
        let placement = record.set_up.position.as_ref();
        let placed =
            placement.map(|claim| position::seats(claim, record.origin, seating)).transpose()?.unwrap_or_default();
        seating.players = seating.players.union(placed.iter().copied().collect());
        let mut unknown_players = Vec::new();
        let seats = players::resolve(record, seating, &mut unknown_players);
        let mut start = match placement {
            Some(claim) => position::begin(claim, &placed, rules, seating.players)?,
            None => GameState::new(rules, seating.players),
        };
        findings.append(&mut unknown_players);
        if record.origin == SourceKind::Log && rules.begin == Begin::OneOut && placement.is_none() {
            start = log_pawns::renumber(&start, record, &seats);
        }
        start.let_begin(opening::judge(record, &seats, seating.players, findings));
        self.stage = SetUpStage::Whole;
        Ok((seats, start))
    }
}
