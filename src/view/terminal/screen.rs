//! One moment of a game, laid out to be printed or to fill a window.

use std::io::{self, Write};
use std::ops::Range;

use annotate_snippets::renderer::AnsiColor;

use super::board::{Scale, TextBoard};
use super::canvas::Canvas;
use super::line::{self, BOLD, FAINT, GUTTER, ITALIC, PLAIN, StyledLine};
use crate::diagnostic::{Diagnostic, FileDiagnostic};
use crate::engine::Seat;
use crate::language::say;
use crate::text_table::bar;
use crate::view::commentary::percent;
use crate::view::snippet::render_diagnostic;
use crate::view::timeline::{JumpTarget, Moment, Timeline};
use crate::view::{captions, seat_style};

/// What printed output is laid out for.
const PRINT_SIZE: Window = Window { columns: 80, rows: 24 };
/// With fewer columns than this left beside the board, the text goes below it.
const MIN_PANEL_COLUMNS: usize = 24;
/// The rows that are kept free below the board for a diagnostic.
const REPORT_ROWS: usize = 6;
/// The title above the board, and the keys below it.
const FRAME_ROWS: usize = 2;
/// The most rolls of one turn that are written out beside a board.
const MAX_ROLLS_SHOWN: usize = 50;
/// The columns of the bar of a certain win.
const CHANCE_BAR: usize = 8;

/// The size of a terminal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub columns: usize,
    pub rows: usize,
}

pub(crate) struct Screen<'a> {
    timeline: &'a Timeline<'a>,
    board: TextBoard<'a>,
    has_diagnostics: bool,
    has_colour: bool,
    pub has_numbers: bool,
}

