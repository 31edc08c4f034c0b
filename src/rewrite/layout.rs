//! Lays a valid game out: one tag a line, one turn a line, and every comment beside what it remarks on.

use std::collections::VecDeque;

use super::round_trip::RoundTripError;
use super::spelling;
use crate::engine::{PerSeat, Rules, Seat};
use crate::language::Language;
use crate::limits::Limit;
use crate::notation::{self, Item, Vocabulary};
use crate::record::{Action, Keyword};
use crate::referee::{PlayedEvent, PlayedRoll, Replay, Snapshot, TableEvent};
use crate::span::Span;
use crate::text;

/// How [`format`](crate::format()) writes rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RollStyle {
    /// Each in the form that it has.
    Keep,
    /// With both fields, like `4:12-16`.
    Long,
    /// With a letter only where there is a choice, like `4` or `4a`.
    Short,
}

/// The game's text, with line feeds for line ends, and with no blank line before or after it.
pub(super) fn lay_out(
    source: &str,
    replay: &Replay,
    style: RollStyle,
    has_rules_tag: bool,
) -> Result<String, RoundTripError> {
    let rules = (style != RollStyle::Keep).then(|| replay.rules());
    let mut layout = RecordLayout {
        source,
        replay,
        style,
        vocabulary: rules.map(|_| Vocabulary::of(source, Language::English)),
        rules,
        missing_rules: rules.filter(|&rules| *rules != Rules::default() && !has_rules_tag),
        rolls: &replay.rolls,
        events: &replay.events,
        snapshots: replay.snapshots(),
        listed: Vec::new(),
        opening: replay.opening.iter().flatten().map(|&(seat, _)| seat).rev().collect(),
        spellings: PerSeat::default(),
        words: PerSeat::default(),
        out: String::with_capacity(source.len()),
        line: OpenLine::Closed,
        is_below_tags: false,
        read_to: 0,
        numbers: Numbers::default(),
    };
    // Buffer items for lookahead: whether a turn continues depends on the player and the roll after its number.
    let mut waiting = VecDeque::new();
    let mut fits = true;
    notation::for_each_item(source, |span, item| {
        if fits && !matches!(item, Item::DashForColon) {
            waiting.push_back((span, item));
        }
        if fits && waiting.len() == 3 {
            fits = layout.take(&mut waiting);
        }
    });
    while fits && !waiting.is_empty() {
        fits = layout.take(&mut waiting);
    }
    layout.out.push('\n');
    if fits { Ok(layout.out) } else { Err(RoundTripError) }
}

/// What may still be added to the last line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenLine {
    /// Nothing.
    Closed,
    /// Comments.
    Plain,
    /// The player who belongs to its number.
    Numbered,
    /// Rolls of this turn.
    Turn(u32),
    /// Players, after the many that it has.
    List { entries: usize },
}

/// Turn numbers stay as they were written, whether they count turns, lines or rounds.
#[derive(Default)]
struct Numbers {
    /// The latest that was written.
    latest: Option<u64>,
    /// Whether that was on the line that is being read.
    is_on_this_line: bool,
    /// How many have gone, with lines that were joined to the one before.
    dropped: u64,
}

struct RecordLayout<'a, R: Iterator<Item = Snapshot>> {
    source: &'a str,
    replay: &'a Replay,
    style: RollStyle,
    /// That of what is filled in. Without one, each roll keeps its own.
    vocabulary: Option<Vocabulary>,
    /// The rules that the tags have to state.
    rules: Option<&'a Rules>,
    /// Those rules, while there is no tag for them.
    missing_rules: Option<&'a Rules>,
    /// What is still to be written. Only a change of style needs the snapshots.
    rolls: &'a [PlayedRoll],
    events: &'a [PlayedEvent],
    snapshots: R,
    /// The seats of the position that is being written.
    listed: Vec<Seat>,
    /// The seats of the throws that are still to come, the next one last.
    opening: Vec<Seat>,
    /// How each player was last written, and the canonical spelling of that.
    spellings: PerSeat<(&'a str, String)>,
    /// The word for a player whose turn begins without being named.
    words: PerSeat<Option<&'a str>>,
    out: String,
    line: OpenLine,
    /// No blank line has followed the tags yet.
    is_below_tags: bool,
    read_to: usize,
    numbers: Numbers,
}

impl<'a, R: Iterator<Item = Snapshot>> RecordLayout<'a, R> {
    /// Lays out the first of the waiting items, and returns whether it fits the replay.
    fn take(&mut self, waiting: &mut VecDeque<(Span, Item)>) -> bool {
        let Some((span, item)) = waiting.pop_front() else {
            return false;
        };
        let is_roll_next = match waiting.front() {
            Some((_, Item::Player)) => matches!(waiting.get(1), Some((_, Item::Roll { .. }))),
            next => matches!(next, Some((_, Item::Roll { .. }))),
        };
        let fits = self.item(span, item, is_roll_next).is_some();
        self.read_to = span.end();
        fits && self.out.len() <= Limit::GameBytes.max()
    }

