//! The things that an event of a log can give.

/// Something that an event can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Part {
    Game,
    Player,
    Roll,
    Pawn,
    From,
    To,
    Capture,
    /// The log's word for the sort of event. It is only ever compared with that of another event.
    Kind,
}

impl Part {
    pub const COUNT: usize = 8;

    /// The parts that a profile can name.
    pub const NAMED: [Part; 7] =
        [Part::Game, Part::Player, Part::Roll, Part::Pawn, Part::From, Part::To, Part::Capture];

    pub fn all() -> impl Iterator<Item = Part> {
        Part::NAMED.into_iter().chain([Part::Kind])
    }

    pub fn name(self) -> &'static str {
        ["game", "player", "roll", "pawn", "from", "to", "capture", "kind"][self as usize]
    }
}

/// Something that a log says besides its moves. Its value may be a list, in JSON, in Python or as plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Statement {
    Winner,
    Ranking,
    Players,
    /// Where pawns stand after the last roll. Several in a row, each with one field or one player's, make one.
    Position,
    /// The same before the last roll.
    PositionBefore,
    /// Whose pawn the last roll captured, or a list of such players with their pawns.
    Victim,
    /// Which pawn that was.
    VictimPawn,
    /// The moves that the last roll allowed: pawns, or objects or pairs with fields.
    LegalMoves,
    /// The game's rules text.
    Rules,
    /// The value of the option with this index in the profile.
    Option(u8),
}

impl Statement {
    /// Those that a profile names as a column or as a pattern's group, with their names.
    pub const NAMED: [(Statement, &str); 9] = [
        (Statement::Winner, "winner"),
        (Statement::Ranking, "ranking"),
        (Statement::Players, "players"),
        (Statement::Position, "position"),
        (Statement::PositionBefore, "position_before"),
        (Statement::Victim, "victim"),
        (Statement::VictimPawn, "victim_pawn"),
        (Statement::LegalMoves, "legal_moves"),
        (Statement::Rules, "rules"),
    ];

    pub fn name(self) -> &'static str {
        Statement::NAMED.into_iter().find(|&(known, _)| known == self).map_or("options", |(_, name)| name)
    }

    pub fn is_position(self) -> bool {
        matches!(self, Statement::Position | Statement::PositionBefore)
    }

    /// Its place among the statements between two rolls. Those with the same place are read together.
    pub fn order(self) -> u8 {
        match self {
            Statement::Victim | Statement::VictimPawn => 0,
            Statement::Position => 1,
            Statement::PositionBefore => 2,
            Statement::LegalMoves => 3,
            Statement::Winner | Statement::Ranking => 4,
            Statement::Players | Statement::Rules | Statement::Option(_) => 5,
        }
    }

    pub fn is_about_a_victim(self) -> bool {
        matches!(self, Statement::Victim | Statement::VictimPawn)
    }

    /// Whether it holds for a whole game, and not just at one roll.
    pub fn is_about_the_game(self) -> bool {
        !self.is_position() && !self.is_about_a_victim() && self != Statement::LegalMoves
    }
}

/// What a phrase of a console log says about a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Cue {
    Enters,
    Finishes,
    Passes,
    /// The game's rolls so far have only settled who begins.
    PlayStart,
}

/// An event's place in a menu of moves. Its `Kind` is the label that is offered or chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Menu {
    Offer,
    Answer,
}

/// What a named group of a pattern gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Group {
    Part(Part),
    Cue(Cue),
    Menu(Menu),
    Statement(Statement),
    /// The player whom the pattern's position is about.
    Owner,
}

impl Group {
    pub fn all() -> impl Iterator<Item = (Group, &'static str)> {
        let others = [
            (Group::Cue(Cue::Enters), "enters"),
            (Group::Cue(Cue::Finishes), "finishes"),
            (Group::Cue(Cue::Passes), "passes"),
            (Group::Menu(Menu::Offer), "option"),
            (Group::Menu(Menu::Answer), "answer"),
            (Group::Owner, "owner"),
        ];
        let parts = Part::NAMED.into_iter().map(|part| (Group::Part(part), part.name()));
        let statements = Statement::NAMED.map(|(statement, name)| (Group::Statement(statement), name));
        parts.chain(statements).chain(others)
    }

    pub fn named(name: &str) -> Option<Group> {
        Group::all().find(|&(_, known)| known == name).map(|(group, _)| group)
    }

    pub fn name(self) -> &'static str {
        Group::all().find(|&(known, _)| known == self).map_or("options", |(_, name)| name)
    }
}

macro_rules! into_group {
    ($($kind:ident),+) => {$(
        impl From<$kind> for Group {
            fn from(value: $kind) -> Group {
                Group::$kind(value)
            }
        }
    )+};
}

into_group!(Part, Cue, Menu, Statement);
