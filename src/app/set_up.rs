//! The rules and the players of a new game.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::engine::{Domain, Preset, Rules, RulesError, Seat, Setting, SettingChoice};
use crate::language::Language;
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::Sheet;
use crate::seating::Seating;
use crate::{describe, notation, view};

#[derive(Deserialize)]
pub(super) struct NewGame {
    rules: String,
    date: String,
    /// Clockwise. Those beyond the board's are ignored.
    seats: Vec<NewSeat>,
}

#[derive(Deserialize)]
struct NewSeat {
    /// The index of a default colour.
    colour: usize,
    plays: bool,
    name: String,
}

impl NewGame {
    /// The tags of the game.
    pub fn text(&self, language: Language) -> Result<String, Refusal> {
        let rules = parse(&self.rules, language)?;
        let mut seating = Seating::new(rules.board());
        seating.relabel(self.seats.iter().filter_map(|seat| Seat::new(seat.colour)).map(Seat::default_label));
        for (seat, new) in rules.seats().zip(&self.seats).filter(|(_, new)| new.plays) {
            seating.seat_player(seat, new.name.trim());
        }
        Ok(Sheet::begin(&notation::tag_text("Date", &self.date), &rules, &seating, "\n", language)?.text)
    }
}

fn parse(rules: &str, language: Language) -> Result<Rules, Refusal> {
    rules.parse().map_err(|error: RulesError| Refusal::new(error.in_words(language)))
}

/// The presets and colours to choose from, and what some rules are made of.
pub(super) fn rules_json(rules: &str, language: Language) -> Result<Value, Refusal> {
    let rules = parse(rules, language)?;
    let largest_board = changed(&Rules::default(), most_seats()).unwrap_or_default().board();
    let colours = Seating::new(largest_board).in_language(language);
    Ok(json!({
        "presets": Preset::ALL.map(Preset::name),
        "colours": colours.seats().iter().map(|seat| view::seat_json(&colours, seat)).collect::<Vec<_>>(),
        "seats": rules.seats,
        "preset": rules.preset.name(),
        "houseRules": house_rules(&rules, language),
    }))
}

fn most_seats() -> SettingChoice {
    Setting::Seats.choices().last().expect("a board has seats")
}

/// A sentence on each setting that differs from the preset.
pub(super) fn house_rules(rules: &Rules, language: Language) -> Vec<String> {
    rules.house_rules().into_iter().map(|change| describe::setting(change.setting(), rules, language)).collect()
}

/// Each setting with its values in words. Each value comes with the resulting rules, or why it is refused.
pub(super) fn settings_json(rules: &str, language: Language) -> Result<Value, Refusal> {
    let rules = parse(rules, language)?;
    let setting_json = |&setting: &Setting| {
        let current = setting.of(&rules);
        let value_json = |choice: SettingChoice| match changed(&rules, choice) {
            Ok(new) => {
                let words = describe::setting(setting, &new, language);
                Some(json!({"words": words, "rules": new.to_string(), "isChosen": choice == current}))
            }
            Err(_) if choice.is_list() || matches!(setting.domain(), Domain::Numbers(_)) => None,
            Err(error) => {
                let words = describe::setting(setting, &rules.with_unchecked(choice), language);
                Some(json!({"words": words, "obstacle": error.in_words(language)}))
            }
        };
        let unlisted = setting.choices().all(|choice| choice != current).then_some(current);
        let values: Vec<_> = setting.choices().chain(unlisted).filter_map(value_json).collect();
        json!({"name": setting.name(), "values": values})
    };
    Ok(Setting::ALL.iter().map(setting_json).collect())
}

/// With more or fewer seats, the track keeps its distance from start to start.
fn changed(rules: &Rules, choice: SettingChoice) -> Result<Rules, RulesError> {
    let seats = rules.with_unchecked(choice).seats;
    let track = Setting::Track.choice(&(u32::from(rules.board().arm()) * u32::from(seats)).to_string());
    rules.with(track.into_iter().chain([choice]))
}