    /// Returns `None` if the item does not fit the replay.
    fn item(&mut self, span: Span, item: Item, is_roll_next: bool) -> Option<()> {
        let written = span.of(self.source);
        let between = self.source.get(self.read_to..span.start())?;
        let line_ends = match between.as_bytes() {
            [] | [b' '] | [b':', b' '] => 0,
            [b'\n'] => 1,
            _ => text::count_line_ends(between),
        };
        let follows_blank = line_ends > 1;
        self.numbers.is_on_this_line &= line_ends == 0;
        match item {
            Item::Title => {
                // The parser takes commas and bars before a title for separators.
                let lead = between.rsplit(['\n', '\r']).next()?.trim_start_matches(text::is_blank);
                self.begin_line(follows_blank, OpenLine::Closed).extend([lead, written]);
            }
            Item::Comment => self.comment(written, line_ends),
            Item::Tag { name, value, .. } => self.tag(name, value, follows_blank),
            Item::Opening | Item::Result(_) | Item::Position => {
                if matches!(item, Item::Position) {
                    let (TableEvent::Checkpoint(seats) | TableEvent::Gap(seats, _)) = self.next_event()? else {
                        return None;
                    };
                    self.listed = seats.to_vec();
                }
                let keyword = text::capitalised(written);
                self.begin_body_line(follows_blank, OpenLine::List { entries: 0 }).extend([&keyword, ":"]);
            }
            Item::Throw { player, throw } => {
                let seat = self.opening.pop()?;
                self.list_entry(player.of(self.source), |_| Some(seat))?;
                self.out.extend([" ", &notation::throw_text(throw)]);
            }
            Item::Place => {
                let replay = self.replay;
                self.list_entry(written, |place| replay.ranking().get(place).copied())?;
            }
            Item::PositionSeat => {
                let listed = self.listed.clone();
                self.list_entry(written, |place| listed.get(place).copied())?;
            }
            Item::PositionField(field) => self.out += &Vocabulary::of_fields(written).rolls(format!(" {field}")),
            Item::Opinion(opinion) => self.out += opinion.sign(),
            Item::Stood | Item::Stopped => self.out.extend([" ", &written.to_lowercase()]),
            Item::Left => {
                self.next_event()?;
                self.out.extend([" ", &written.to_lowercase()]);
                self.line = OpenLine::Plain;
            }
            Item::Gap => *self.begin_body_line(follows_blank, OpenLine::Plain) += &written.to_lowercase(),
            Item::Unfinished => self.out += " *",
            Item::TurnNumber(number) => self.turn_number(number, follows_blank, is_roll_next),
            Item::Player => self.player(written, follows_blank, is_roll_next)?,
            Item::Roll { pips, action } => self.roll(written, between, pips, action)?,
            Item::NoPlayer | Item::DashForColon | Item::Fault(_) | Item::Limit(_) => return None,
        }
        Some(())
    }

