//! What the user gives `detect`. None of it is questioned.

use super::sample::Sample;
use crate::engine::{Rules, RulesText, SettingChoice};
use crate::logs::Profile;

pub(super) struct Given<'g> {
    pub sample: &'g Sample,
    pub profile: Profile,
    /// What `--rules` says.
    pub rules_override: &'g RulesText,
    /// That, after the profile's rules.
    pub rules: RulesText,
}

impl<'g> Given<'g> {
    pub fn new(sample: &'g Sample, profile: &Profile, rules_override: &'g RulesText) -> Given<'g> {
        let files = if profile.files.is_empty() { sample.file_patterns() } else { profile.files.clone() };
        let rules = profile.rules.clone().followed_by(rules_override);
        Given { sample, profile: Profile { files, ..profile.clone() }, rules_override, rules }
    }

    /// The user's words, with the preset and the further settings of the rules that were `found`.
    pub fn rules_text(&self, found: Option<&Rules>) -> String {
        let mut words = vec![self.rules_override.to_string()];
        if let Some(written) = self.profile.written.get("rules").and_then(toml::Value::as_str)
            && self.rules_override.preset().is_none()
        {
            words.insert(0, written.to_owned());
        }
        if let (Some(found), None) = (found, self.rules.preset()) {
            let preset = found.preset.rules();
            let changes = found.changes_from(&self.rules.apply_to(&preset).unwrap_or(preset));
            words.insert(0, found.preset.name().to_owned());
            words.extend(changes.iter().map(SettingChoice::to_string));
        }
        words.retain(|word| !word.is_empty());
        words.join(" ")
    }
}
