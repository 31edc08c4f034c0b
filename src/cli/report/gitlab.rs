//! GitLab's Code Quality report, which a merge request shows beside the lines at fault.

use std::collections::HashMap;
use std::io::{self, Write};

use serde_json::json;

use super::Report;
use super::ci;
use super::json_elements::JsonElements;
use super::summary::Conclusion;
use crate::diagnostic::{Diagnostic, FileDiagnostic, Label};
use crate::text;

#[derive(Default)]
pub(crate) struct GitlabReport {
    findings: JsonElements,
    /// How often each fingerprint's key was met in the current file. GitLab merges findings that share one.
    seen: HashMap<u128, u32>,
}

impl Report for GitlabReport {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(b"[")
    }

    fn entry(&mut self, out: &mut dyn Write, entry: FileDiagnostic<'_>) -> io::Result<()> {
        let Diagnostic { code, entries_before, message, at: Label { start, end, excerpt, .. }, .. } = entry.diagnostic;
        let path = ci::repository_path(entry.file);
        // The key has no line or game number, so that a finding which only moved keeps its fingerprint.
        let key = format!("{code} {entries_before} {path} {}", excerpt.text);
        let repeats = self.seen.entry(hash(&key)).or_default();
        *repeats += 1;
        let finding = json!({
            "description": message,
            "check_name": code.name(),
            "fingerprint": format!("{:032x}", hash(&format!("{repeats} {key}"))),
            "severity": if entry.diagnostic.is_error() { "major" } else { "minor" },
            "location": {"path": path, "lines": {"begin": start.line, "end": end.line}},
        });
        self.findings.write(out, &finding)
    }

    fn end_file(&mut self, _out: &mut dyn Write, _file: &str, _games: u64) -> io::Result<()> {
        self.seen.clear();
        Ok(())
    }

    fn unreadable(&mut self, out: &mut dyn Write, file: &str, message: &str) -> io::Result<()> {
        self.seen.clear();
        let path = ci::repository_path(file);
        let finding = json!({
            "description": text::printable(message),
            "check_name": "unreadable",
            "fingerprint": format!("{:032x}", hash(&format!("unreadable {path}"))),
            "severity": "blocker",
            "location": {"path": path, "lines": {"begin": 1}},
        });
        self.findings.write(out, &finding)
    }

    fn finish(&mut self, out: &mut dyn Write, _: &Conclusion) -> io::Result<()> {
        writeln!(out, "{}", self.findings.end())
    }
}

/// The 128-bit FNV-1a hash. GitLab compares it between branches, and the standard hasher may change with Rust.
fn hash(key: &str) -> u128 {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    key.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
}
