//! What the app asks about a judged text: its diagnostics and repairs, its games, and its downloads.

use serde::Deserialize;
use serde_json::{Value, json};

use super::judged::{JudgedText, Progress};
use super::set_up::house_rules;
use crate::analysis::{self, Evaluators, GameAnalysis};
use crate::api::Stats;
use crate::detect::Outcome;
use crate::diagnostic::{Diagnostic, Fix};
use crate::language::say;
use crate::notation::NotationReader;
use crate::record::{GameReader, Record};
use crate::referee::{Replay, SetUpStage, Verdict};
use crate::rewrite::{self, EditChoice};
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::Sheet;
use crate::view::{self, Timeline};

/// At most this many errors are listed, and as many warnings.
const MAX_LISTED: usize = 200;
const MAX_REPAIRS: usize = 12;
/// A longer game has no board and no page.
const MAX_ROLLS_SHOWN: usize = 20_000;
/// An analysis reports its progress this often.
const ANALYSIS_PARTS: usize = 20;

/// A diagnostic is known by the index of its verdict, and its index there.
type DiagnosticId = (usize, usize);

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Question {
    Check,
    Diagnostic {
        id: DiagnosticId,
    },
    /// The whole text after one of a diagnostic's repairs.
    Repair {
        id: DiagnosticId,
        repair: usize,
    },
    Page {
        game: u64,
        analyse: bool,
    },
    Record,
    Json,
}

impl Question {
    pub fn answer(
        self,
        judged: &JudgedText,
        evaluators: &mut Evaluators,
        progress: Progress<'_>,
    ) -> Result<Value, Refusal> {
        let answer = match self {
            Question::Check => Some(judged.report()),
            Question::Diagnostic { id } => judged.details(id),
            Question::Repair { id, repair } => judged.repaired(id, repair).map(Value::from),
            Question::Page { game, analyse } => {
                Some(judged.page(game, analyse.then_some(evaluators), progress)?.into())
            }
            Question::Record => Some(judged.record()?.into()),
            Question::Json => {
                let games: Vec<_> = judged.games().filter_map(Verdict::to_json).collect();
                (!games.is_empty()).then(|| format!("[\n{}\n]\n", games.join(",\n")).into())
            }
        };
        answer.ok_or_else(|| Refusal::new(say!(judged.language, "app-no-game")))
    }
}

impl JudgedText {
    fn report(&self) -> Value {
        let (mut listed, mut errors, mut warnings, mut stats) = (Vec::new(), 0, 0, Stats::default());
        for (verdict_index, verdict) in self.verdicts.iter().enumerate() {
            stats.add(verdict);
            for (index, found) in verdict.diagnostics.iter().enumerate() {
                let count = if found.is_error() { &mut errors } else { &mut warnings };
                *count += 1;
                listed.extend((*count <= MAX_LISTED).then(|| diagnostic_json((verdict_index, index), found)));
            }
        }
        let games: Vec<_> = self.games().filter_map(|verdict| self.game_json(verdict)).collect();
        let rules = self.games().find_map(|verdict| Some(verdict.replay.as_ref()?.rules()));
        json!({
            "isRecord": self.is_record,
            "isValid": self.verdicts.iter().all(Verdict::is_valid),
            "errors": errors,
            "warnings": warnings,
            "diagnostics": listed,
            "stats": (games.len() > 1).then(|| stats.to_json()),
            "games": games,
            "preset": rules.map(|rules| rules.preset.name()),
            "houseRules": rules.map(|rules| house_rules(rules, self.language)).unwrap_or_default(),
            "detection": self.detection.as_ref().map(|detection| json!({
                "isRead": !matches!(detection.outcome, Outcome::NotRead(_)),
                "profile": detection.toml,
                "brokenPreset": self.broken_rules.as_ref().map(|rules| rules.preset.name()),
            })),
        })
    }

    fn game_json(&self, verdict: &Verdict) -> Option<Value> {
        let game = verdict.replay.as_deref()?;
        let seating = game.seating.in_language(self.language);
        let name = |seat| view::seat_json(&seating, seat)["name"].take();
        Some(json!({
            "number": verdict.number,
            "players": seating.players.iter().map(name).collect::<Vec<_>>(),
            "winner": game.ranking().first().copied().map(name),
            "rolls": verdict.rolls_written,
            "isValid": verdict.is_valid,
            "hasResult": game.has_result,
        }))
    }

    fn timeline<'a>(&'a self, verdict: &'a Verdict) -> Result<Timeline<'a>, Refusal> {
        let game = verdict.replay.as_deref().ok_or_else(|| Refusal::new(say!(self.language, "app-no-game")))?;
        if game.rolls.len() + game.guessed_rolls.len() + game.events.len() > MAX_ROLLS_SHOWN {
            return Err(Refusal::new(say!(self.language, "app-too-many-rolls", rolls = MAX_ROLLS_SHOWN)));
        }
        Ok(Timeline::new(&self.source.name, verdict.number, game, &verdict.diagnostics, self.language))
    }

