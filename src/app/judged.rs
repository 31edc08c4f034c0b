//! A text that was typed or opened, with its verdicts.

use serde::Deserialize;

use crate::api::render::check_in;
use crate::detect::{self, Detection, Outcome, Sample};
use crate::engine::{Rules, RulesError, RulesText};
use crate::games::ReadingOptions;
use crate::language::{Language, say};
use crate::logs::{InputFormat, Profile};
use crate::referee::Verdict;
use crate::scoresheet::refusal::Refusal;
use crate::text;

/// All verdicts are kept, and a phone has little memory.
const MAX_GAMES: usize = 5_000;
const MAX_DIAGNOSTICS: usize = 50_000;

/// A callback that gets the name of a long step, and the share of it that is done if that is known.
pub(super) type Progress<'a> = &'a mut dyn FnMut(&str, Option<f32>);

#[derive(Deserialize, PartialEq)]
pub(super) struct Source {
    pub text: String,
    pub name: String,
    /// The rules of a log or a spreadsheet, if the user has chosen them.
    rules: String,
}

pub(super) struct JudgedText {
    pub source: Source,
    pub language: Language,
    pub is_record: bool,
    pub verdicts: Vec<Verdict>,
    /// Only for a log that is not valid without a profile.
    pub detection: Option<Detection>,
    /// The chosen rules, or the default ones, if the log is invalid under them and valid under those of `detection`.
    pub broken_rules: Option<Rules>,
}

impl JudgedText {
    pub fn new(source: Source, language: Language, progress: Progress<'_>) -> Result<JudgedText, Refusal> {
        let format = ReadingOptions::default().format(&source.text);
        let is_record = format == InputFormat::Ludo;
        let rules = if is_record { "" } else { &source.rules };
        let rules: RulesText = rules.parse().map_err(|error: RulesError| Refusal::new(error.in_words(language)))?;
        let mut judged =
            JudgedText { source, language, is_record, verdicts: Vec::new(), detection: None, broken_rules: None };
        judged.judge(&Profile { rules: rules.clone(), ..Profile::default() }, progress)?;
        let needs_profile = |verdict: &Verdict| verdict.is_log && !verdict.is_valid && !verdict.names_its_rules;
        if !is_record && judged.verdicts.iter().any(needs_profile) {
            progress("detect", None);
            let mut sample = Sample::new(None);
            sample.add(judged.source.name.clone(), &judged.source.text, true, &ReadingOptions::default());
            let detection = detect::detect(&sample, &Profile::default(), &rules);
            if !matches!(detection.outcome, Outcome::NotRead(_))
                && let Ok(profile) = detection.toml.parse()
            {
                judged.judge(&profile, progress)?;
                if judged.verdicts.iter().all(Verdict::is_valid) && profile.rules != rules {
                    let chosen = rules.apply_to(&Rules::default()).unwrap_or_default();
                    let with_chosen_rules = Profile { rules, ..profile };
                    let is_valid =
                        check_in(&judged.source.text, &with_chosen_rules, language).all(|verdict| verdict.is_valid);
                    judged.broken_rules = (!is_valid).then_some(chosen);
                }
            }
            judged.detection = Some(detection);
        }
        Ok(judged)
    }

    fn judge(&mut self, profile: &Profile, progress: Progress<'_>) -> Result<(), Refusal> {
        let (lines, mut diagnostics) = (text::count_line_ends(&self.source.text) + 1, 0);
        self.verdicts.clear();
        for verdict in check_in(&self.source.text, profile, self.language) {
            diagnostics += verdict.diagnostics.len();
            if self.verdicts.len() == MAX_GAMES || diagnostics > MAX_DIAGNOSTICS {
                let (games, diagnostics) = (MAX_GAMES, MAX_DIAGNOSTICS);
                return Err(Refusal::new(say!(self.language, "app-too-many-games", games, diagnostics)));
            }
            progress("check", verdict.line.map(|line| line as f32 / lines as f32));
            self.verdicts.push(verdict);
        }
        Ok(())
    }

    pub fn games(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.is_game)
    }
}
