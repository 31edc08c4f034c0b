//! A list as a table for people.

use super::row::{ListedGame, ListedPlayer};
use crate::archive::names::shown_name;
use crate::language::{Language, say};
use crate::text;
use crate::text_table::{TextColumn, table};

const MAX_TAGS_SHOWN: usize = 4;

pub(super) fn rows(games: &[ListedGame], has_titles: bool, language: Language) -> String {
    let cells = |cell: &dyn Fn(&ListedGame) -> String| games.iter().map(cell).collect::<Vec<_>>().into_iter();
    let place = |game: &ListedGame| format!("{}:{}", text::printable(&game.file), game.line.unwrap_or(1));
    let mut columns = vec![
        TextColumn::right(&say!(language, "column-game"), cells(&|game| game.number.to_string())),
        TextColumn::right(&say!(language, "column-rolls"), cells(&|game| game.rolls.to_string())),
        TextColumn::left(&say!(language, "column-status"), cells(&|game| status(game, language))),
        TextColumn::left(&say!(language, "column-players"), cells(&|game| players(game, language))),
        TextColumn::left(&say!(language, "column-where"), cells(&place)),
    ];
    if games.iter().any(|game| !game.tags.is_empty()) {
        columns.push(TextColumn::left(&say!(language, "column-tags"), cells(&tags)));
    }
    table(&columns).split_inclusive('\n').skip(usize::from(!has_titles)).collect()
}

fn status(game: &ListedGame, language: Language) -> String {
    match &game.duplicate_of {
        Some(original) => say!(language, "listed-copy", number = original.number),
        None if !game.valid => say!(language, "listed-invalid"),
        None if game.stopped => say!(language, "listed-stopped"),
        None => say!(language, "listed-status", status = game.status),
    }
}

/// `1. Ania, 2. Bartek, Celina`
fn players(game: &ListedGame, language: Language) -> String {
    let mut players: Vec<_> = game.players.iter().collect();
    players.sort_by_key(|player| player.place.unwrap_or(usize::MAX));
    let entry = |player: &ListedPlayer| {
        let name = shown_name(player.name.as_ref().unwrap_or(&player.seat), language);
        player.place.map_or_else(|| name.clone(), |place| format!("{place}. {name}"))
    };
    players.into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn tags(game: &ListedGame) -> String {
    let shown = game.tags.iter().take(MAX_TAGS_SHOWN);
    let shown = shown.map(|(name, value)| format!("{}={}", text::abridged(name), text::abridged(value)));
    let more = (game.tags.len() > MAX_TAGS_SHOWN).then(|| "…".to_owned());
    text::printable(&shown.chain(more).collect::<Vec<_>>().join(", ")).into_owned()
}