    fn repairs(&self, diagnostic: &Diagnostic) -> Vec<EditChoice> {
        if self.is_record { rewrite::edit_choices(diagnostic) } else { Vec::new() }
    }

    fn details(&self, id: DiagnosticId) -> Option<Value> {
        let verdict = self.verdicts.get(id.0)?;
        let diagnostic = verdict.diagnostics.get(id.1)?;
        let repairs = self.repairs(diagnostic);
        // The list of repairs replaces the causes and the edit.
        let bare = Diagnostic { causes_in_words: Vec::new(), fix: None, ..diagnostic.clone() };
        let label = |EditChoice { edit: Fix { at, text, .. }, .. }: &EditChoice| {
            // This edit's remark names a command-line option and lacks the new text, so the app has its own.
            if at.remark == say!(self.language, "edit-notation") {
                return json!({"words": say!(self.language, "app-rewrite"), "line": at.start.line, "excerpt": text});
            }
            json!({"words": at.remark, "line": at.start.line, "excerpt": at.excerpt.text.trim()})
        };
        Some(json!({
            "board": self.timeline(verdict).ok().and_then(|timeline| timeline.board_at(diagnostic)),
            "notes": if repairs.is_empty() { diagnostic } else { &bare }.notes().collect::<Vec<_>>(),
            "repairs": repairs.iter().take(MAX_REPAIRS).map(label).collect::<Vec<_>>(),
        }))
    }

    fn repaired(&self, id: DiagnosticId, repair: usize) -> Option<String> {
        let repairs = self.repairs(self.verdicts.get(id.0)?.diagnostics.get(id.1)?);
        let (text, mut game) = (self.source.text.strip_prefix('\u{FEFF}').unwrap_or(&self.source.text), 0..0);
        for _ in 0..=id.0 {
            game = game.end..game.end + NotationReader.read_game(&text[game.end..], &mut Record::default());
        }
        let new = rewrite::with_edit(&text[game.clone()], &repairs.get(repair)?.edit);
        Some([&text[..game.start], &new, &text[game.end..]].concat())
    }

    fn page(
        &self,
        number: u64,
        evaluators: Option<&mut Evaluators>,
        progress: Progress<'_>,
    ) -> Result<String, Refusal> {
        let verdict = self.games().find(|verdict| verdict.number == number);
        let verdict = verdict.ok_or_else(|| Refusal::new(say!(self.language, "app-no-game")))?;
        let mut timeline = self.timeline(verdict)?;
        let game = verdict.replay.as_deref().filter(|game| game.set_up == SetUpStage::Whole);
        let analysis = game.zip(evaluators).map(|(game, evaluators)| analyse(game, evaluators, progress));
        if let Some(analysis) = &analysis {
            timeline = timeline.with_analysis(analysis);
        }
        Ok(view::page_html(&timeline))
    }

    /// A record stays as it was written. Any other text is converted, which only a valid game can be.
    fn record(&self) -> Result<String, Refusal> {
        let text = &self.source.text;
        if self.is_record {
            return Ok(Sheet::read(text.clone(), "\n", self.language).map_or(text.clone(), |sheet| sheet.saved_text()));
        }
        let games: Option<Vec<_>> = self.games().map(Verdict::to_record).collect();
        let games = games.filter(|games| !games.is_empty());
        games.map(|games| games.join("\n")).ok_or_else(|| Refusal::new(say!(self.language, "app-cannot-convert")))
    }
}

fn diagnostic_json(id: DiagnosticId, found: &Diagnostic) -> Value {
    json!({
        "id": id,
        "code": found.code.name(),
        "isError": found.is_error(),
        "message": found.message,
        "start": [found.line(), found.column()],
        "end": [found.end_line(), found.end_column()],
    })
}

fn analyse(game: &Replay, evaluators: &mut Evaluators, progress: Progress<'_>) -> GameAnalysis {
    let lookahead = evaluators.for_game(game, &mut |done| progress("learn", Some(done)));
    let part = |first| {
        progress("analyse", Some(first as f32 / ANALYSIS_PARTS as f32));
        analysis::analyse_rolls(game, lookahead, first, ANALYSIS_PARTS).into_iter()
    };
    let mut parts: Vec<_> = (0..ANALYSIS_PARTS).map(part).collect();
    GameAnalysis::new(game, lookahead, (0..ANALYSIS_PARTS).cycle().map_while(|index| parts[index].next()).collect())
}
