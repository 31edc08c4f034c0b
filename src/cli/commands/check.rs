//! `chinczyk check`

mod confirming;
mod fixing;
mod interactive;
mod reporting;

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;

use self::reporting::{Reporting, coverage_of};
use crate::cli::console::Console;
use crate::cli::levels::Levels;
use crate::cli::output::Output;
use crate::cli::reading::{ReadingArgs, ReadingPlan};
use crate::cli::report::{
    Conclusion, GithubReport, GitlabReport, HumanReport, JsonReport, JunitReport, Report, SarifReport, ShortReport,
    Summary, coverage,
};
use crate::cli::rewriting::Mode;
use crate::io::source::Input;
use crate::language::say;
use crate::referee::{ByCause, Coverage, Detail, KeptRecords};

const EXAMPLES: &str = "\
Examples:
  chinczyk check game.ludo
  chinczyk check --fix game.ludo
  chinczyk check --fix --interactive game.ludo
  chinczyk check --deny warnings --format github games/
  chinczyk check --coverage --profile ours.toml games.log
  chinczyk check --rules \"madn capture=must\" --format json game.ludo";

/// Validate records and logs
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CheckArgs {
    /// Files, folders, or - for standard input [default: standard input if it is fed, else .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,

    /// Mend slips of the pen that have only one repair, keep the old text as a comment, and report what remains
    #[arg(long)]
    fix: bool,

    /// With --fix or --diff, ask what happened wherever several repairs fit
    #[arg(long, short)]
    interactive: bool,

    /// Write nothing, and show what --fix would change; the report goes to standard error
    #[arg(long)]
    diff: bool,

    /// Show every diagnostic in full and in the order of the text, not five of each code
    #[arg(long)]
    all: bool,

    /// Say which rules the games put to the test, and how often; this is far slower
    #[arg(long)]
    coverage: bool,

    #[command(flatten)]
    levels: Levels,

    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    /// Each diagnostic with its line, its notes and a way to mend it
    #[default]
    Human,
    /// One line for each diagnostic
    Short,
    /// One JSON document
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// A Code Quality report for GitLab CI
    Gitlab,
    /// SARIF 2.1.0, for code scanning and editors
    Sarif,
    /// JUnit XML, with a test for each game
    Junit,
}

pub(crate) fn run(args: CheckArgs, console: &mut Console) -> anyhow::Result<()> {
    let reading = args.plan(console)?;
    let reads_stdin = || reading.inputs().flatten().any(|input| input == Input::Stdin);
    if args.interactive {
        ensure!(args.fix || args.diff, say!(console.language, "interactive-needs-fix"));
        ensure!(!reads_stdin(), say!(console.language, "interactive-needs-file"));
    }
    let reports_to_stderr = args.diff || (args.fix && reads_stdin());
    let (out, has_colour) = match reports_to_stderr {
        true => (Output::stderr(), console.stderr_has_colour()),
        false => (Output::stdout(), console.stdout_has_colour()),
    };
    let mut out = if args.format == ReportFormat::Human { out.for_people() } else { out };
    let flushes_eagerly = reports_to_stderr || out.is_terminal();
    args.check(reading, &mut out, has_colour, flushes_eagerly, console)?;
    out.commit()
}

/// Runs `check --deny warnings` on one path, and returns its report.
pub(in crate::cli) fn strict_report(
    path: PathBuf,
    reading: ReadingArgs,
    console: &mut Console,
) -> anyhow::Result<String> {
    let args = CheckArgs { paths: vec![path], levels: Levels::denying_warnings(), reading, ..CheckArgs::default() };
    let mut report = Vec::new();
    args.check(args.plan(console)?, &mut report, false, false, console)?;
    Ok(String::from_utf8(report)?)
}

impl CheckArgs {
    /// Whether the format ends with the summary, the causes and the coverage.
    fn has_conclusion(&self) -> bool {
        matches!(self.format, ReportFormat::Human | ReportFormat::Json | ReportFormat::Github)
    }

    fn plan(&self, console: &Console) -> anyhow::Result<ReadingPlan> {
        let is_for_people = matches!(self.format, ReportFormat::Human | ReportFormat::Short);
        let language = if is_for_people { console.language } else { console.machine_language };
        let detail = if self.coverage { Detail::Replay } else { Detail::Diagnostics };
        Ok(ReadingPlan::new(self.paths.clone(), &self.reading, detail)?.with_language(language))
    }

    fn check(
        &self,
        mut reading: ReadingPlan,
        out: &mut dyn Write,
        has_colour: bool,
        flushes_eagerly: bool,
        console: &mut Console,
    ) -> anyhow::Result<()> {
        let options = &mut reading.pipeline.reading.referee;
        let (language, causes) = (options.language, ByCause::new(options));
        if self.has_conclusion() {
            options.kept_records = KeptRecords::Invalid;
        }
        let mut report: Box<dyn Report> = match self.format {
            ReportFormat::Human => Box::new(HumanReport::new(has_colour, language, self.all)),
            ReportFormat::Short => Box::new(ShortReport),
            ReportFormat::Json => Box::new(JsonReport::default()),
            ReportFormat::Github => Box::new(GithubReport(language)),
            ReportFormat::Gitlab => Box::new(GitlabReport::default()),
            ReportFormat::Sarif => Box::new(SarifReport::new(language)),
            ReportFormat::Junit => Box::new(JunitReport::default()),
        };
        report.begin(out)?;
        let conclusion =
            Conclusion { summary: Summary::default(), causes, coverage: self.coverage.then(Coverage::default) };
        let mut reporting =
            Reporting { report, out, flushes_eagerly, levels: &self.levels, conclusion, games_in_file: 0 };
        if self.fix || self.diff {
            let mode = if self.diff { Mode::Diff } else { Mode::Write };
            fixing::run(mode, self.interactive, &reading, &mut reporting, console)?;
        } else {
            reading.run(console, coverage_of, |event, console| reporting.handle(event, console))?;
        }
        let Reporting { mut report, out, mut conclusion, .. } = reporting;
        if conclusion.summary.valid > 0 && conclusion.causes.has_changes() {
            confirming::on_valid_games(reading, &mut conclusion.causes)?;
        }
        if let Some(coverage) = conclusion.coverage.as_ref().filter(|_| !self.has_conclusion()) {
            for line in coverage::lines(coverage, language) {
                console.say(line);
            }
        }
        Ok(report.finish(out, &conclusion)?)
    }
}
