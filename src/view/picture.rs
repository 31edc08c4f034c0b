//! One position as an SVG file, with a few lines of text below the board.

use askama::Template;

use super::board_svg::{BoardSvg, FieldLabels};
use super::captions;
use super::commentary::percent;
use super::layout::{Arrangement, BoardLayout};
use super::seat_style;
use super::text_fit;
use super::timeline::{JumpTarget, Timeline};
use crate::language::say;

/// The text grows with the board, so that this many columns always fit across it.
const COLUMNS: usize = 64;
const COLUMNS_PER_EM: i32 = 38;

#[derive(Template)]
#[template(path = "picture.svg", config = "src/view/askama.toml")]
struct Picture<'a> {
    title: String,
    board_svg: BoardSvg<'a>,
    lines: Vec<(Tone, String)>,
    font_size: i32,
}

#[derive(Clone, Copy)]
enum Tone {
    Heading,
    Normal,
    Comment,
    Alert,
}

impl Picture<'_> {
    /// Where a line of text stands, counted from 1 below the board.
    fn baseline(&self, line: usize) -> i32 {
        self.board_svg.frame.top + self.board_svg.frame.height + line as i32 * self.font_size * 3 / 2
    }

    fn height(&self) -> i32 {
        self.baseline(self.lines.len()) + self.font_size - self.board_svg.frame.top
    }
}

/// The position after the turn that ends with the moment `end`, with that turn in words and the diagnostics so far.
/// What follows an error is a guess, so a turn that has one is drawn at its first error.
pub(crate) fn picture_svg(timeline: &Timeline<'_>, end: usize, has_numbers: bool) -> askama::Result<String> {
    let at = timeline.turn_so_far(end).find(|&at| timeline.moments[at].is_error()).unwrap_or(end);
    let layout = BoardLayout::new(timeline.replay.rules(), Arrangement::Star);
    let labels = if has_numbers { FieldLabels::Numbers } else { FieldLabels::Signs };
    let board_svg = BoardSvg::new(&layout, timeline, at, labels);
    let title = format!("{} · {}", timeline.title(), timeline.heading(at));
    let mut lines = Vec::new();
    for (tone, text) in [(Tone::Heading, title.clone())].into_iter().chain(paragraphs(timeline, at, end)) {
        lines.extend(text_fit::wrapped(&text, COLUMNS).map(|line| (tone, line.into_owned())));
    }
    let font_size = board_svg.frame.width / COLUMNS_PER_EM;
    Ok(Picture { title, lines, font_size, board_svg }.render()? + "\n")
}

fn paragraphs(timeline: &Timeline<'_>, at: usize, end: usize) -> Vec<(Tone, String)> {
    let (language, turn) = (timeline.language, timeline.turn_so_far(at));
    let mut paragraphs = Vec::new();
    for index in timeline.find_all(JumpTarget::Diagnostic).take_while(|&index| index < turn.start) {
        let text = say!(language, "at-turn", turn = timeline.moments[index].turn, caption = timeline.caption(index));
        paragraphs.push((Tone::Alert, text));
    }
    // Of the rest of the turn, only the diagnostics are told.
    for index in (turn.start..=end).filter(|&index| index <= at || timeline.is(index, JumpTarget::Diagnostic)) {
        let moment = &timeline.moments[index];
        paragraphs
            .push((if moment.diagnostic().is_some() { Tone::Alert } else { Tone::Normal }, timeline.caption(index)));
        if index == at && moment.is_error() {
            paragraphs.extend(timeline.legal_moves(at).map(|moves| (Tone::Normal, moves)));
        }
        paragraphs.extend(timeline.remarks(index).into_iter().map(|remark| (Tone::Normal, remark)));
        paragraphs.extend(captions::comment_lines(moment.comment).map(|comment| (Tone::Comment, comment)));
    }
    let players = || timeline.seating.players.iter();
    if let Some(step) = timeline.moments[at].step {
        let chance = |seat| format!("{} {}", seat_style::label(&timeline.seating, seat), percent(step.chances[seat]));
        let chances: Vec<_> = players().filter(|&seat| step.chances[seat] > 0.0).map(chance).collect();
        let heading = say!(language, "analysis-chance", place = step.place);
        paragraphs.push((Tone::Normal, format!("{heading}: {}", chances.join(", "))));
    }
    let settled = (1..).zip(&timeline.places).filter(|&(_, &(_, settled_at))| settled_at <= at);
    let places = settled.map(|(place, &(seat, _))| {
        format!("{} {}", captions::ordinal(place, language), seat_style::player(&timeline.seating, seat))
    });
    paragraphs.extend(places.reduce(|all, next| format!("{all}, {next}")).map(|places| (Tone::Normal, places)));
    paragraphs.extend(timeline.moments[at].is_guess.then(|| (Tone::Alert, say!(language, "guess"))));
    paragraphs
}
