//! `chinczyk check`

use std::io::Write;
use std::path::PathBuf;

use super::console::Console;
use super::levels::Levels;
use super::output::Output;
use super::reading::{Reading, ReadingArgs};
use crate::diagnostic::Diagnostic;
use crate::pipeline::{Event, Judged};
use crate::referee::Detail;
use crate::report::{Entry, HumanReport, JsonReport, Report, ShortReport, Summary};

const EXAMPLES: &str = "\
Examples:
  chinczyk check game.ludo
  chinczyk check --deny warnings games/
  chinczyk check --rules \"madn capture=must\" --format json game.ludo";

/// Validate records and logs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Files, folders, or - for standard input [default: standard input if it is fed, else .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    levels: Levels,

    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Each diagnostic with its line, its notes and a way to mend it
    #[default]
    Human,
    /// One line for each diagnostic
    Short,
    /// One JSON document
    Json,
}

impl Format {
    fn report(self, console: &Console) -> Box<dyn Report> {
        match self {
            Format::Human => Box::new(HumanReport::new(console.stdout_has_colour())),
            Format::Short => Box::new(ShortReport),
            Format::Json => Box::new(JsonReport::default()),
        }
    }
}

/// What some consecutive games of one file add to the report.
#[derive(Default)]
struct Part {
    file: String,
    summary: Summary,
    diagnostics: Vec<(u64, Diagnostic)>,
}

impl Part {
    fn add(&mut self, game: Judged<'_>, levels: &Levels) {
        self.summary.count_game(game.verdict);
        for diagnostic in &game.verdict.diagnostics {
            let Some(severity) = levels.severity(diagnostic.code) else {
                continue;
            };
            let diagnostic: Diagnostic = Diagnostic { severity, ..diagnostic.clone() };
            *if diagnostic.is_error() { &mut self.summary.errors } else { &mut self.summary.warnings } += 1;
            game.file.clone_into(&mut self.file);
            self.diagnostics.push((game.number, diagnostic));
        }
    }
}

pub(super) fn run(args: Args, console: &mut Console) -> anyhow::Result<()> {
    let reading: Reading = Reading::new(args.paths, &args.reading, Detail::Diagnostics)?;
    let mut report: Box<dyn Report> = args.format.report(console);
    let mut out: Output = Output::stdout();
    let (mut total, mut of_file): (Summary, Summary) = Default::default();
    report.begin(&mut out)?;
    let digest = |game: Judged<'_>, part: &mut Part| part.add(game, &args.levels);
    reading.run(console, digest, |event, console| {
        match event {
            Event::Part { part, .. } => {
                of_file += part.summary;
                write_part(&part, report.as_mut(), &mut out, console)?;
                return Ok(());
            }
            Event::FileEnd(file) => {
                of_file.files = 1;
                report.end_file(&mut out, &file.input.name(), &of_file)?;
            }
            Event::Unreadable(error) => report.unreadable(&mut out, &error.name, &error.to_string())?,
        }
        total += std::mem::take(&mut of_file);
        Ok(())
    })?;
    report.finish(&mut out, &total)?;
    out.commit()
}

fn write_part(part: &Part, report: &mut dyn Report, out: &mut Output, console: &mut Console) -> anyhow::Result<()> {
    if part.summary.errors > 0 {
        console.fail();
    }
    let is_seen: bool = out.is_terminal() && !part.diagnostics.is_empty();
    if is_seen {
        console.progress.clear();
    }
    for (game, diagnostic) in &part.diagnostics {
        report.entry(out, Entry { file: &part.file, game: *game, diagnostic })?;
    }
    if is_seen {
        out.flush()?;
    }
    Ok(())
}
