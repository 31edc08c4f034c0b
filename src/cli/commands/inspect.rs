//! `chinczyk inspect`

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::reading::{ReadingArgs, ReadingPlan};
use crate::detect::{self, InspectedLine};
use crate::io::source::TextSource;
use crate::limits::Limit;
use crate::referee::Detail;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  chinczyk inspect --profile ours.toml console.log
  chinczyk inspect --profile ours.toml --lines 1200-1260 console.log";

/// A line is cut to this many characters, so that what was read from it stays in sight.
const MAX_LINE_CHARS: usize = 160;

/// Show a stretch of a log, with what is read from each line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct InspectArgs {
    /// A file, or - for standard input
    #[arg(value_name = "PATH")]
    path: PathBuf,
    /// The lines to show, like 120-160, or the first of 40
    #[arg(long, value_name = "RANGE", default_value = "1", value_parser = parse_lines)]
    lines: RangeInclusive<usize>,
    #[command(flatten)]
    reading: ReadingArgs,
}

fn parse_lines(written: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = written.split_once('-').map_or((written, None), |(first, last)| (first, Some(last)));
    let range = || {
        Some(
            first.parse().ok()?
                ..=last.map_or(first.parse::<usize>().map(|first| first.saturating_add(39)), str::parse).ok()?,
        )
    };
    range()
        .filter(|range| *range.start() > 0 && !range.is_empty())
        .ok_or("it has to be a line's number from 1, or two of them like 120-160")
}

pub(crate) fn run(args: InspectArgs, _console: &mut Console) -> anyhow::Result<()> {
    let plan = ReadingPlan::new(vec![args.path], &args.reading, Detail::Replay)?;
    let input = plan.inputs().next().context("there is no file to inspect")??;
    let read = || {
        let (mut source, mut text, mut lines) = (TextSource::open(&input, plan.pipeline.encoding)?, String::new(), 0);
        // The game that the stretch ends in has to be read to its end.
        let mut beyond = 0;
        while beyond < Limit::GameBytes.max() / 8 {
            let known = text.len();
            let has_more = source.read_into(&mut text)?;
            beyond += if lines > *args.lines.end() { text.len() - known } else { 0 };
            lines += text::count_line_ends(&text[known..]);
            if !has_more {
                break;
            }
        }
        std::io::Result::Ok(text)
    };
    let text = read().with_context(|| format!("cannot read {}", input.name()))?;
    let lines = detect::inspect(&text, &plan.pipeline.reading, args.lines.clone());
    if lines.is_empty() {
        bail!("{} has no line {}", input.name(), args.lines.start());
    }
    let mut out = Output::stdout();
    let width = args.lines.end().min(&(args.lines.start() + lines.len())).to_string().len();
    for (number, InspectedLine { text: line, remarks }) in args.lines.zip(lines) {
        let cut = line.char_indices().nth(MAX_LINE_CHARS).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]));
        writeln!(out, "{number:>width$} | {}", text::printable(&cut.replace('\t', " ")).trim_end())?;
        remarks.iter().try_for_each(|remark| writeln!(out, "{:width$} =   {}", "", text::printable(remark)))?;
    }
    out.commit()
}
