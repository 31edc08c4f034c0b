//! The ways in which notes differ from the notation.

use crate::language::message_table;

message_table! {
    enum Habit(written) {
        /// A line that says who plays.
        Players = "habit-players",
        /// The players have names, and no colours.
        NoColours = "habit-no-colours",
        /// `Zasady: madn`
        Rules = "habit-rules",
        Bullet = "habit-bullet",
        /// `Tura 3`
        Counter = "habit-counter",
        /// The players head the columns of a table.
        Columns = "habit-columns",
        /// Turns that the grammar takes for a title, for no other reason in this list.
        Turns = "habit-turns",
        Sentence = "habit-sentence",
        NoMove = "habit-no-move",
        Entering = "habit-entering",
        Capture = "habit-capture",
        Arrow = "habit-arrow",
        Winner = "habit-winner",
        /// A player without a pawn on the track rolls only once.
        OneTry = "habit-one-try",
        /// Fields are counted from each player's own start.
        OwnFields = "habit-own-fields",
    }
}
