//! A header, and the title above it.

use super::layout::{self, Column, Layout, SEPARATORS};
use super::rows::{Cell, Row};
use crate::engine::Rules;
use crate::logs::words::{self, TITLE_WORDS};
use crate::logs::{Escapes, Part, Profile};
use crate::record::{Keyword, has_settings};
use crate::span::Span;
use crate::{language, notation};

/// How many lines may stand above a header.
const MAX_TITLE_LINES: usize = 100;
/// How many rows have to show that a table is a spreadsheet.
const ROWS_SNIFFED: usize = 20;

/// What holds for every game below a header.
pub(super) struct Head {
    pub layout: Layout,
    /// The tags that the title and the header give, as lines of a record, each with its cell.
    pub tags: Vec<(String, Span)>,
    /// A row of the title that holds rolls.
    pub row_above: Option<Span>,
    /// A row of the title such as `Variant;ludo`, in a sheet that does not give its rules.
    pub ignored_preset: Option<Span>,
    /// Where the first row below the header begins.
    pub len: usize,
}

impl Head {
    /// The head at the front of `text`. The search ends at a line that `is_play`.
    pub fn find(text: &str, is_play: impl Fn(usize) -> bool) -> Option<Head> {
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).take(MAX_TITLE_LINES);
        let mut found: Option<(Layout, Row<'_>)> = None;
        // A title may read as a header too, so the last one above the rolls counts.
        for start in lines.map(|line| Span::within(text, line).start()) {
            match (Layout::at(text, start), &found) {
                (_, Some((layout, _))) if layout.is_play(text, start) => break,
                (None, None) if is_play(start) => break,
                (next, _) => found = next.or(found),
            }
        }
        let (layout, mut header) = found?;
        let mut head = Head { layout, tags: Vec::new(), row_above: None, ignored_preset: None, len: header.next };
        let mut title = Row::before(&text[..header.start], 0);
        while title.advance(head.layout.separator) {
            head.read_title(&title);
        }
        let gives_rules = |(tag, _): &(String, Span)| {
            tag[1..].split(' ').next().and_then(Keyword::in_any_language) == Some(Keyword::Rules)
        };
        if head.tags.iter().any(gives_rules) {
            head.ignored_preset = None;
        }
        for cell in header.filled() {
            if let Some((colour, name)) = notation::colour_and_name(cell.text) {
                head.add_tag(colour, name, cell.span);
            } else if language::colour_in_any_form(cell.text).is_some() {
                head.add_tag(cell.text, "", cell.span);
            }
        }
        // Markdown draws a line under the header.
        if head.layout.separator == b'|' && header.advance(b'|') && header.filled().all(|cell| cell.text.contains("--"))
        {
            head.len = header.next;
        }
        Some(head)
    }

    /// Takes a row above the header. It gives tags, as `[Runda "2"]`, `Zasady;madn` or `Mama - czerwone` do, or is a title.
    fn read_title(&mut self, row: &Row<'_>) {
        let cells: Vec<Cell<'_>> = row.filled().collect();
        let (Some(first), Some(last), false) = (cells.first(), cells.last(), row.is_blank()) else { return };
        let span = first.span.through(last.span);
        let line = cells.iter().map(|cell| Escapes::Csv.undo(cell.text)).collect::<Vec<_>>().join(", ");
        let (name, value) =
            line.split_once([':', ',', ';', '\t']).map_or((&*line, ""), |(name, value)| (name.trim(), value));
        let value = value.trim_matches([',', ';', ' ', '\t']);
        let is_counter =
            [TITLE_WORDS, layout::NUMBER, words::usual_names(Part::Game)].iter().any(|words| words.has(name));
        if line.starts_with('[') && line.contains(['"', '“', '”']) {
            self.tags.push((line.replace(['\n', '\r'], " "), span));
        } else if has_settings(&line) {
            self.add_tag(Keyword::Rules.name(), &line, span);
        } else if (Keyword::in_any_language(name).is_some() && !value.is_empty()) || has_settings(value) {
            self.add_tag(name, value, span);
        } else if !is_counter
            && (notation::is_certain_turn(first.text.as_bytes())
                || self.layout.roll_cells(row).any(|cell| notation::is_only_rolls(cell.text)))
        {
            self.row_above.get_or_insert(span);
        } else if !is_counter && value.parse::<Rules>().is_ok_and(|rules| rules != Rules::default()) {
            self.ignored_preset.get_or_insert(span);
        } else {
            let paired = if cells.len() == 2 { line.replacen(", ", ": ", 1) } else { String::new() };
            let players = notation::listed_players(&line).or_else(|| notation::listed_players(&paired));
            players.into_iter().flatten().for_each(|(colour, name)| self.add_tag(colour, name, span));
        }
    }

    /// A colour in the header adds nothing to a tag that the title has for it.
    fn add_tag(&mut self, name: &str, value: &str, span: Span) {
        let colour = language::colour_in_any_form(name);
        let is_same_seat = |(tag, _): &(String, Span)| {
            tag.split('[')
                .filter_map(|tag| tag.split(' ').next())
                .any(|name| language::colour_in_any_form(name) == colour)
        };
        let tag = notation::tag_text(name, &Escapes::Csv.undo(value));
        if self.tags.iter().all(|(known, _)| *known != tag) && !(value.is_empty() && self.tags.iter().any(is_same_seat))
        {
            self.tags.push((tag, span));
        }
    }
}

/// Whether a text begins as a spreadsheet does. A profile that names columns or fields is for a log.
pub(crate) fn is_spreadsheet(text: &str, profile: &Profile) -> bool {
    let is_for_a_log = profile.columns.all_names().next().is_some()
        || profile.dialect.fields != Default::default()
        || !profile.patterns.events.is_empty();
    // Below a record's turn, a line of JSON or a log's header, no line is a spreadsheet's header.
    let is_play = |start: usize| {
        let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
        let is_roll = |name: &str| profile.columns.role(name).is_some_and(|role| role.part == Part::Roll);
        notation::is_certain_turn(line.as_bytes())
            || line.starts_with("{\"")
            || (line.contains(SEPARATORS) && line.split(SEPARATORS).any(is_roll))
    };
    let Some(Head { layout, len, .. }) = (!is_for_a_log).then(|| Head::find(text, is_play)).flatten() else {
        return false;
    };
    let (mut row, mut are_notation) = (Row::before(text, len), Vec::new());
    while layout.is_ambiguous && are_notation.len() < ROWS_SNIFFED && row.advance(layout.separator) {
        if row.is_blank() || layout.keyword(&row).is_some() {
            continue;
        }
        if layout.has(&Column::Move) {
            // A bare number may as well be a log's pawn.
            let is_move = |Cell { text, .. }: Cell<'_>| text.parse::<f64>().is_err() && layout::is_move(text);
            are_notation.extend(layout.find(&row, &Column::Move).filter(|cell| cell.text != "-").map(is_move));
        } else {
            // Words after a die are a mistake in the cell, and no sign of another format.
            let is_turn =
                |text: &str| notation::is_only_rolls(text) || matches!(text.as_bytes(), [b'1'..=b'6', b' ' | b',', ..]);
            let is_numbered =
                layout.find(&row, &Column::Number).is_none_or(|cell| !cell.text.contains(char::is_alphabetic));
            are_notation.extend(layout.roll_cells(&row).next().map(|cell| is_numbered && is_turn(cell.text)));
        }
    }
    let count = are_notation.iter().filter(|&&is_notation| is_notation).count();
    !layout.is_ambiguous || (count > 0 && 2 * count >= are_notation.len())
}