    fn next_event(&mut self) -> Option<&'a TableEvent> {
        self.due_event().inspect(|_| self.events = &self.events[1..])
    }

    /// The event that comes before the next roll, if one does.
    fn due_event(&self) -> Option<&'a TableEvent> {
        let written = self.replay.rolls.len() - self.rolls.len();
        self.events.first().filter(|next| next.rolls_before <= written).map(|next| &next.event)
    }

    /// The next roll, unless an event comes first.
    fn due_roll(&self) -> Option<&'a PlayedRoll> {
        self.rolls.first().filter(|_| self.due_event().is_none())
    }

    fn begin_line(&mut self, follows_blank: bool, line: OpenLine) -> &mut String {
        if !self.out.is_empty() {
            self.out += if follows_blank { "\n\n" } else { "\n" };
        }
        self.is_below_tags &= !follows_blank;
        self.line = line;
        &mut self.out
    }

    /// Begins an opening, a turn or a result.
    fn begin_body_line(&mut self, follows_blank: bool, line: OpenLine) -> &mut String {
        self.state_missing_rules(follows_blank && !self.is_below_tags);
        self.begin_line(follows_blank || self.is_below_tags, line)
    }

    fn state_missing_rules(&mut self, follows_blank: bool) {
        if let Some(rules) = self.missing_rules.take() {
            let name = self.vocabulary.unwrap_or_default().keyword(Keyword::Rules);
            // Beside a remark with the Polish name, only the English one gives the rules.
            let is_taken = self.replay.tags.iter().any(|(other, _)| text::same_name(other, name));
            let name = if is_taken { Keyword::Rules.name() } else { name };
            *self.begin_line(follows_blank, OpenLine::Plain) += &notation::tag_text(name, &rules.to_string());
            self.is_below_tags = true;
        }
    }

    fn comment(&mut self, written: &str, line_ends: usize) {
        if line_ends > 0 || self.line == OpenLine::Closed {
            self.begin_line(line_ends > 1, OpenLine::Plain);
        } else {
            self.out.push(' ');
        }
        self.out += written;
        if written.starts_with('#') {
            self.line = OpenLine::Closed;
        }
    }

    fn tag(&mut self, name: Span, value: Span, follows_blank: bool) {
        let tag = spelling::tag(name.of(self.source), value.of(self.source), self.replay, self.rules);
        // A tag that is added goes first, where it parts no comment from its line.
        let is_first = self.missing_rules.is_some();
        self.state_missing_rules(follows_blank);
        *self.begin_line(follows_blank && !is_first, OpenLine::Plain) += &tag;
        self.is_below_tags = true;
    }

    fn list_entry(&mut self, written: &'a str, seat_at: impl Fn(usize) -> Option<Seat>) -> Option<()> {
        let OpenLine::List { entries } = self.line else {
            return None;
        };
        self.out += if entries == 0 { " " } else { ", " };
        self.line = OpenLine::List { entries: entries + 1 };
        self.name(written, seat_at(entries)?);
        Some(())
    }

    fn name(&mut self, written: &'a str, seat: Seat) {
        let (last, spelling) = &mut self.spellings[seat];
        if std::mem::replace(last, written) != written {
            *spelling = spelling::player(&notation::unescape(written), seat, &self.replay.seating);
        }
        self.out += spelling;
    }

    /// Whether the next roll can join the last line. A comment before it would then remark on another roll.
    fn goes_on(&mut self, is_roll_next: bool) -> bool {
        is_roll_next && self.due_roll().is_some_and(|next| self.line == OpenLine::Turn(next.turn))
    }

    fn turn_number(&mut self, number: u64, follows_blank: bool, is_roll_next: bool) {
        let step = self.numbers.latest.replace(number).and_then(|latest| number.checked_sub(latest));
        self.numbers.is_on_this_line = true;
        match step {
            Some(step @ (0 | 1)) if self.goes_on(is_roll_next) => self.numbers.dropped += step,
            _ => self.begin_numbered_line(number, follows_blank),
        }
    }

    fn begin_numbered_line(&mut self, written: u64, follows_blank: bool) {
        let number = written.saturating_sub(self.numbers.dropped);
        self.begin_body_line(follows_blank, OpenLine::Numbered).extend([itoa::Buffer::new().format(number), "."]);
    }

    fn player(&mut self, written: &'a str, follows_blank: bool, is_roll_next: bool) -> Option<()> {
        if self.goes_on(is_roll_next) {
            return Some(());
        }
        match self.numbers.latest {
            _ if self.line == OpenLine::Numbered => {}
            Some(number) if self.numbers.is_on_this_line => self.begin_numbered_line(number, follows_blank),
            _ => drop(self.begin_body_line(follows_blank, OpenLine::Plain)),
        }
        if self.line == OpenLine::Numbered {
            self.out.push(' ');
        }
        let (line, seat) = match (self.due_roll(), self.due_event()) {
            (Some(next), _) => (OpenLine::Turn(next.turn), next.seat),
            (_, Some(&TableEvent::Left(seat))) => (OpenLine::Plain, seat),
            _ => return None,
        };
        self.name(written, seat);
        self.out.push(':');
        self.line = line;
        Some(())
    }

    fn roll(&mut self, written: &str, between: &str, pips: Option<u8>, action: Action) -> Option<()> {
        let roll = self.due_roll()?;
        self.rolls = &self.rolls[1..];
        let board = self.replay.start.board();
        if self.line != OpenLine::Turn(roll.turn) {
            // The last player left takes one turn after another, and so does one whose extra roll stood.
            let player =
                *self.words[roll.seat].get_or_insert_with(|| notation::spelling_of(roll.seat, &self.replay.seating));
            if spelling::is_short(player) {
                self.begin_line(false, OpenLine::Turn(roll.turn)).extend([player, ":"]);
            }
        }
        let is_in_a_run_of_dashes =
            pips.is_none() && between.is_empty() && (self.out.ends_with(" -") || self.out.ends_with("--"));
        if !is_in_a_run_of_dashes {
            self.out.push(' ');
        }
        let start = self.out.len();
        if self.style == RollStyle::Keep {
            notation::push_as_claimed(&mut self.out, written, pips, action, |place| place.field(board, roll.seat));
        } else {
            let Snapshot { legal, before, .. } = self.snapshots.next()?;
            // Only long style can say what an illegal move was.
            self.out += &match (self.style, roll.stood) {
                (RollStyle::Short, None) => notation::short_style(board, &before, roll.play(), legal.len()),
                _ => notation::long_style(board, &before, roll.play()).to_string(),
            };
        }
        if self.vocabulary.is_some() || self.out[start..] != *written {
            let english = self.out.split_off(start);
            self.out += &self.vocabulary.unwrap_or_else(|| Vocabulary::of_fields(written)).rolls(english);
        }
        Some(())
    }
}
