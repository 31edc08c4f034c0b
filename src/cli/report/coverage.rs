//! Which rules a run puts to the test, in words and as JSON.

use serde::{Serialize, Serializer};

use crate::engine::Setting;
use crate::language::{Language, say};
use crate::referee::{Coverage, Covered};
use crate::view;

const COLUMNS: usize = 100;

/// The settings that no roll has tested, and then the others with their numbers of rolls.
pub(crate) fn lines(coverage: &Coverage, language: Language) -> Vec<String> {
    let all = Setting::ALL.iter().flat_map(|&setting| coverage.of(setting));
    let (untested, mut tested): (Vec<&Covered>, Vec<&Covered>) = all.partition(|covered| covered.rolls == 0);
    let mut lines = Vec::new();
    if !untested.is_empty() {
        lines.push(say!(language, "never-tested"));
        let choices = untested.iter().map(|covered| covered.choice.to_string()).collect::<Vec<_>>().join(" ");
        lines.extend(view::wrapped(&choices, COLUMNS - 2).map(|line| format!("  {line}")));
    }
    tested.sort_by_key(|covered| covered.rolls);
    let width = tested.last().map_or(0, |most| most.rolls.to_string().len());
    lines.extend((!tested.is_empty()).then(|| say!(language, "tested-rolls")));
    for Covered { choice, rolls, same_under } in tested {
        let (choice, others) = (choice.to_string(), same_under.iter().map(|other| format!("`{}`", other.value())));
        let text = match same_under[..] {
            [] => choice,
            _ => say!(language, "same-under", choice, others = language.any_of(others)),
        };
        lines.push(format!("  {rolls:width$}  {text}"));
    }
    lines
}

/// The rolls for each setting, whatever values it has had.
pub(super) struct JsonCoverage<'a>(pub &'a Coverage);

impl Serialize for JsonCoverage<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rolls = |setting| self.0.of(setting).map(|covered| covered.rolls).sum::<u64>();
        serializer.collect_map(Setting::ALL.iter().map(|&setting| (setting.name(), rolls(setting))))
    }
}
