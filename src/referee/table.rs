//! A game as it is set up before the first roll.

use super::players::{self, SeatsBySpelling};
use super::position_tag::SetUp;
use super::{Options, log_pawns, opening, tags};
use crate::diagnostic::{Finding, Problem};
use crate::engine::{Begin, GameState, Rules, Seating};
use crate::record::{Keyword, Origin, Record, Tag};

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub seating: Seating,
    pub seats: SeatsBySpelling,
    pub start: GameState,
    /// Whether the tags make sense. If not, the rest is a stand-in, and the game cannot be replayed.
    pub is_playable: bool,
}

impl Table {
    /// Reads a record's tags, players and opening.
    pub fn set_up(record: &Record, options: &Options, findings: &mut Vec<Finding>) -> Table {
        let mut rules: Rules = Rules::default();
        let mut seating: Seating = Seating::new(rules.board());
        match Table::try_set_up(record, options, &mut rules, &mut seating, findings) {
            Ok((seats, start)) => Table { seating, seats, start, is_playable: true },
            Err(finding) => {
                // A salvaged tag is reported as malformed already.
                let is_at_fault = |tag: &Tag| tag.is_salvaged && tag.span.range().contains(&finding.span.start());
                if !record.tags.iter().any(is_at_fault) {
                    findings.push(*finding);
                }
                let start: GameState = GameState::new(&rules, seating.players);
                Table { seating, seats: SeatsBySpelling::default(), start, is_playable: false }
            }
        }
    }

    /// Fills in `rules` and `seating` as far as the tags make sense.
    fn try_set_up(
        record: &Record,
        options: &Options,
        rules: &mut Rules,
        seating: &mut Seating,
        findings: &mut Vec<Finding>,
    ) -> Result<(SeatsBySpelling, GameState), Box<Finding>> {
        *rules = tags::read_rules(record, options)?;
        *seating = Seating::new(rules.board());
        let mut labelled: Seating = seating.clone();
        tags::read_seats(record, options, &mut labelled)?;
        *seating = labelled;
        tags::read_players(record, seating, findings);
        if let Some(last) = findings.iter().rposition(|finding| matches!(finding.problem, Problem::BadTag(_))) {
            return Err(Box::new(findings.remove(last)));
        }
        let position_tag: Option<&Tag> = record.tag(Keyword::Position);
        let set_up: SetUp = position_tag.map(|tag| SetUp::read(tag, seating)).transpose()?.unwrap_or_default();
        seating.players = seating.players.union(set_up.seats());
        let mut unknown_players: Vec<Finding> = Vec::new();
        let seats: SeatsBySpelling = players::resolve(record, seating, &mut unknown_players);
        let mut start: GameState = set_up.begin(rules, seating.players)?;
        findings.append(&mut unknown_players);
        if record.origin == Origin::Log && rules.begin == Begin::OneOut && position_tag.is_none() {
            start = log_pawns::renumber(&start, record, &seats);
        }
        start.let_begin(opening::judge(record, &seats, seating.players, findings));
        Ok((seats, start))
    }
}
