//! A typed line of the notation. It is read as the next line of the game, by the one parser and referee.

use super::choice::PawnQuestion;
use super::refusal::Refusal;
use super::sheet::{self, Sheet};
use crate::diagnostic::{Breach, Code, Finding, Narrator, Problem, RollScene};
use crate::engine::{Play, Seat};
use crate::language::{Language, say};
use crate::notation::{self, Item};
use crate::record::{MarkClaim, Opinion, Record, RollClaim};
use crate::referee::{self, GameSetUp, Options, ReplayStep};
use crate::span::Span;
use crate::text;

pub(crate) enum TypedEntry {
    Roll(TypedRoll),
    Left(Seat),
    Comment(String),
    /// An opening, a checkpoint or a result, which is written as it was typed.
    Line(String),
}

#[derive(Clone, Copy)]
pub(crate) struct TypedRoll {
    pub seat: Seat,
    pub claim: RollClaim,
    pub opinion: Option<Opinion>,
    has_stood: bool,
}

/// Which rules a roll may break: none, only the turn order, or any that `!stood` can excuse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leniency {
    Strict,
    AnyTurn,
    Stands,
}

/// The result of judging a typed roll.
pub(crate) enum RollOutcome {
    /// The play, and whether it needs the mark `!stood`.
    Play(Play, bool),
    Choice(PawnQuestion),
}

pub(crate) struct TypedLine {
    pub steps: Vec<TypedEntry>,
    /// The line, after the sheet's short prefix.
    text: String,
    /// In a game without tags for its players, the line may bring in another.
    set_up: GameSetUp,
    language: Language,
}

impl TypedLine {
    /// Rolls without a player are made by `due`.
    pub fn read(sheet: &Sheet, due: Seat, line: &str) -> Result<TypedLine, Refusal> {
        let known = sheet.short_prefix();
        let player =
            if notation::begins_with_a_roll(line) { format!("{}: ", sheet.word_for(due)) } else { String::new() };
        let text = format!("{known}{player}{line}");
        let record = sheet::read_record(&text, sheet.language)?;
        let mut findings = record.faults().iter().map(Finding::from).collect::<Vec<Finding>>();
        let set_up = GameSetUp::set_up(&record, &Options::default(), &mut findings);
        let mut typed = TypedLine { steps: Vec::new(), text, set_up, language: sheet.language };
        if let Some(error) = findings.into_iter().filter(Finding::is_error).min_by_key(|error| error.span.start()) {
            return Err(typed.refusal(error));
        }
        let mut entries =
            (0..record.entries.len()).skip_while(|&index| record.span_of(&record.entries[index]).start() < known.len());
        for (span, item) in notation::items(&typed.text).into_iter().filter(|(span, _)| span.start() >= known.len()) {
            match item {
                Item::Roll { .. } | Item::Left => {
                    let step = entries.next().and_then(|index| typed.entry(&record, index));
                    typed.steps.push(step.ok_or_else(|| Refusal::new(say!(sheet.language, "no-more-rolls")))?);
                }
                Item::Comment => typed.steps.extend(comment_in(span.of(&typed.text)).map(TypedEntry::Comment)),
                Item::Opening | Item::Position | Item::Result(_) | Item::Tag { .. } => {
                    typed.steps = vec![TypedEntry::Line(line.to_owned())];
                    break;
                }
                _ => {}
            }
        }
        Ok(typed)
    }

    fn entry(&self, record: &Record, index: usize) -> Option<TypedEntry> {
        if let Some(MarkClaim::Left(player)) = record.mark_at(index).map(|mark| &mark.claim) {
            return self.set_up.seats.get(*player).map(TypedEntry::Left);
        }
        let (claim, marks) = (*record.entries[index].roll()?, record.marks_on(index).cloned().unwrap_or_default());
        let seat = self.set_up.seats.get(claim.player)?;
        Some(TypedEntry::Roll(TypedRoll { seat, claim, opinion: marks.opinion, has_stood: marks.stood.is_some() }))
    }

