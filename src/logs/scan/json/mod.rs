//! JSON Lines or one document. Each row is read whole. What stands around the rows is only stepped through, so that
//! no list of games or events has to fit in memory.

mod cells;
mod head;
mod member_cache;
mod other_text;
mod shape;
pub(in crate::logs) mod sniff;
mod strays;
mod tokens;
mod tree;
mod zip;

pub(crate) use self::head::die_keys;

use self::cells::{PendingRow, Place, Walk};
use self::member_cache::MemberCache;
use self::other_text::OtherText;
use self::shape::{PartFinder, Rows, Shape};
use self::tokens::{Cursor, JsonResult, Stop};
use self::tree::{Kind, Tree};
use super::columns::ColumnId;
use super::lines::{self, Scanner};
use super::raw_table::RawTable;
use super::rows::RowReader;
use crate::limits::Limit;
use crate::logs::event::Event;
use crate::logs::part::Part;
use crate::logs::splitter::{GameShape, GameSplitter};
use crate::record::{JsonExpected, SoughtInLog};
use crate::span::Span;

/// The shape is settled from the first of these lengths of the head that shows a roll.
const HEAD_BYTES: [usize; 2] = [128 << 10, 4 << 20];

/// A value beside the rows that is longer than this is stepped through, whether or not it has a roll.
const MAX_LOOKAHEAD: usize = 1 << 20;

/// An array or an object that the scanner is inside of.
#[derive(Clone, Copy)]
struct Frame {
    kind: Kind,
    /// Whether it holds a game's list of rows, and not just a list of games.
    is_game: bool,
    /// Whether its first member is still to come.
    is_new: bool,
    /// Whether a member's key was taken, and its value is next.
    awaits_value: bool,
}

pub(in crate::logs) struct JsonScanner {
    rows: RowReader,
    shape: Option<Shape>,
    /// The names for the cells of rows without keys.
    header: Vec<String>,
    frames: Vec<Frame>,
    tree: Tree,
    row: PendingRow,
    cache: MemberCache,
    other_text: OtherText,
    is_python: bool,
    /// No more text will come.
    is_last: bool,
    /// Malformed text is being passed over.
    is_resyncing: bool,
}

impl JsonScanner {
    pub fn new(rows: RowReader) -> JsonScanner {
        let (shape, header, frames, tree, row, cache, other_text, is_python, is_last, is_resyncing) =
            Default::default();
        JsonScanner { rows, shape, header, frames, tree, row, cache, other_text, is_python, is_last, is_resyncing }
    }

    pub fn into_table(self) -> RawTable {
        let Shape { events_key, mut inner_keys, .. } = self.shape.unwrap_or_default();
        let turn_key = inner_keys.pop().map(|key| if key.is_empty() { "[]".to_owned() } else { key });
        RawTable { events_key, turn_key, ..self.rows.into_table() }
    }

    /// The shape of the log, unless more text could change it.
    fn find_shape(&mut self, text: &str, is_last: bool) -> Option<Shape> {
        for len in HEAD_BYTES {
            if text.len() < len && !is_last {
                return None;
            }
            let text = &text[..text.floor_char_boundary(len)];
            let (tree, columns) = (&head::read_head(text), &mut self.rows.columns);
            if let Some(shape) = Shape::infer(PartFinder { tree, text, columns, header: &mut Vec::new() }) {
                return Some(shape);
            }
        }
        Some(Shape { depth: usize::from(text.trim_start().starts_with('[')), ..Shape::default() })
    }

    fn row_depth(&self) -> usize {
        self.shape.as_ref().map_or(0, |shape| shape.depth)
    }

