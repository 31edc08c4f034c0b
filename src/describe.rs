//! Rules in words.

use crate::engine::{Field, Rules, Seat, Seating, Setting};
use crate::language::Language;

/// One sentence on the value that a setting has in `rules`.
pub(crate) fn setting(setting: Setting, rules: &Rules, language: Language) -> String {
    let (board, value) = (rules.board(), setting.of(rules).value().to_string());
    let count: u8 = value.parse().unwrap_or_default();
    let order: Vec<_> =
        rules.order.arrange(board.seats()).map(|seat| Seating::new(board).label_in(seat, language)).collect();
    let safe = language.any_of((1..=rules.track).filter(|&number| rules.protects(Seat::RED, Field::Track(number))));
    language.message(
        &format!("rule-{}", setting.name()),
        &[("value", &value), ("count", &count), ("arm", &board.arm()), ("seats", &order.join(", ")), ("fields", &safe)],
    )
}
