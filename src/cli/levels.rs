//! `--allow` and `--deny`: which warnings are shown, and which fail the run.

use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::text::{self, Quoted};

#[derive(clap::Args, Clone, Debug, Default)]
pub(super) struct Levels {
    /// Do not report this warning; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = parse_warnings)]
    allow: Vec<Warnings>,

    /// Fail on this warning, or with `warnings` on any; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = parse_warnings)]
    deny: Vec<Warnings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Warnings {
    All,
    Only(Code),
}

impl Levels {
    /// What `--deny warnings` gives.
    pub fn denying_warnings() -> Levels {
        Levels { allow: Vec::new(), deny: vec![Warnings::All] }
    }

    /// Drops the warnings that are allowed, and makes errors of those that are denied.
    pub fn apply(&self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain_mut(|found| self.severity(found.code).map(|severity| found.severity = severity).is_some());
    }

    /// How a diagnostic is to be reported, if at all. An option that names its code overrides one with `warnings`.
    pub fn severity(&self, code: Code) -> Option<Severity> {
        if code.severity() == Severity::Error {
            return Some(Severity::Error);
        }
        for named in [Warnings::Only(code), Warnings::All] {
            if self.deny.contains(&named) {
                return Some(Severity::Error);
            } else if self.allow.contains(&named) {
                return None;
            }
        }
        Some(Severity::Warning)
    }
}

fn parse_warnings(name: &str) -> Result<Warnings, String> {
    let warnings = || Code::ALL.iter().filter(|code| code.severity() == Severity::Warning).map(|code| code.name());
    let known = format!("the warnings are {}", text::listed(warnings(), "and"));
    match Code::named(name) {
        Some(code) if code.severity() == Severity::Warning => Ok(Warnings::Only(code)),
        Some(code) => Err(format!("`{code}` is an error, and nothing makes an invalid game valid; {known}")),
        None if name.eq_ignore_ascii_case("warnings") => Ok(Warnings::All),
        None => Err(match text::closest(name, warnings().chain(["warnings"])) {
            Some(meant) => format!("there is no warning {}; did you mean `{meant}`?", Quoted(name)),
            None => format!("there is no warning {}; {known}", Quoted(name)),
        }),
    }
}
