//! The report as one JSON document.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::Report;
use super::causes::JsonCause;
use super::coverage::JsonCoverage;
use super::json_elements::JsonElements;
use super::summary::{Conclusion, Summary};
use crate::diagnostic::FileDiagnostic;
use crate::export::{JSON_VERSION, JsonDiagnostic};

#[derive(Default)]
pub(crate) struct JsonReport {
    diagnostics: JsonElements,
}

#[derive(Serialize)]
struct JsonSummary<'a> {
    #[serde(flatten)]
    counts: Summary,
    by_code: BTreeMap<&'static str, u64>,
    by_cause: Vec<JsonCause<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<JsonCoverage<'a>>,
}

impl Report for JsonReport {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{{\"version\":{JSON_VERSION},\"diagnostics\":[")
    }

    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        self.diagnostics.write(out, &JsonDiagnostic::from(entry))
    }

    fn finish(&mut self, out: &mut dyn Write, conclusion: &Conclusion) -> io::Result<()> {
        let (groups, mut by_code) = (conclusion.causes.groups(), BTreeMap::new());
        for group in &groups {
            *by_code.entry(group.first().diagnostic.code.name()).or_default() += group.count;
        }
        let summary = &JsonSummary {
            counts: conclusion.summary,
            by_code,
            by_cause: groups.into_iter().map(|group| JsonCause::new(&conclusion.causes, group)).collect(),
            coverage: conclusion.coverage.as_ref().map(JsonCoverage),
        };
        writeln!(out, "{},\"summary\":{}}}", self.diagnostics.end(), serde_json::to_string(summary)?)
    }
}
