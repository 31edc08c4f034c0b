//! Adds to reworded notes what they leave to the rules: the seats, the tries and the pawns.

use super::edits;
use crate::diagnostic::Breach;
use crate::engine::Play;
use crate::notation::{self, Vocabulary, read_record};
use crate::record::{Action, Keyword, PlayerClaim};
use crate::referee::options::Options;
use crate::referee::recovery::fit::refused_rolls;
use crate::referee::script::{ReplayPoint, Script};
use crate::referee::set_up::{GameSetUp, names};
use crate::span::apply_edits;
use crate::text::line_start;

const MAX_TURN_ROLLS: usize = 8;

#[derive(Default)]
pub(super) struct Completed {
    pub text: String,
    /// The tags whose colours are guesses, each with its player.
    pub guessed: Vec<(String, PlayerClaim)>,
    /// Whether it has got the setting `tries=once`.
    pub has_one_try: bool,
}

pub(super) fn complete(mut text: String, options: &Options, vocabulary: Vocabulary) -> Completed {
    let record = read_record(&text);
    let with_tag = |player: PlayerClaim| (notation::tag_text(&vocabulary.colour(&player.label), &player.name), player);
    let guessed: Vec<_> = names::seats_for_names(&record, options).into_iter().map(with_tag).collect();
    if let (Some((first, _)), false) = (record.spellings.iter().nth(1), guessed.is_empty()) {
        let line = line_start(&text, first.span.start());
        text.insert_str(line, &(guessed.iter().map(|(tag, _)| tag.as_str()).collect::<Vec<_>>().join(" ") + "\n"));
    }
    let with_one_try = format!("{}\n{text}", notation::tag_text(vocabulary.keyword(Keyword::Rules), "tries=once"));
    let with_three = with_all_tries(&text, options);
    let refused = |text: &str| refused_rolls(&read_record(text), options);
    let has_one_try = record.set_up.rules.is_none() && refused(&with_one_try) < refused(&with_three);
    Completed {
        text: with_pawns(if has_one_try { &with_one_try } else { &with_three }, options, vocabulary),
        guessed,
        has_one_try,
    }
}

/// One `nic` stands for all the tries of a turn. The rules tell how many dashes that is.
fn with_all_tries(text: &str, options: &Options) -> String {
    let mut record = read_record(text);
    record.omits_idle_rolls = true;
    let set_up = GameSetUp::set_up(&record, options, &mut Vec::new());
    let (script, mut dashes) = (Script { record: &record, set_up: &set_up }, Vec::new());
    script.run_watched(&mut script.start(), script.len(), |at, _, play| {
        let last = at.next.checked_sub(1).filter(|&last| script.seat(last) == Some(play.seat));
        if let Some(last) = last.and_then(|last| script.roll(last))
            && (last.pips, last.action, play.die) == (None, Action::Pass, None)
            && script.seat(at.next) != Some(play.seat)
        {
            dashes.push((last.span.part(0..0), "-".to_owned()));
        }
    });
    apply_edits(text, &dashes)
}

/// Notes often give only the field on which a turn ends. That tells which pawn its earlier rolls moved.
fn with_pawns(text: &str, options: &Options, vocabulary: Vocabulary) -> String {
    let record = read_record(text);
    let set_up = GameSetUp::set_up(&record, options, &mut Vec::new());
    let script = Script { record: &record, set_up: &set_up };
    let is_open = |at: &ReplayPoint| script.breach(&at.state, at.next) == Some(Breach::AmbiguousMove);
    let (mut at, mut chosen) = (script.advanced(&script.start(), script.len()), Vec::new());
    while is_open(&at)
        && let Some((roll, seat)) = script.roll(at.next).zip(script.seat(at.next))
        && let Some(die) = roll.die()
    {
        let turn_end = at.next + script.run_length(at.next, MAX_TURN_ROLLS);
        let after = |play| ReplayPoint::after(&at.state, &[play], at.next + 1);
        let fits = |&play: &Play| {
            let end = script.advanced(&after(play), turn_end);
            end.next == turn_end || is_open(&end)
        };
        let [play] = at.state.legal_plays(seat, die).filter(fits).collect::<Vec<_>>()[..] else { break };
        chosen.push((roll.span, vocabulary.rolls(edits::roll_text(&at.state, play, true))));
        at = script.advanced(&after(play), script.len());
    }
    apply_edits(text, &chosen)
}
