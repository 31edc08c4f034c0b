//! One row of a table, as places in its text.

use wide::i8x32;

use crate::limits::Limit;
use crate::logs::scan::lines;
use crate::span::Span;

pub(crate) struct SplitRow {
    pub end: usize,
    /// Where the first quote opens that is closed on a later line.
    pub long_quote: Option<usize>,
}

/// Splits the row at `at` into its cells, without their quotes and the blanks around them.
/// Its error is where a quote opens that is not closed within a line's limit, or only in the middle of a later line's cell.
#[inline(always)]
pub(crate) fn split_row(text: &str, mut at: usize, separator: u8, cells: &mut Vec<Span>) -> Result<SplitRow, usize> {
    let bytes = text.as_bytes();
    let cell_end = |from: usize| {
        let len = bytes[from..].iter().position(|&byte| byte == separator || matches!(byte, b'\n' | b'\r'));
        len.map_or(bytes.len(), |len| from + len)
    };
    cells.clear();
    let mut long_quote = None;
    loop {
        let stop = split_bare_cells(bytes, &mut at, separator, cells);
        if matches!(bytes.get(stop), Some(b'\n' | b'\r')) {
            cells.push(Span::new(at, stop));
            return Ok(SplitRow { end: stop, long_quote });
        }
        let mut end = cell_end(at);
        let mut cell = lines::trimmed(text, Span::new(at, end));
        if cell.len() > 0 && bytes[cell.start()] == b'"' {
            let close = closing_quote(bytes, cell.start()).ok_or(cell.start())?;
            let is_long = close > end && memchr::memchr2(b'\n', b'\r', &bytes[end..close]).is_some();
            end = cell_end(close + 1);
            let is_all_quoted = lines::trimmed(text, Span::new(close + 1, end)).len() == 0;
            // That quote rather opens a cell of a later row.
            if is_long && !is_all_quoted {
                return Err(cell.start());
            }
            long_quote = long_quote.or(is_long.then_some(cell.start()));
            let inner = if is_all_quoted { Span::new(cell.start() + 1, close) } else { Span::new(at, end) };
            cell = lines::trimmed(text, inner);
        }
        cells.push(cell);
        if bytes.get(end) != Some(&separator) || cells.len() > Limit::LineBytes.max() + 1 {
            return Ok(SplitRow { end, long_quote });
        }
        at = end + 1;
    }
}

fn closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    let reach = &bytes[..bytes.len().min(open + Limit::LineBytes.max())];
    let mut at = open + 1;
    loop {
        at += memchr::memchr(b'"', reach.get(at..)?)?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// Adds the cells from `start` on that end before the next blank, quote or line end, and returns where that is.
#[inline(always)]
fn split_bare_cells(bytes: &[u8], start: &mut usize, separator: u8, cells: &mut Vec<Span>) -> usize {
    let mut at = *start;
    while cells.len() <= Limit::LineBytes.max() {
        let block: i8x32 = wide::bytemuck::cast([lines::block_at(bytes, at), lines::block_at(bytes, at + 16)]);
        let mut ends = block.simd_eq(separator as i8).to_bitmask();
        let stops = block.simd_lt(b'#' as i8).to_bitmask() & !ends;
        ends &= !stops & stops.wrapping_sub(1);
        while ends != 0 {
            let end = at + ends.trailing_zeros() as usize;
            cells.push(Span::new(std::mem::replace(start, end + 1), end));
            ends &= ends - 1;
        }
        if stops != 0 {
            return at + stops.trailing_zeros() as usize;
        }
        at += 32;
    }
    at
}