impl<'a> Screen<'a> {
    pub fn new(timeline: &'a Timeline<'a>, has_colour: bool, has_numbers: bool) -> Screen<'a> {
        let board = TextBoard::new(&timeline.seating, timeline.replay.rules());
        let has_diagnostics = timeline.find_all(JumpTarget::Diagnostic).next().is_some();
        Screen { timeline, board, has_diagnostics, has_colour, has_numbers }
    }

    /// The board at each diagnostic and each turning point of the game, and at its end.
    pub fn write_game(&self, out: &mut impl Write) -> io::Result<()> {
        self.print(out, 0, self.timeline.last())?;
        let Some(conclusion) = self.timeline.commentary().and_then(|commentary| commentary.conclusion()) else {
            return Ok(());
        };
        writeln!(out)?;
        self.write_lines(out, line::paragraph(&conclusion, PLAIN, PRINT_SIZE.columns))
    }

    /// The board at each diagnostic of the turn that ends with the moment `at`, and after that turn.
    pub fn write_turn(&self, out: &mut impl Write, at: usize) -> io::Result<()> {
        self.print(out, self.timeline.turn_so_far(at).start, at)
    }

    /// Writes a line at a time, and each comment once, however many boards a turn has.
    fn print(&self, out: &mut impl Write, first: usize, last: usize) -> io::Result<()> {
        self.write_lines(out, [self.title()])?;
        let scale = self.scale_for(PRINT_SIZE, 0);
        let mut first_unprinted = first;
        // Within one turn, each better move is worth a board too.
        let highlight = if first == 0 { JumpTarget::TurningPoint } else { JumpTarget::Mistake };
        let is_shown =
            |&at: &usize| at == last || self.timeline.is(at, JumpTarget::Diagnostic) || self.timeline.is(at, highlight);
        for at in (first..=last).filter(is_shown) {
            let moment = &self.timeline.moments[at];
            writeln!(out)?;
            // Diagnostics that follow each other share a board, unless the later one has marks to show.
            let follows_another =
                at > first && moment.diagnostic().and(self.timeline.moments[at - 1].diagnostic()).is_some();
            if !follows_another || !moment.overlay().is_empty() {
                let board = self.draw(at, scale).lines();
                self.write_lines(out, self.with_panel(board, Vec::new(), first_unprinted..at + 1, PRINT_SIZE.columns))?;
                self.write_lines(out, moment.diagnostic().map(|_| StyledLine::default()))?;
                first_unprinted = at + 1;
            }
            if let Some(diagnostic) = moment.diagnostic() {
                let located = FileDiagnostic { file: self.timeline.file, game: self.timeline.number, diagnostic };
                writeln!(out, "{}", render_diagnostic(located, self.has_colour))?;
            }
        }
        Ok(())
    }

    fn write_lines(&self, out: &mut impl Write, lines: impl IntoIterator<Item = StyledLine>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| out.write_all(line.render(self.has_colour).as_bytes()))
    }

    /// Exactly as many lines as the window has rows, none of them too wide. The last shows `footer`.
    pub fn fill(&self, at: usize, window: Window, footer: &str) -> String {
        let moment = &self.timeline.moments[at];
        let kept_free = if self.has_diagnostics { REPORT_ROWS } else { 0 };
        let room = Window { rows: window.rows.saturating_sub(FRAME_ROWS + kept_free), ..window };
        let (board, is_whole) = self.board_within(at, self.scale_for(window, kept_free), room);
        let report = moment.diagnostic().map(|found| self.report(found, window.columns)).unwrap_or_default();
        let mut lines = vec![self.title()];
        lines.extend(self.with_panel(board, report, 0..at + 1, window.columns).take(window.rows));
        let body_rows = window.rows.saturating_sub(1);
        if !is_whole || lines.len() > body_rows {
            lines.truncate(body_rows.saturating_sub(1));
            lines.push(StyledLine::of(&say!(self.timeline.language, "larger-window"), FAINT));
        }
        lines.resize(body_rows, StyledLine::default());
        lines.push(StyledLine::of(footer, FAINT));
        lines.iter().map(|line| line.cropped(0, window.columns).render(self.has_colour)).collect()
    }

    fn title(&self) -> StyledLine {
        StyledLine::of(&self.timeline.title(), BOLD).and(&format!(" · {}", self.timeline.replay.rules()), FAINT)
    }

    fn draw(&self, at: usize, scale: Scale) -> Canvas {
        let mut canvas = self.board.draw(&self.timeline.moments[at].scene, scale, self.has_numbers);
        self.board.draw_overlay(&mut canvas, &self.timeline.moments[at].overlay(), scale);
        canvas
    }

    /// A player's place if it is settled, or else the chance with a bar if the game is analysed.
    fn standing(&self, seat: Seat, at: usize) -> StyledLine {
        match (self.timeline.place(seat, at), self.timeline.moments[at].step) {
            (Some(place), _) => StyledLine::of(&format!("{} ", captions::ordinal(place, self.timeline.language)), BOLD),
            (None, Some(step)) => {
                let bar = bar(step.chances[seat].into(), CHANCE_BAR);
                let percent = StyledLine::of(&format!("{:>4} ", percent(step.chances[seat])), BOLD);
                percent.and(&format!("{bar:CHANCE_BAR$} "), self.board.styles[seat].foreground())
            }
            (None, None) => StyledLine::default(),
        }
    }

    /// What the signs of the overlay mean.
    fn legend(&self, at: usize) -> Option<String> {
        let overlay = self.timeline.moments[at].overlay();
        let target = if self.timeline.moments[at].analysis.is_some() {
            say!(self.timeline.language, "legend-better")
        } else {
            say!(self.timeline.language, "legend-legal")
        };
        let signs = [
            overlay.wrong_pawns.first().map(|_| format!("? ? {}", say!(self.timeline.language, "legend-pawn"))),
            overlay.written_fields.first().map(|_| format!("# # {}", say!(self.timeline.language, "legend-field"))),
            overlay.plays.first().map(|_| format!("> < {target}")),
        ];
        // A sign and its meaning stay on one line.
        signs.into_iter().flatten().map(|sign| sign.replace(' ', "\u{A0}")).reduce(|all, next| format!("{all}, {next}"))
    }

    /// The same for every moment, so that the board does not jump about.
    fn scale_for(&self, window: Window, kept_free: usize) -> Scale {
        let wide = self.board.draw(&self.timeline.moments[0].scene, Scale::WIDE, false).lines();
        let fits = wide.len() + FRAME_ROWS + kept_free <= window.rows
            && line::widest(&wide) + GUTTER + MIN_PANEL_COLUMNS <= window.columns;
        if fits { Scale::WIDE } else { Scale::COMPACT }
    }

    /// The board, and whether it is whole. One that is too large is cropped round the last move.
    fn board_within(&self, at: usize, scale: Scale, room: Window) -> (Vec<StyledLine>, bool) {
        let (moment, canvas) = (&self.timeline.moments[at], self.draw(at, scale));
        let (lines, origin) = (canvas.lines(), canvas.origin());
        let moved_to = moment.scene.last_move().map(|made| self.board.layout.point(made.seat, made.to));
        let focus = scale.cell(moved_to.unwrap_or_default());
        let skipped = |focus: i32, size: usize, room: usize| {
            (focus.max(0) as usize).saturating_sub(room / 2).min(size.saturating_sub(room))
        };
        let columns = skipped(focus.column - origin.column, line::widest(&lines), room.columns);
        let rows = skipped(focus.row - origin.row, lines.len(), room.rows);
        let part = lines.iter().skip(rows).take(room.rows).map(|line| line.cropped(columns, room.columns));
        (part.collect(), lines.len() <= room.rows && line::widest(&lines) <= room.columns)
    }

    /// Puts the text on the last of `moments` and the players beside the board if they fit there, and else below it.
    fn with_panel(
        &self,
        board: Vec<StyledLine>,
        report: Vec<StyledLine>,
        moments: Range<usize>,
        columns: usize,
    ) -> Box<dyn Iterator<Item = StyledLine> + '_> {
        let at = moments.end - 1;
        let beside = columns.saturating_sub(line::widest(&board) + GUTTER);
        let width = if beside < MIN_PANEL_COLUMNS { columns } else { beside };
        let players = self.board.players(&self.timeline.moments[at].scene, |seat| self.standing(seat, at));
        let panel = self.panel_text(moments, width).chain([StyledLine::default()]).chain(players);
        if beside < MIN_PANEL_COLUMNS {
            return Box::new(board.into_iter().chain(report).chain([StyledLine::default()]).chain(panel));
        }
        let rows = if report.is_empty() { usize::MAX } else { board.len() };
        Box::new(line::side_by_side(board, panel.take(rows)).chain(report))
    }

    /// The turn as it would be written so far, then the last of `moments` in words, and their comments in that turn.
    fn panel_text(&self, moments: Range<usize>, width: usize) -> impl Iterator<Item = StyledLine> {
        let at = moments.end - 1;
        let (moment, turn) = (&self.timeline.moments[at], self.timeline.turn_so_far(at));
        let mut lines = vec![StyledLine::of(&self.timeline.heading(at), BOLD)];
        lines.extend(self.written(&self.timeline.moments[turn.clone()], width));
        let caption = match moment.diagnostic() {
            Some(found) => say!(self.timeline.language, "board-at", is_error = found.is_error()),
            None => self.timeline.caption(at),
        };
        lines.extend(line::paragraph(&caption, PLAIN, width));
        let remarks = self.timeline.remarks(at).join(" ");
        if !remarks.is_empty() {
            lines.extend(line::paragraph(&remarks, AnsiColor::BrightCyan.on_default(), width));
        }
        lines.extend(self.legend(at).into_iter().flat_map(|legend| line::paragraph(&legend, FAINT, width)));
        let commented = self.timeline.moments[turn.start.max(moments.start)..moments.end].iter();
        let comments = commented.flat_map(|moment| captions::comment_lines(moment.comment));
        let comments = comments.flat_map(move |comment| line::paragraph(&format!("# {comment}"), ITALIC, width));
        let guess = moment.is_guess.then(|| say!(self.timeline.language, "guess"));
        let guess =
            guess.into_iter().flat_map(move |guess| line::paragraph(&guess, AnsiColor::Yellow.on_default(), width));
        lines.into_iter().chain(comments).chain(guess)
    }

    /// The rolls of a turn in long style, or the last of them if they are very many.
    fn written(&self, turn: &[Moment<'_>], width: usize) -> Vec<StyledLine> {
        let Some(roll) = turn.iter().find_map(Moment::roll) else {
            return Vec::new();
        };
        let (earlier, shown) = turn.split_at(turn.len().saturating_sub(MAX_ROLLS_SHOWN));
        let rolls = shown.iter().filter_map(|moment| self.timeline.written(moment));
        let rolls: Vec<_> = earlier.first().map(|_| "…".to_owned()).into_iter().chain(rolls).collect();
        let written = format!("{}: {}", seat_style::label(self.board.seating, roll.seat), rolls.join(" "));
        line::paragraph(&written, self.board.styles[roll.seat].foreground(), width)
    }

    /// A diagnostic with its words wrapped. The lines that it quotes are not, since marks point into them.
    fn report(&self, diagnostic: &Diagnostic, width: usize) -> Vec<StyledLine> {
        let colour = if diagnostic.is_error() { AnsiColor::BrightRed } else { AnsiColor::Yellow };
        let mut lines = line::paragraph(&captions::summary(diagnostic), colour.on_default().bold(), width);
        for text in self.timeline.details(diagnostic) {
            let is_quoted = text.trim_start().starts_with(|first: char| !first.is_alphabetic() && first != '=');
            lines.extend(if is_quoted {
                vec![StyledLine::of(&text, PLAIN)]
            } else {
                line::paragraph(&text, PLAIN, width)
            });
        }
        lines
    }
}