    fn has_exported_games(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.rows == Rows::ExportedGames)
    }

    /// Reads one row, or one step into or out of what holds rows. If it fails, it has handed on nothing.
    fn step(&mut self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<()> {
        let (first, Some(&frame)) = (cursor.peek()?, self.frames.last()) else {
            return self.outermost(cursor, splitter);
        };
        match first {
            _ if frame.kind == Kind::Object && !frame.awaits_value => return self.members(cursor, frame, splitter),
            b'{' | b'[' => return self.value(cursor, splitter),
            b',' => cursor.at += 1,
            b']' => {
                cursor.at += 1;
                if self.frames.len() == self.row_depth() {
                    splitter.end(cursor.at);
                }
                self.frames.pop();
            }
            _ if self.frames.len() < self.row_depth() => drop(cursor.value(self.frames.len())?),
            _ => return Err(Stop::Malformed(cursor.at, JsonExpected::Object)),
        }
        Ok(())
    }

    /// Takes the array or the object that is next as a row, or steps into it.
    #[inline(always)]
    fn value(&mut self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<()> {
        let (depth, start, is_array) = (self.frames.len(), cursor.at, cursor.peek()? == b'[');
        let is_member = self.frames.last().is_some_and(|outer| outer.awaits_value);
        if depth >= self.row_depth() || (is_array && !matches!(cursor.first_item()?, b'[' | b'{' | b']')) {
            self.take_row(cursor, splitter)?;
        } else {
            cursor.open(depth)?;
            if depth + 1 == self.row_depth() && is_array && !is_member && !self.has_exported_games() {
                splitter.begin(Span::new(start, cursor.at), "[");
            }
            let kind = if is_array { Kind::Array } else { Kind::Object };
            self.frames.push(Frame { kind, is_game: false, is_new: true, awaits_value: false });
        }
        if is_member {
            self.frames[depth - 1].awaits_value = false;
        }
        Ok(())
    }

    fn take_row(&mut self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<()> {
        if self.has_exported_games() {
            return self.take_exported_game(cursor, splitter);
        } else if cursor.peek()? == b'[' && cursor.first_item()? == b'"' && self.take_header(cursor, splitter)? {
            return Ok(());
        }
        let depth = self.frames.len();
        self.walk(splitter).row(cursor, depth)
    }

    #[inline(never)]
    fn take_exported_game(&self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<()> {
        let game = match end_of_own_export(cursor, self.is_last)? {
            Some(end) => Span::new(std::mem::replace(&mut cursor.at, end), end),
            None => cursor.value(self.frames.len())?,
        };
        splitter.begin(game.part(0..1), "{");
        splitter.play(&Event::at(game));
        splitter.end(game.end());
        Ok(())
    }

    /// Takes the array that is next if it is a header, and returns whether it is.
    #[inline(never)]
    fn take_header(&mut self, cursor: &mut Cursor<'_>, splitter: &mut GameSplitter) -> JsonResult<bool> {
        let mut ahead = *cursor;
        self.tree.nodes.clear();
        self.tree.read(&mut ahead, Span::default(), self.frames.len())?;
        let JsonScanner { tree, rows, header, .. } = self;
        let is_header = PartFinder { tree, text: cursor.text, columns: &mut rows.columns, header }.take_header(0);
        if is_header {
            splitter.end(std::mem::replace(&mut cursor.at, ahead.at));
        }
        Ok(is_header)
    }

    /// Reads on in an object around the rows, up to a member that has rows or to its end. Its other members make a row.
    fn members(&mut self, cursor: &mut Cursor<'_>, frame: Frame, splitter: &mut GameSplitter) -> JsonResult<()> {
        let (start, depth) = (cursor.at - usize::from(frame.is_new), self.frames.len());
        let (mut is_first, mut has_rows, mut last_key) = (frame.is_new, false, Span::default());
        while !has_rows && let Some(key) = cursor.member(true, std::mem::take(&mut is_first))? {
            has_rows = self.take_member(cursor, key, splitter)?;
            last_key = key;
        }
        // The rows are this object's own members where they are keyed by number.
        let begins_list = has_rows && depth + 1 == self.row_depth() && !self.has_exported_games();
        if begins_list || (frame.is_new && depth == self.row_depth()) {
            splitter.begin(Span::new(start, start + 1), if begins_list { "{" } else { "{{" });
        } else if frame.is_game && !has_rows {
            splitter.reopen();
        }
        let mut walk = self.walk(splitter);
        if begins_list || frame.is_game {
            walk.drop_lone_die();
        }
        walk.hand_on(*cursor, Span::new(start, cursor.at))?;
        // An object under a game's id is a game, whatever it holds.
        let is_id = self.shape.as_ref().is_some_and(|shape| shape.is_id(last_key.of(cursor.text), depth));
        if has_rows && is_id && depth + 2 == self.row_depth() && !self.has_exported_games() {
            splitter.begin(last_key, "key");
        }
        self.frames[depth - 1] = Frame { is_game: begins_list, is_new: false, awaits_value: has_rows, ..frame };
        if !has_rows {
            if frame.is_game || depth == self.row_depth() {
                splitter.end(cursor.at);
            }
            self.frames.pop();
        }
        Ok(())
    }

    /// Adds the value that is next to the pending row, unless it has rows. It returns whether it has.
    fn take_member(&mut self, cursor: &mut Cursor<'_>, key: Span, splitter: &mut GameSplitter) -> JsonResult<bool> {
        let column = self.rows.columns.child(ColumnId::ROW, key.bytes(cursor.text), &mut 0);
        if matches!(cursor.peek()?, b'[' | b'{') && self.has_rows(*cursor, key, column)? {
            return Ok(true);
        }
        let place = Place { column, key, item: 0, depth: self.frames.len(), is_read: true };
        self.walk(splitter).value(cursor, place).map(|()| false)
    }

    /// Whether the array or the object that is next has rows.
    fn has_rows(&mut self, cursor: Cursor<'_>, key: Span, id: ColumnId) -> JsonResult<bool> {
        let (text, depth, column) = (cursor.text, self.frames.len(), &self.rows.columns[id]);
        let (Some(shape), levels) = (&self.shape, self.row_depth() - depth) else { return Ok(false) };
        if shape.rows == Rows::ExportedGames || (shape.events_key.as_deref() == Some(key.of(text)) && levels == 1) {
            return Ok(true);
        } else if column.is_skipped || !column.bindings.is_empty() {
            return Ok(false);
        } else if shape.is_id(key.of(text), depth) {
            return Ok(true);
        }
        let reach = text.floor_char_boundary(cursor.at + MAX_LOOKAHEAD);
        self.tree.nodes.clear();
        match self.tree.read(&mut Cursor { text: &text[..reach], ..cursor }, key, depth) {
            Err(Stop::Short) if reach == text.len() => return Err(Stop::Short),
            // Malformed text among rows is reported when the scanner comes to it.
            Err(_) => return Ok(true),
            Ok(()) => {}
        }
        let needs_player = levels == 1 && self.rows.columns.names.events.is_some();
        let mut finder =
            PartFinder { tree: &self.tree, text, columns: &mut self.rows.columns, header: &mut self.header };
        Ok(!finder.take_header(0) && finder.has_roll_at(0, levels, needs_player, &shape.inner_keys))
    }

    fn walk<'a>(&'a mut self, splitter: &'a mut GameSplitter) -> Walk<'a> {
        let JsonScanner { rows, header, row, cache, shape, .. } = self;
        Walk { rows, splitter, header, inner_keys: shape.as_ref().map_or(&[], |shape| &shape.inner_keys), row, cache }
    }
}

impl Scanner for JsonScanner {
    fn scan(&mut self, text: &str, mut at: usize, is_last: bool, splitter: &mut GameSplitter) -> usize {
        self.is_last = is_last;
        if self.shape.is_none() {
            let Some(mut shape) = self.find_shape(text, is_last) else {
                return at;
            };
            shape.inner_keys.extend(self.rows.columns.names.turn_events.clone().filter(|key| key != "[]"));
            self.rows.expect_export(shape.rows == Rows::ExportedRolls, splitter);
            if shape.rows == Rows::ExportedGames {
                splitter.set_shape(GameShape::JsonExport);
            }
            self.shape = Some(shape);
        }
        while !splitter.is_stopped() && !self.rows.is_table_full() {
            if self.is_resyncing {
                at = self.resync(text, at, is_last);
                if self.is_resyncing {
                    splitter.check_size(at);
                    break;
                }
            }
            let mut cursor = Cursor { text, at, is_python: self.is_python && !self.frames.is_empty() };
            match self.step(&mut cursor, splitter).inspect_err(|_| self.row = PendingRow::default()) {
                Ok(()) => at = cursor.at,
                Err(Stop::Malformed(fault, expected)) => {
                    at = self.report_syntax_error(text, at, fault, expected, splitter)
                }
                Err(Stop::TooDeep(bracket)) => splitter.exceed(Span::new(bracket, bracket + 1), Limit::JsonDepth),
                Err(Stop::Short) => {
                    if is_last {
                        self.finish(text, at, splitter);
                    }
                    break;
                }
            }
            splitter.advance(at);
        }
        at
    }

    fn sought(&self) -> SoughtInLog {
        SoughtInLog::Key(self.rows.columns.names.named(Part::Roll).map(str::to_owned))
    }
}

/// The end of the game that is next, if it stands before another, just as `convert` prints them. Such a game need not
/// be scanned here, since its reader finds what is malformed inside it.
fn end_of_own_export(cursor: &Cursor<'_>, is_last: bool) -> JsonResult<Option<usize>> {
    const START: &str = r#"{"version":1,"file":"#;
    let Some(rest) = cursor.text[cursor.at..].strip_prefix(START) else { return Ok(None) };
    let Some(next) = memchr::memmem::find(rest.as_bytes(), START.as_bytes()) else {
        return if is_last || rest.len() > MAX_LOOKAHEAD { Ok(None) } else { Err(Stop::Short) };
    };
    let game = rest[..next].trim_end_matches([',', '\n', '\r']);
    let is_one_game = game.ends_with(r#","diagnostics":[]}"#) && lines::line_end(game, 0) == game.len();
    Ok(is_one_game.then_some(cursor.at + START.len() + game.len()))
}
