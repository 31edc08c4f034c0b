//! What each preset is, and what each value of each setting means at the table.

use crate::engine::*;
use crate::text::counted;

pub(super) fn preset_title(preset: Preset) -> &'static str {
    match preset {
        Preset::AniolIDiabel => "Chińczyk by the Polish leaflet \"Anioł i Diabeł\" (the default; also `chinczyk`)",
        Preset::Madn => "Mensch ärgere Dich nicht",
        Preset::OpenSpiel => "OpenSpiel's game `maedn`",
        Preset::Ludo => "English Ludo",
        Preset::LudoStars => "Ludo as phone apps play it",
    }
}

/// One sentence on the value that a setting has in `rules`.
pub(super) fn meaning(setting: Setting, rules: &Rules) -> String {
    match setting {
        Setting::Seats => format!("The board has {} seats.", rules.seats),
        Setting::Track => format!("The track has {} fields, {} from start to start.", rules.track, rules.board().arm()),
        Setting::Home => format!("Each home has {}.", counted(rules.home, "field")),
        Setting::Pawns => format!("Each player has {}.", counted(rules.pawns, "pawn")),
        _ => sentence(setting, rules).to_owned(),
    }
}

fn sentence(setting: Setting, rules: &Rules) -> &'static str {
    let either = |holds: bool, yes: &'static str, no: &'static str| -> &'static str { if holds { yes } else { no } };
    match setting {
        Setting::Seats | Setting::Track | Setting::Home | Setting::Pawns => "",
        Setting::Lap => match rules.lap {
            Lap::Full => "A pawn visits every track field before it turns home.",
            Lap::Short => "A pawn turns home one field before the lap is full.",
        },
        Setting::Goal => match rules.goal {
            Goal::Fill => "Each pawn needs a home field of its own.",
            Goal::Last => "All pawns gather on the last home field.",
        },
        Setting::Begin => match rules.begin {
            Begin::Yard => "All pawns begin in the yard.",
            Begin::OneOut => "One pawn begins on the start, the others in the yard.",
        },
        Setting::Tries => match rules.tries {
            Tries::Once => "Nobody has three tries to enter a pawn.",
            Tries::TrackEmpty => "A player with no pawn on the track has three tries to enter one.",
            Tries::Stuck => "A player with no pawn that any roll could move has three tries to enter one.",
            Tries::AllInYard => "A player with every pawn in the yard has three tries to enter one.",
            Tries::FirstEntry => "A player who has never had a pawn out has three tries to enter one.",
        },
        Setting::EnterOn => match rules.enter_on {
            EnterOn::Six => "A pawn enters only on a six.",
            EnterOn::OneOrSix => "A pawn enters on a one or a six.",
            EnterOn::Any => "A pawn enters on any roll.",
        },
        Setting::Enter => match rules.enter {
            Obligation::May => "A player who can enter a pawn may move another instead.",
            Obligation::Must => "A player who can enter a pawn has to.",
        },
        Setting::ClearStart => match rules.clear_start {
            ClearStart::WhileWaiting => "A pawn has to leave the start while others wait in the yard.",
            ClearStart::Always => "A pawn has to leave the start as soon as it can.",
            ClearStart::No => "A pawn may stay on the start.",
        },
        Setting::Capture => match rules.capture {
            Obligation::May => "Capturing is a choice.",
            Obligation::Must => "A player who can capture has to.",
        },
        Setting::SixAgain => match rules.six_again {
            SixAgain::Always => "A six earns another roll.",
            SixAgain::IfMoved => "A six earns another roll if it moves a pawn.",
            SixAgain::IfEntered => "A six earns another roll if it enters a pawn.",
            SixAgain::Never => "A six earns no further roll.",
        },
        Setting::ThirdSix => match rules.third_six {
            ThirdSix::Normal => "A third six in a row is like any other.",
            ThirdSix::Forfeit => "A third six in a row is not played, and the turn ends.",
            ThirdSix::EndsTurn => "A third six in a row is played, and the turn ends.",
        },
        Setting::CaptureAgain => {
            either(rules.capture_again, "A capture earns another roll.", "A capture earns no further roll.")
        }
        Setting::GoalAgain => either(
            rules.goal_again,
            "Reaching the goal earns another roll.",
            "Reaching the goal earns no further roll.",
        ),
        Setting::Safe => match rules.safe {
            Safe::OwnStart => "A pawn on its own start cannot be captured.",
            Safe::Starts => "A pawn on any start cannot be captured.",
            Safe::Stars => "A pawn on any start, or on a star 8 fields after one, cannot be captured.",
            Safe::None => "No track field is safe.",
        },
        Setting::Stack => match rules.stack {
            Stack::No => "A field holds one pawn.",
            Stack::Free => "Pawns may share a field.",
            Stack::Pair => "Pawns may share a field, and two of a colour cannot be captured.",
            Stack::Block => "Pawns may share a field, and no opponent passes two of a colour.",
            Stack::Barrier => "Pawns may share a field, and no pawn at all passes two of a colour.",
        },
        Setting::HomeJump => {
            either(rules.home_jump, "Own pawns may be jumped in the home.", "Own pawns may not be jumped in the home.")
        }
        Setting::Overshoot => match rules.overshoot {
            Overshoot::Illegal => "A pawn cannot move if the roll is too high for the home.",
            Overshoot::Bounce => "A roll that is too high for the home is counted back from its last field.",
        },
        Setting::End => match rules.end {
            End::All => "After the winner, the others play on for the places.",
            End::First => "The game ends with the first winner.",
        },
    }
}
