//! A diagnostic as JSON, in a report and in a game alike.

use serde::Serialize;

use super::object::{JsonObject, JsonPosition};
use crate::diagnostic::{Cause, FileDiagnostic, Label, LabelledPawns};

#[derive(Serialize)]
pub(crate) struct JsonDiagnostic<'a> {
    file: &'a str,
    game: u64,
    #[serde(flatten)]
    range: JsonRange,
    severity: &'static str,
    code: &'static str,
    message: &'a str,
    notes: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    related: Option<JsonRelated<'a>>,
    position: Option<JsonPosition<'a>>,
    legal: Option<&'a [String]>,
    fix: Option<JsonFix<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<JsonCause<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reproduction: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonCause<'a> {
    #[serde(flatten)]
    range: JsonRange,
    text: &'a str,
    message: &'a str,
    /// The less likely texts that fit the same place.
    alternatives: Vec<&'a str>,
}

impl<'a> From<&'a Cause> for JsonCause<'a> {
    fn from(cause: &'a Cause) -> JsonCause<'a> {
        let mut texts = cause.edits.iter().map(|edit| edit.text.as_str());
        let text = texts.next().unwrap_or_default();
        JsonCause { range: (&cause.at).into(), text, message: &cause.at.remark, alternatives: texts.collect() }
    }
}

#[derive(Serialize)]
struct JsonRange {
    line: u64,
    column: u64,
    end_line: u64,
    end_column: u64,
}

#[derive(Serialize)]
struct JsonRelated<'a> {
    #[serde(flatten)]
    range: JsonRange,
    message: &'a str,
}

#[derive(Serialize)]
struct JsonFix<'a> {
    message: &'a str,
    /// Whether `check --fix` would make it.
    certain: bool,
    edits: [JsonEdit<'a>; 1],
}

#[derive(Serialize)]
struct JsonEdit<'a> {
    #[serde(flatten)]
    range: JsonRange,
    text: &'a str,
}

fn json_position(players: &[LabelledPawns]) -> JsonPosition<'_> {
    JsonObject(players.iter().map(|own| (&*own.label, own.fields.iter().map(|field| field.name()).collect())).collect())
}

impl From<&Label> for JsonRange {
    fn from(label: &Label) -> JsonRange {
        let Label { start, end, .. } = *label;
        JsonRange { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
    }
}

impl<'a> From<FileDiagnostic<'a>> for JsonDiagnostic<'a> {
    fn from(entry: FileDiagnostic<'a>) -> JsonDiagnostic<'a> {
        let diagnostic = entry.diagnostic;
        JsonDiagnostic {
            file: entry.file,
            game: entry.game,
            range: JsonRange::from(&diagnostic.at),
            severity: diagnostic.severity.name(),
            code: diagnostic.code.name(),
            message: &diagnostic.message,
            notes: diagnostic.notes_with(&[]).collect(),
            related: diagnostic.related.as_ref().map(|at| JsonRelated { range: at.into(), message: &at.remark }),
            position: diagnostic.position.as_deref().map(json_position),
            legal: diagnostic.legal.as_deref(),
            fix: diagnostic.fix.as_ref().map(|fix| JsonFix {
                message: &fix.at.remark,
                certain: fix.is_certain,
                edits: [JsonEdit { range: JsonRange::from(&fix.at), text: &fix.text }],
            }),
            causes: diagnostic.causes.iter().map(JsonCause::from).collect(),
            reproduction: diagnostic.reproduction(),
        }
    }
}
