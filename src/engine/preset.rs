//! The named rules. A preset never changes: records rely on it.

use super::setting_values::*;
use super::{Faces, Offsets, Rules, Safe, TurnOrder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Preset {
    AniolIDiabel,
    Madn,
    OpenSpiel,
    Ludo,
    LudoStars,
    Danish,
}

const LEAFLET: Rules = Rules {
    preset: Preset::AniolIDiabel,
    seats: 4,
    track: 40,
    lap: Lap::Full,
    home: 4,
    pawns: 4,
    goal: Goal::Fill,
    begin: Begin::Yard,
    tries: Tries::TrackEmpty,
    enter_on: Faces::SIX,
    enter: Obligation::May,
    clear_start: ClearStart::WhileWaiting,
    capture: Capture::May,
    six_again: SixAgain::Always,
    third_six: ThirdSix::Normal,
    capture_again: false,
    goal_again: false,
    safe: Safe::OwnStart,
    stack: Stack::No,
    home_jump: true,
    overshoot: Overshoot::Illegal,
    end: End::All,
    order: TurnOrder::CLOCKWISE,
    enter_capture: true,
    self_capture: false,
    jump: Jump::All,
    r#move: Obligation::Must,
    backward: Backward::No,
    left_pawns: LeftPawns::Removed,
    enter_to: EnterTo::Start,
    home_needs: HomeNeeds::Nothing,
    win: Win::All,
    victims: Victims::All,
    repel: false,
    shortcuts: Offsets::NONE,
    places: Places::Finish,
};

const MADN: Rules = Rules {
    preset: Preset::Madn,
    begin: Begin::OneOut,
    tries: Tries::Once,
    enter: Obligation::Must,
    safe: Safe::None,
    ..LEAFLET
};

const OPENSPIEL: Rules = Rules { preset: Preset::OpenSpiel, begin: Begin::Yard, end: End::First, ..MADN };

const LUDO: Rules = Rules {
    preset: Preset::Ludo,
    track: 52,
    lap: Lap::Short,
    home: 6,
    goal: Goal::Last,
    tries: Tries::Once,
    clear_start: ClearStart::No,
    third_six: ThirdSix::Forfeit,
    safe: Safe::None,
    stack: Stack::Block,
    ..LEAFLET
};

const LUDO_STARS: Rules = Rules {
    preset: Preset::LudoStars,
    six_again: SixAgain::IfMoved,
    capture_again: true,
    goal_again: true,
    safe: Safe::Stars,
    stack: Stack::Pair,
    ..LUDO
};

const DANISH: Rules = Rules {
    preset: Preset::Danish,
    tries: Tries::AllInYard,
    third_six: ThirdSix::Normal,
    safe: Safe::Listed(Offsets(1 << 8).with_own_start()),
    stack: Stack::Pair,
    overshoot: Overshoot::Bounce,
    repel: true,
    shortcuts: Offsets::pair(4, 11),
    ..LUDO
};

impl Preset {
    pub const ALL: [Preset; 6] =
        [Preset::AniolIDiabel, Preset::Madn, Preset::OpenSpiel, Preset::Ludo, Preset::LudoStars, Preset::Danish];

    pub fn name(self) -> &'static str {
        match self {
            Preset::AniolIDiabel => "aniol-i-diabel",
            Preset::Madn => "madn",
            Preset::OpenSpiel => "openspiel",
            Preset::Ludo => "ludo",
            Preset::LudoStars => "ludo-stars",
            Preset::Danish => "danish",
        }
    }

    /// The preset that `name`, in lower case, stands for.
    pub fn named(name: &str) -> Option<Preset> {
        let by_name = Preset::ALL.into_iter().find(|preset| preset.name() == name);
        by_name.or(matches!(name, "chinczyk" | "chińczyk").then_some(Preset::AniolIDiabel))
    }

    pub fn rules(self) -> Rules {
        match self {
            Preset::AniolIDiabel => LEAFLET,
            Preset::Madn => MADN,
            Preset::OpenSpiel => OPENSPIEL,
            Preset::Ludo => LUDO,
            Preset::LudoStars => LUDO_STARS,
            Preset::Danish => DANISH,
        }
    }
}
