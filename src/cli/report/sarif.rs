//! SARIF 2.1.0, for code scanning and for editors.

use std::io::{self, Write};
use std::path::Path;

use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::Report;
use super::ci;
use super::json_elements::JsonElements;
use super::summary::Conclusion;
use crate::diagnostic::{Code, FileDiagnostic, Label};
use crate::language::{Language, say};
use crate::reference::Explanation;
use crate::text;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// GitHub refuses a run with more results.
const MAX_RESULTS: u64 = 25_000;

#[derive(Default)]
pub(crate) struct SarifReport {
    language: Language,
    results: JsonElements,
    errors: u64,
    /// Written after the errors, until [`MAX_RESULTS`] is reached.
    warnings: Vec<Box<RawValue>>,
    /// SARIF reports a file that could not be read as a notification, not as a result.
    notifications: Vec<Value>,
}

impl SarifReport {
    pub fn new(language: Language) -> SarifReport {
        SarifReport { language, ..SarifReport::default() }
    }
}

impl Report for SarifReport {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let rules: Vec<Value> = Code::ALL.iter().map(|&code| rule(code, self.language)).collect();
        let tool = json!({"driver": {"name": "chinczyk", "version": env!("CARGO_PKG_VERSION"), "rules": rules}});
        write!(out, r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{{"tool":{tool},"#)?;
        write!(out, r#""columnKind":"unicodeCodePoints","newlineSequences":["\r\n","\n","\r"],"results":["#)
    }

    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        let diagnostic = entry.diagnostic;
        let ahead = self.errors + if diagnostic.is_error() { 0 } else { self.warnings.len() as u64 };
        if ahead >= MAX_RESULTS {
            return Ok(());
        }
        let artifact = artifact(entry.file);
        let physical = |label| json!({"artifactLocation": artifact, "region": region(label)});
        let mut result = json!({
            "ruleId": diagnostic.code.name(),
            "ruleIndex": Code::ALL.iter().position(|&code| code == diagnostic.code),
            "level": diagnostic.severity.name(),
            "message": message(&ci::full_message(diagnostic)),
            "locations": [{"physicalLocation": physical(&diagnostic.at)}],
            "properties": {"game": entry.game},
        });
        if let Some(related) = &diagnostic.related {
            result["relatedLocations"] =
                json!([{"physicalLocation": physical(related), "message": message(&related.remark)}]);
        }
        if let Some(fix) = &diagnostic.fix {
            let replacement = json!({"deletedRegion": region(&fix.at), "insertedContent": {"text": fix.text}});
            result["fixes"] = json!([{
                "description": message(&fix.at.remark),
                "artifactChanges": [{"artifactLocation": artifact, "replacements": [replacement]}],
            }]);
        }
        if !diagnostic.is_error() {
            self.warnings.push(to_raw_value(&result)?);
            return Ok(());
        }
        self.errors += 1;
        self.results.write(out, &result)
    }

    fn unreadable(&mut self, _out: &mut dyn Write, file: &str, cause: &str) -> io::Result<()> {
        self.notifications.push(json!({
            "level": "error",
            "message": message(&text::printable(cause)),
            "locations": [{"physicalLocation": {"artifactLocation": artifact(file)}}],
        }));
        Ok(())
    }

    fn finish(&mut self, out: &mut dyn Write, Conclusion { summary, .. }: &Conclusion) -> io::Result<()> {
        for warning in self.warnings.iter().take((MAX_RESULTS - self.errors) as usize) {
            self.results.write(out, warning)?;
        }
        if summary.files == 0 && self.notifications.is_empty() {
            self.notifications.push(json!({"level": "error", "message": message(ci::NO_FILE)}));
        }
        let is_successful = self.notifications.is_empty();
        if let count @ 1.. = (summary.errors + summary.warnings).saturating_sub(MAX_RESULTS) {
            let text = say!(self.language, "results-left-out", count);
            self.notifications.push(json!({"level": "warning", "message": message(&text)}));
        }
        let invocation =
            json!({"executionSuccessful": is_successful, "toolExecutionNotifications": self.notifications});
        writeln!(out, r#"{},"invocations":[{invocation}]}}]}}"#, self.results.end())
    }
}

fn rule(code: Code, language: Language) -> Value {
    let explanation = Explanation::of(code, language);
    json!({
        "id": code.name(),
        "shortDescription": {"text": doubled_braces(explanation.summary)},
        "fullDescription": {"text": doubled_braces(&explanation.rule.replace('\n', " "))},
        "help": {"text": doubled_braces(&explanation.plain()), "markdown": doubled_braces(&explanation.markdown())},
        "defaultConfiguration": {"level": code.severity().name()},
    })
}

/// A viewer would show `[text](address)` in a player's name as a link.
fn message(text: &str) -> Value {
    json!({"text": doubled_braces(text).replace("](", "] (")})
}

/// Single braces would mark a placeholder.
fn doubled_braces(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn region(label: &Label) -> Value {
    let Label { start, end, .. } = label;
    json!({"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column})
}

/// A relative reference, or a `file` URI for a file outside the repository.
fn artifact(file: &str) -> Value {
    let path = ci::repository_path(file);
    let encoded = path.bytes().map(|byte| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    let encoded: String = encoded.collect();
    match Path::new(&path).is_absolute() {
        true => json!({"uri": format!("file:///{}", encoded.trim_start_matches('/'))}),
        false => json!({"uri": encoded}),
    }
}
