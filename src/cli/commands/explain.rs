//! `chinczyk explain`

use std::io::Write;

use anyhow::anyhow;

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::diagnostic::{Code, Severity};
use crate::language::{Language, say};
use crate::reference::Explanation;
use crate::text::{self, Quoted};

const EXAMPLES: &str = "\
Examples:
  chinczyk explain
  chinczyk explain must-clear-start";

/// Explain a diagnostic: the rule behind it, a bad example and a good one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ExplainArgs {
    /// The word between the brackets of `error[…]` or `warning[…]` [default: list all codes]
    code: Option<String>,
}

pub(crate) fn run(args: ExplainArgs, console: &mut Console) -> anyhow::Result<()> {
    let (mut out, language) = (Output::stdout().for_people(), console.language);
    match args.code.as_deref().map(|given| find_code(given, language)).transpose()? {
        Some(code) => out.write_all(Explanation::of(code, language).with_heading().as_bytes())?,
        None => write_index(&mut out, language)?,
    }
    out.commit()
}

/// Also accepts `error[no-pawn]`, as copied from a report.
fn find_code(given: &str, language: Language) -> anyhow::Result<Code> {
    let name = given.split(['[', ']']).nth(1).unwrap_or(given).replace(['_', ' '], "-").to_lowercase();
    Code::named(&name).ok_or_else(|| {
        let names = || Code::ALL.iter().map(|code| code.name());
        let meant = match text::closest(&name, names()) {
            Some(near) => vec![near],
            None => names().filter(|known| name.len() > 2 && known.contains(&name)).collect(),
        };
        let advice = match meant[..] {
            [] => say!(language, "explain-lists"),
            _ => say!(language, "did-you-mean", text = language.any_of(meant.into_iter().map(Quoted))),
        };
        anyhow!(say!(language, "no-such-code", advice, code = Quoted(given)))
    })
}

fn write_index(out: &mut Output, language: Language) -> anyhow::Result<()> {
    for (severity, heading) in
        [(Severity::Error, say!(language, "errors-heading")), (Severity::Warning, say!(language, "warnings-heading"))]
    {
        writeln!(out, "{heading}:")?;
        for code in Code::ALL.iter().filter(|code| code.severity() == severity) {
            writeln!(out, "  {:<18}{}", code.name(), Explanation::of(*code, language).summary)?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "{}", say!(language, "explain-footer"))?)
}
