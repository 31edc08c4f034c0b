//! `chinczyk rules`

use std::io::Write;

use anyhow::anyhow;

use crate::cli::console::Console;
use crate::cli::output::Output;

use crate::describe;
use crate::engine::{Preset, Rules, RulesError, Setting};
use crate::language::{Language, say};
use crate::seating::Seating;

const EXAMPLES: &str = "\
Examples:
  chinczyk rules
  chinczyk rules ludo
  chinczyk rules madn tries=stuck capture=must";

/// Show a preset or a rules text in plain words
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RulesArgs {
    /// A preset, settings, or both [default: the leaflet's rules, with the list of presets and settings]
    text: Vec<String>,
}

pub(crate) fn run(args: RulesArgs, console: &mut Console) -> anyhow::Result<()> {
    let language = console.language;
    let rules: Rules = args.text.join(" ").parse().map_err(|error: RulesError| anyhow!(error.in_words(language)))?;
    let changed = rules.house_rules();
    let mut out = Output::stdout().for_people();
    let title = preset_title(rules.preset, language);
    let title = if changed.is_empty() { title } else { say!(language, "rules-changed", title) };
    writeln!(out, "{rules}: {title}\n")?;
    for setting in Setting::ALL {
        let choice = setting.of(&rules);
        let mark = if changed.contains(&choice) { '*' } else { ' ' };
        writeln!(out, "{mark} {:<26} {}", choice.to_string(), describe::setting(*setting, &rules, language))?;
    }
    let (board, seating) = (rules.board(), Seating::new(rules.board()));
    writeln!(out)?;
    for seat in rules.seats() {
        let (who, start, last) = (seating.label_in(seat, language), board.start(seat), board.field(seat, board.lap()));
        writeln!(out, "  {}", say!(language, "rules-way", who, start, last))?;
    }
    if args.text.is_empty() {
        write_index(&mut out, language)?;
    }
    out.commit()
}

fn write_index(out: &mut Output, language: Language) -> anyhow::Result<()> {
    writeln!(out, "\n{}", say!(language, "rules-presets"))?;
    for preset in Preset::ALL {
        writeln!(out, "  {:<16} {}", preset.name(), preset_title(preset, language))?;
    }
    writeln!(out, "\n{}", say!(language, "rules-settings"))?;
    for setting in Setting::ALL {
        writeln!(out, "  {:<16} {}", setting.name(), describe::domain(&setting.domain(), language))?;
    }
    Ok(())
}

fn preset_title(preset: Preset, language: Language) -> String {
    language.message(&format!("preset-{}", preset.name()), &[])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_preset_and_every_value_has_its_own_sentence_in_each_language() {
        let mut sentences = HashSet::new();
        for language in [Language::English, Language::Polish] {
            assert!(Preset::ALL.into_iter().all(|preset| sentences.insert(preset_title(preset, language))));
            for choice in Setting::ALL.iter().flat_map(|setting| setting.choices()) {
                let rules = Rules::default().with([choice]);
                assert!(
                    rules.iter().all(|rules| sentences.insert(describe::setting(choice.setting(), rules, language))),
                    "{choice}"
                );
            }
        }
        assert!(sentences.len() > 200);
    }
}
