//! The end of a report.

use serde::{Serialize, Serializer};

use super::{causes, coverage};
use crate::language::{Language, say};
use crate::referee::{ByCause, Checked, Coverage, Verdict};

/// All that is said about a whole run.
pub(crate) struct Conclusion {
    pub summary: Summary,
    pub causes: ByCause,
    pub coverage: Option<Coverage>,
}

impl Conclusion {
    pub fn in_words(&self, language: Language) -> String {
        let coverage = self.coverage.iter().flat_map(|coverage| coverage::lines(coverage, language)).collect();
        let parts = [coverage, causes::lines(&self.causes, language), vec![self.summary.in_words(language)]];
        let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
        parts.collect::<Vec<_>>().join("\n\n")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Summary {
    pub files: u64,
    pub games: u64,
    pub valid: u64,
    pub invalid: u64,
    /// The rolls that are written.
    pub rolls: u64,
    pub errors: u64,
    pub warnings: u64,
    /// How many of the errors are warnings that were denied. Their games are still valid.
    #[serde(skip)]
    pub denied: u64,
    /// What the logs among the files were found to claim.
    #[serde(serialize_with = "names", skip_serializing_if = "is_empty")]
    pub checked: Checked,
}

fn names<S: Serializer>(checked: &Checked, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(checked.names())
}

fn is_empty(checked: &Checked) -> bool {
    checked.is_empty()
}

impl Summary {
    /// Counts a game, whose diagnostics have the severity that `--allow` and `--deny` give them.
    pub fn count_game(&mut self, verdict: &Verdict) {
        self.games += u64::from(verdict.is_game);
        self.valid += u64::from(verdict.is_game && verdict.is_valid);
        self.invalid += u64::from(verdict.is_game && !verdict.is_valid);
        self.rolls += verdict.rolls_written as u64;
        self.checked |= verdict.checked;
        for diagnostic in &verdict.diagnostics {
            *if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings } += 1;
            self.denied += u64::from(diagnostic.severity != diagnostic.code.severity());
        }
    }

    pub fn in_words(&self, language: Language) -> String {
        let Summary { files, games, valid, invalid, rolls, denied, warnings, .. } = *self;
        let mut text = say!(language, "checked", games, rolls, files);
        let verdicts =
            [(games, say!(language, "valid-games", valid)), (invalid, say!(language, "invalid-games", invalid))];
        let counts = [
            (self.errors - denied, say!(language, "errors", count = self.errors - denied)),
            (denied, say!(language, "denied-warnings", denied)),
            (warnings, say!(language, "warnings", count = warnings)),
        ];
        for (sign, parts) in [(": ", &verdicts[..]), ("; ", &counts[..])] {
            let parts: Vec<_> = parts.iter().filter(|(count, _)| *count > 0).map(|(_, part)| part.as_str()).collect();
            if !parts.is_empty() {
                text += &format!("{sign}{}", parts.join(", "));
            }
        }
        text = if denied > 0 && denied == self.errors { say!(language, "run-fails", text) } else { text + "." };
        if !self.checked.is_empty() {
            let claims =
                language.all_of(self.checked.names().map(|name| language.message(&format!("claim-{name}"), &[])));
            text = format!("{text}\n{}", say!(language, "logs-cover", claims));
        }
        text
    }
}
