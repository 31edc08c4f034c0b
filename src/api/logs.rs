//! Logs that are held in memory, and games as data.

use super::check::{verdicts, without_bom};
use crate::detect::{Detection, Outcome, Sample};
use crate::engine::RulesText;
use crate::export;
use crate::games::ReadingOptions;
use crate::language::Language;
use crate::logs::Profile;
use crate::referee::{Detail, JudgedGame, Verdict};

/// Like [`check`](crate::check()), for a text in any format: CSV, JSON, console output or a record.
///
/// ```
/// let profile = "rules = 'madn'".parse()?;
/// let log = r#"{"player": "Red", "roll": 3, "from": 1, "to": 4}"#;
/// assert!(chinczyk::check_log(log, &profile).all(|verdict| verdict.is_valid()));
/// # Ok::<(), chinczyk::ProfileError>(())
/// ```
pub fn check_log<'a>(text: &'a str, profile: &Profile) -> impl Iterator<Item = Verdict> + use<'a> {
    check_in(text, profile, Language::English)
}

/// Like [`check_log`](crate::check_log), with the diagnostics in `language`.
pub fn check_in<'a>(text: &'a str, profile: &Profile, language: Language) -> impl Iterator<Item = Verdict> + use<'a> {
    let mut reading = ReadingOptions::new(profile.clone(), RulesText::default(), Detail::Replay);
    reading.referee.language = language;
    check_reading(text, &reading)
}

pub(crate) fn check_reading<'a>(text: &'a str, reading: &ReadingOptions) -> impl Iterator<Item = Verdict> + use<'a> {
    let (games, reason) = reading.games(without_bom(text), true);
    verdicts(games, reason)
}

/// Works out how a log is to be read, from its first few megabytes.
///
/// ```
/// let detection = chinczyk::detect("player,roll,from,to\nRed,3,1,4\nBlue,2,11,13\n");
/// assert!(detection.fits() && detection.toml().contains("rules = \"madn\""));
/// ```
pub fn detect(text: &str) -> Detection {
    let mut sample = Sample::new(None);
    sample.add("log".to_owned(), without_bom(text), true, &ReadingOptions::default());
    crate::detect::detect(&sample, &Profile::default(), &RulesText::default())
}

impl Detection {
    /// Whether the reading is sure, and the profile explains every roll.
    pub fn fits(&self) -> bool {
        self.outcome == Outcome::Fits
    }

    /// The best [`Profile`] as TOML. Its comments say how well it fits.
    pub fn toml(&self) -> &str {
        &self.toml
    }
}

impl Verdict {
    /// The game as one line of `convert --to jsonl`, without the line end. Text that is no game has none.
    pub fn to_json(&self) -> Option<String> {
        let mut json = Vec::new();
        export::write_json(&mut json, self.judged(), self.replay.as_deref()?, false).ok()?;
        String::from_utf8(json).ok()
    }

    /// A valid game as `convert --to csv` prints it, with the header.
    pub fn to_csv(&self) -> Option<String> {
        let replay = if self.is_valid { self.replay.as_deref() } else { None };
        let mut csv = export::csv_header().into_bytes();
        export::write_csv(&mut csv, self.judged(), replay?).ok()?;
        String::from_utf8(csv).ok()
    }

    pub(super) fn judged(&self) -> JudgedGame<'_> {
        JudgedGame { file: "", number: self.number, text: "", verdict: self }
    }
}
