//! The tables of the players.

use std::cmp::Reverse;

use super::percent;
use crate::archive::shown_name;
use crate::language::{Language, say};
use crate::stats::mean::Mean;
use crate::stats::player::PlayerFigures;
use crate::stats::rating::PlayerRow;
use crate::stats::tally::Tally;
use crate::text_table::{TextColumn, table};

const MAX_PLAYERS_SHOWN: usize = 30;
const MAX_HEAD_TO_HEAD: usize = 12;

/// The standings with their notes, the other figures, and the scores head to head.
pub(super) fn blocks(tally: &Tally, language: Language) -> Vec<String> {
    let (ranks, rows): (Vec<_>, Vec<_>) = tally.standings().into_iter().take(MAX_PLAYERS_SHOWN).unzip();
    let tables = PlayerTables { tally, rows: &rows, language };
    let mut notes = Vec::new();
    if tally.players.len() > rows.len() {
        notes.push(say!(language, "more-players", count = tally.players.len() - rows.len()));
    }
    if tables.is_analysed() {
        notes.push(say!(language, "luck-and-loss"));
    }
    for group in tally.similar_names().into_iter().take(MAX_PLAYERS_SHOWN) {
        let names = language.all_of(group.into_iter().map(|name| shown_name(name, language)));
        notes.push(say!(language, "similar-names", names));
    }
    [tables.standings(&ranks) + &notes.join("\n"), tables.play()].into_iter().chain(tables.head_to_head()).collect()
}

/// Some players, in the order of the standings.
struct PlayerTables<'a> {
    tally: &'a Tally,
    rows: &'a [PlayerRow],
    language: Language,
}

impl PlayerTables<'_> {
    fn players(&self) -> impl Iterator<Item = &PlayerFigures> {
        self.rows.iter().map(|&row| &self.tally.players[row])
    }

    fn names(&self) -> TextColumn {
        let names = self.players().map(|player| shown_name(&player.name, self.language));
        TextColumn::left(&say!(self.language, "column-player"), names)
    }

    /// A dash stands for a figure that there is no game for.
    fn figure(&self, title: String, value: impl Fn(&PlayerFigures) -> Option<String>) -> TextColumn {
        let cell = |player| value(player).map_or("-".to_owned(), |figure| self.language.decimal(figure));
        TextColumn::right(&title, self.players().map(cell))
    }

    fn count(&self, title: String, value: impl Fn(&PlayerFigures) -> u64) -> TextColumn {
        self.figure(title, |player| Some(value(player).to_string()))
    }

    fn is_analysed(&self) -> bool {
        self.players().any(|player| player.luck_per_game.count > 0)
    }

    fn standings(&self, ranks: &[usize]) -> String {
        let language = self.language;
        let rating =
            |player: &PlayerFigures| Some(format!("{:.1} ± {:.1}", player.rating.rating, player.rating.uncertainty));
        let luck = |player: &PlayerFigures| Some(format!("{:+.1}", 100.0 * player.luck_per_game.get()?));
        let loss = |player: &PlayerFigures| Some(format!("{:.2}", 100.0 * player.loss_per_decision.get()?));
        let mut columns = vec![
            TextColumn::right("#", ranks.iter().map(usize::to_string)),
            self.names(),
            self.count(say!(language, "column-games"), |player| player.games),
            self.count(say!(language, "column-wins"), PlayerFigures::wins),
            self.figure(say!(language, "column-win-rate"), |player| Some(percent(player.win_rate()?, language))),
            self.figure(say!(language, "column-by-chance"), |player| Some(percent(player.chance_rate()?, language))),
            self.figure(say!(language, "column-mean-place"), |player| Some(format!("{:.2}", player.mean_place.get()?))),
            self.figure(say!(language, "column-rating"), rating),
        ];
        if self.is_analysed() {
            columns.push(self.figure(say!(language, "column-luck"), luck));
            columns.push(self.figure(say!(language, "column-loss"), loss));
        }
        table(&columns)
    }

    fn play(&self) -> String {
        let language = self.language;
        let if_any = |title: String, value: fn(&PlayerFigures) -> u64| {
            self.players().any(|player| value(player) > 0).then(|| self.count(title, value))
        };
        let place =
            |index: usize| self.count(say!(language, "ordinal", place = index + 1), |player| player.places[index]);
        let sixes =
            |player: &PlayerFigures| Some(percent(Mean::new(player.sixes as f64, player.rolls).get()?, language));
        let turns = |player: &PlayerFigures| Some(format!("{:.0}", player.mean_turns.get()?));
        let mut columns = vec![self.names()];
        columns.extend((0..self.tally.last_place()).map(place));
        columns.push(self.count(say!(language, "column-took"), |player| player.captures_made));
        columns.push(self.count(say!(language, "column-lost"), |player| player.captures_suffered));
        columns.extend(if_any(say!(language, "column-sent-back"), |player| player.sent_back));
        columns.extend(if_any(say!(language, "column-stood"), |player| player.stood));
        columns.extend(if_any(say!(language, "column-left"), |player| player.left));
        columns.push(self.figure(say!(language, "column-sixes"), sixes));
        columns.push(self.figure(say!(language, "column-turns"), turns));
        table(&columns)
    }

    /// The scores between those who have most games, if there are any.
    fn head_to_head(&self) -> Option<String> {
        let (players, scores) = (&self.tally.players, &self.tally.head_to_head);
        let mut busiest: Vec<_> = self.rows.iter().copied().filter(|&row| scores.of(row).next().is_some()).collect();
        busiest.sort_by_key(|&row| Reverse(players[row].games));
        busiest.truncate(MAX_HEAD_TO_HEAD);
        let rows: Vec<_> = self.rows.iter().copied().filter(|row| busiest.contains(row)).collect();
        let mut columns = vec![PlayerTables { rows: &rows, ..*self }.names()];
        for &opponent in &rows {
            let score = |&row: &PlayerRow| {
                scores.pairs.get(&(row, opponent)).map(|own| format!("{}-{}", own.ahead, own.behind))
            };
            let title = shown_name(&players[opponent].name, self.language);
            columns.push(TextColumn::right(&title, rows.iter().map(|row| score(row).unwrap_or_default())));
        }
        (!rows.is_empty()).then(|| format!("{}\n{}", say!(self.language, "head-to-head"), table(&columns)))
    }
}