    pub fn written(&self, span: Span) -> &str {
        span.of(&self.text)
    }

    /// Judges one of the line's rolls as the next one on `sheet`.
    pub fn judge(&self, sheet: &Sheet, typed: TypedRoll, leniency: Leniency) -> Result<RollOutcome, Refusal> {
        let (seat, roll) = (typed.seat, typed.claim);
        let leniency = if typed.has_stood { Leniency::Stands } else { leniency };
        let mut state = sheet.state().clone();
        if self.set_up.start.players() != state.players() {
            state = self.set_up.start.clone();
            sheet.game.steps().for_each(|step| match step {
                ReplayStep::Roll(snapshot) => state.play_in_any_turn(snapshot.roll.play()),
                ReplayStep::Event { played, .. } => played.event.apply(&mut state),
            });
        }
        let is_out_of_turn = leniency != Leniency::Strict && !state.due().contains(seat) && state.can_leave(seat);
        if is_out_of_turn {
            state.hand_turn_to(seat);
        }
        let breach = match referee::judge_roll(&state, seat, roll.pips, roll.action) {
            Ok(play) => return Ok(RollOutcome::Play(play, is_out_of_turn)),
            Err(breach) if leniency == Leniency::Stands => {
                match referee::judge_stood(&state, seat, roll.pips, roll.action, breach) {
                    Ok(play) => return Ok(RollOutcome::Play(play, true)),
                    Err(breach) => breach,
                }
            }
            Err(breach) => breach,
        };
        let scene = RollScene::new(&state, seat, roll.die());
        if let (Breach::AmbiguousMove, Some(die)) = (breach, scene.die) {
            return Ok(RollOutcome::Choice(PawnQuestion { seat, die, moves: scene.legal, is_out_of_turn }));
        }
        let finding = Finding::new(roll.span, Problem::Roll(breach), sheet.game.rolls.len());
        Err(self.refusal(finding.with_scene(scene)))
    }

    fn refusal(&self, finding: Finding) -> Refusal {
        let narrator = Narrator::new(&self.text, self.set_up.start.rules(), &self.set_up.seating, self.language);
        Refusal::from(&narrator.diagnostics(&[finding])[0])
    }
}

/// The words of a text that is one comment, if it has any.
pub(crate) fn comment_in(written: &str) -> Option<String> {
    let between = |open, close| written.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close));
    let words = written
        .strip_prefix('#')
        .or_else(|| between('{', '}'))
        .or_else(|| between('(', ')'))?
        .trim_matches(text::is_blank);
    (!words.is_empty()).then(|| words.to_owned())
}

impl PawnQuestion {
    /// An answer is a pawn's letter, its field, its move, `-` for a pass, or the whole roll again.
    pub fn read_answer(&self, sheet: &Sheet, answer: &str) -> Result<Play, Refusal> {
        let unclear = || Refusal::new(say!(sheet.language, "unclear-answer"));
        let roll = match answer.to_lowercase().as_bytes() {
            [b'a'..=b'd' | b'x' | b'y'] => format!("{}{answer}", self.die),
            [b'1'..=b'6', b':' | b'a'..=b'd' | b'y', ..] => answer.to_owned(),
            _ => format!("{}:{answer}", self.die),
        };
        let typed = TypedLine::read(sheet, self.seat, &roll)
            .map_err(|refusal| if refusal.code == Some(Code::Syntax) { unclear() } else { refusal })?;
        let leniency = if self.is_out_of_turn { Leniency::AnyTurn } else { Leniency::Strict };
        match typed.steps[..] {
            [TypedEntry::Roll(roll)]
                if !roll.has_stood
                    && let RollOutcome::Play(play, _) = typed.judge(sheet, roll, leniency)? =>
            {
                Ok(play)
            }
            _ => Err(unclear()),
        }
    }
}
