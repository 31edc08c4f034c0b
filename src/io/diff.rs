//! A unified diff of one file, made game by game.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use annotate_snippets::renderer::{AnsiColor, Style};
use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{ChangeTag, DiffOp, DiffTag, DiffableStr};

use super::spool::Spool;
use crate::text;

/// How many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 3;

/// After this long on one game, the search for the shortest diff settles for a longer one.
const DIFF_TIMEOUT: Duration = Duration::from_secs(1);

/// If a game's first line changes, the game before it has no trailing context. Such games are joined, up to this size.
const MAX_JOINED_BYTES: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Diff {
    pub has_colour: bool,
    hunks: Spool,
    /// The old and the new text of a changed game. It is held back until the next game's first lines give the context.
    pending: Option<(String, String)>,
    /// How many lines of each text come before that game.
    old_lines: usize,
    new_lines: usize,
}

impl Diff {
    /// Adds a game. `new` is its text if that differs from `old`.
    pub fn push(&mut self, old: &str, new: Option<&str>) -> io::Result<()> {
        let mut context = String::new();
        if let Some((pending_old, pending_new)) = &mut self.pending {
            let lines = old.tokenize_lines().into_iter().zip(new.unwrap_or(old).tokenize_lines());
            context = lines.take(CONTEXT).take_while(|(old, new)| old == new).map(|(line, _)| line).collect();
            if context.is_empty() && pending_old.len() < MAX_JOINED_BYTES {
                pending_old.push_str(old);
                pending_new.push_str(new.unwrap_or(old));
                return Ok(());
            }
            self.write_pending(&context)?;
        }
        let old = &old[context.len()..];
        if let Some(new) = new {
            self.pending = Some((old.to_owned(), new[context.len()..].to_owned()));
        } else {
            let lines = text::count_line_ends(old);
            self.old_lines += lines;
            self.new_lines += lines;
        }
        Ok(())
    }

    pub fn write(mut self, out: &mut dyn Write, file: &str) -> io::Result<()> {
        self.write_pending("")?;
        // The tab tells `patch` where a name with spaces ends.
        let file = format!("{}{}", text::printable(file), if file.contains(' ') { "\t" } else { "" });
        writeln!(out, "--- {file}\n+++ {file}")?;
        self.hunks.drain_into(out)
    }

    fn write_pending(&mut self, context: &str) -> io::Result<()> {
        let Some((old, new)) = self.pending.take().map(|(old, new)| (old + context, new + context)) else {
            return Ok(());
        };
        let (old_lines, new_lines) = (old.tokenize_lines(), new.tokenize_lines());
        for hunk in similar::group_diff_ops(diff_lines(&old_lines, &new_lines), CONTEXT) {
            // `patch` takes a hunk that has less context below than above for the end of the file.
            let context_len = |op: &DiffOp| if op.tag() == DiffTag::Equal { op.old_range().len() } else { 0 };
            let (first, last) = (&hunk[0], &hunk[hunk.len() - 1]);
            let skipped = context_len(first).saturating_sub(context_len(last));
            let old = line_range(self.old_lines, first.old_range().start + skipped, last.old_range().end);
            let new = line_range(self.new_lines, first.new_range().start + skipped, last.new_range().end);
            writeln!(self.hunks, "@@ -{old} +{new} @@")?;
            for change in hunk.iter().flat_map(|op| op.iter_changes(&old_lines, &new_lines)).skip(skipped) {
                self.write_line(change.tag(), change.value())?;
            }
        }
        self.old_lines += text::count_line_ends(&old);
        self.new_lines += text::count_line_ends(&new);
        Ok(())
    }

    fn write_line(&mut self, tag: ChangeTag, line: &str) -> io::Result<()> {
        let style = match tag {
            ChangeTag::Delete if self.has_colour => AnsiColor::Red.on_default(),
            ChangeTag::Insert if self.has_colour => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        let content = line.trim_end_matches(['\n', '\r']);
        let line_end = match &line[content.len()..] {
            "" => "\n\\ No newline at end of file\n",
            "\r" => "\n",
            own => own,
        };
        write!(self.hunks, "{style}{tag}{}{style:#}{line_end}", text::printable_with_tabs(content))
    }
}

/// `similar::TextDiff` would compile every algorithm of that crate, and lengthen the build by several seconds.
fn diff_lines(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut ops = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) =
        myers::diff_deadline(&mut ops, old, 0..old.len(), new, 0..new.len(), Some(Instant::now() + DIFF_TIMEOUT));
    ops.into_inner().into_inner().into_ops()
}

/// A range of a hunk's header. An empty one names the line before it.
fn line_range(offset: usize, start: usize, end: usize) -> String {
    format!("{},{}", offset + start + usize::from(start < end), end - start)
}
