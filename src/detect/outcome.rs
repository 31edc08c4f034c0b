//! The three outcomes of `detect`.

/// What `detect` did not find in a log that it has not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NotFound {
    Rolls,
    Players,
    Moves,
    /// A reading under which most rolls replay.
    Reading,
    /// The meaning of some lines that may hold rolls or moves.
    Meaning,
    /// Rules under which the games end where the log does.
    Ending,
}

impl NotFound {
    pub fn in_words(self) -> &'static str {
        match self {
            NotFound::Rolls => "no roll was found: no column, key or place in a line has the values of a die",
            NotFound::Players => "rolls were found, but nothing that says whose they are",
            NotFound::Moves => "rolls were found, but not the moves that were made with them",
            NotFound::Reading => "no reading was found under which the games replay; their rules may have no setting",
            NotFound::Meaning => "some lines that are not read seem to tell of rolls or moves",
            NotFound::Ending => "no rules were found under which the games end where the log does",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Fits,
    /// The log is read, but breaks the rules: the user's, or else the nearest that were found.
    Differs {
        has_given_rules: bool,
    },
    NotRead(NotFound),
}
