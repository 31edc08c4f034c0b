//! The record notation: the only place that reads or spells a roll. It knows no rule of play.

mod notes;
mod parse;
mod reader;
mod seat_list;
mod set_up;
mod split;
mod vocabulary;
mod write;

pub(crate) use notes::{Habit, Reworded, reword};
pub(crate) use parse::first_turn::{is_certain_turn, is_only_rolls};
pub(crate) use parse::for_each_item;
pub(crate) use parse::glued::{as_two_rolls, glued_rolls};
pub(crate) use parse::item::Item;
pub(crate) use parse::mark::MarkWord;
pub(crate) use parse::parse_game;
pub(crate) use parse::roll::field_in_polish;
pub(crate) use parse::section::{begins_with_a_keyword, is_only_title_and_comments};
pub(crate) use parse::tag::unescape;
pub(crate) use reader::{NotationReader, read_record, read_transcript};
pub(crate) use seat_list::{colour_and_name, listed_players, seat_tags_for};
pub(crate) use set_up::{placement_claim, rules_claim, seats_claim};
pub(crate) use split::NotationSplitter;
pub(crate) use vocabulary::Vocabulary;
pub(crate) use write::{
    as_claimed, escape, is_usable_label, listed_position, long_move, long_style, position_text, push_as_claimed,
    short_style, spelling_of, tag_text, throw_text,
};

/// The items of the game at the front of `text`, comments and titles too.
pub(crate) fn items(text: &str) -> Vec<(crate::span::Span, Item)> {
    let mut items = Vec::new();
    for_each_item(text, |span, item| items.push((span, item)));
    items
}

/// Whether a line has no player, turn number or keyword at its front.
pub(crate) fn begins_with_a_roll(line: &str) -> bool {
    parse::roll::entry_start(line.as_bytes()).is_ok()
}
