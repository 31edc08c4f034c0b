//! What follows from a set of rules, and which sets are consistent. The table in `setting.rs` declares `Rules`.

use std::fmt;
use std::str::FromStr;

use super::rules_text::RulesFault;
use super::setting_values::*;
use super::{
    Board, Field, Offsets, Pawn, Preset, Rules, RulesError, RulesText, Safe, Seat, Setting, SettingChoice, Step,
};

impl Rules {
    /// The seats of the board, played or not, clockwise.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.board().seats().iter()
    }

    /// The number of track fields.
    pub fn track_fields(&self) -> u8 {
        self.track
    }

    /// The number of fields in each home.
    pub fn home_fields(&self) -> u8 {
        self.home
    }

    /// Each player's pawns.
    pub fn pawns(&self) -> impl Iterator<Item = Pawn> + use<> {
        (0..self.pawns).map(Pawn::at)
    }

    /// The fields that a seat's pawns visit, from the start to the end of the home. It maps a program's own
    /// count of steps to fields. A seat that the board does not have visits none.
    ///
    /// ```
    /// use chinczyk::{Field, Rules, Seat};
    ///
    /// let path: Vec<Field> = Rules::default().path(Seat::BLUE).collect();
    /// assert_eq!([path[0], path[39], path[40]], [Field::Track(11), Field::Track(10), Field::Home(1)]);
    /// ```
    pub fn path(&self, seat: Seat) -> impl Iterator<Item = Field> + use<> {
        let board = self.board();
        let last = if board.seats().contains(seat) { board.last() } else { Step::YARD };
        (Step::START.0..=last.0).map(move |step| board.field(seat, Step(step)))
    }

    /// The pawn with this number, if players have one.
    pub(crate) fn pawn(&self, number: u8) -> Option<Pawn> {
        if number <= self.pawns { Pawn::new(number) } else { None }
    }

    /// The first step on which a pawn has come as far as it has to.
    pub(crate) fn goal_step(&self) -> Step {
        self.board().goal()
    }

    /// Whether a home step has room for only one of its owner's pawns.
    pub(crate) fn home_holds_one(&self, step: Step) -> bool {
        self.goal == Goal::Fill || (self.stack == Stack::No && step != self.board().last())
    }

    /// Whether a track field has room for only one pawn of `seat`.
    pub(super) fn track_holds_one(&self, seat: Seat, field: Field) -> bool {
        self.stack == Stack::No || (self.stack == Stack::Safe && !self.protects(seat, field))
    }

    /// How many pawns a player has to bring into the goal.
    pub(crate) fn pawns_to_win(&self) -> usize {
        usize::from(if self.win == Win::All { self.pawns } else { self.pawns.min(self.win as u8) })
    }

    /// A setting under which pawns go round, if there is one.
    pub(super) fn going_round(&self) -> Option<Setting> {
        let on_overshoot = (self.overshoot == Overshoot::Lap).then_some(Setting::Overshoot);
        on_overshoot.or((self.home_needs == HomeNeeds::Capture).then_some(Setting::HomeNeeds))
    }

    pub(crate) fn board(&self) -> Board {
        Board::new(self)
    }

    /// These rules with some settings changed, if the result is consistent.
    pub(crate) fn with(&self, choices: impl IntoIterator<Item = SettingChoice>) -> Result<Rules, RulesError> {
        let mut rules = self.clone();
        for choice in choices {
            choice.apply(&mut rules);
        }
        rules.check_limits()?;
        Ok(rules)
    }

    /// These rules with one change that may break their limits. They can be described, but not played.
    pub(crate) fn with_unchecked(&self, choice: SettingChoice) -> Rules {
        let mut rules = self.clone();
        choice.apply(&mut rules);
        rules
    }

    fn check_limits(&self) -> Result<(), RulesError> {
        let Rules { seats, track, home, pawns, .. } = *self;
        let no_room = |setting: Setting, offsets: Offsets| {
            let offset = offsets.longest().filter(|&offset| offset >= track / seats)?;
            Some(RulesFault::NoRoomForField { list: setting.of(self), offset, arm: track / seats })
        };
        let fault = if track % seats != 0 || track / seats < Board::MIN_ARM {
            RulesFault::Track { seats, track }
        } else if self.goal == Goal::Fill && home < pawns {
            RulesFault::HomeTooSmall { home, pawns }
        } else if let Some(fault) = no_room(Setting::Safe, self.safe.offsets()) {
            fault
        } else if let Some(fault) = no_room(Setting::Shortcuts, self.shortcuts) {
            fault
        } else if !self.order.fits(self.board().seats()) {
            RulesFault::Order(Setting::Order.of(self), seats)
        } else if self.self_capture && self.stack != Stack::No {
            RulesFault::SelfCaptureInStack(Setting::Stack.of(self))
        } else if let Some(fault) = self.wrong_variant() {
            fault
        } else {
            return Ok(());
        };
        Err(RulesError::new(fault, None))
    }

    /// The first variant that lacks a setting which it needs, or that is joined with one which it excludes.
    fn wrong_variant(&self) -> Option<RulesFault> {
        let needs = |setting: Setting, any_of| Some(RulesFault::Needs(setting.of(self), any_of));
        let excludes = |one: Setting, other: Setting| Some(RulesFault::Excludes(one.of(self), other.of(self)));
        let (has_shortcuts, shares_fields) =
            (self.shortcuts != Offsets::NONE, matches!(self.stack, Stack::Free | Stack::Pair));
        match self.going_round() {
            _ if self.overshoot == Overshoot::Finish && self.goal != Goal::Last => {
                needs(Setting::Overshoot, &["goal=last"])
            }
            _ if self.home_needs == HomeNeeds::Capture && self.safe == Safe::All => {
                excludes(Setting::HomeNeeds, Setting::Safe)
            }
            _ if self.win as u8 > self.pawns => excludes(Setting::Win, Setting::Pawns),
            _ if self.win != Win::All && self.end != End::First => needs(Setting::Win, &["end=first"]),
            _ if self.repel && !shares_fields => needs(Setting::Repel, &["stack=free", "stack=pair"]),
            _ if has_shortcuts && self.goal != Goal::Last => needs(Setting::Shortcuts, &["goal=last"]),
            _ if has_shortcuts && !shares_fields => needs(Setting::Shortcuts, &["stack=free", "stack=pair"]),
            Some(round) if has_shortcuts => excludes(round, Setting::Shortcuts),
            Some(round) if self.backward != Backward::No => excludes(round, Setting::Backward),
            _ => None,
        }
    }

    /// The settings that differ from the preset's.
    pub(crate) fn house_rules(&self) -> Vec<SettingChoice> {
        self.changes_from(&self.preset.rules())
    }

    /// The settings in which these rules differ from `other`, with their values here.
    pub(crate) fn changes_from(&self, other: &Rules) -> Vec<SettingChoice> {
        let choices = Setting::ALL.iter().map(|setting| setting.of(self));
        choices.filter(|&choice| choice.setting().of(other) != choice).collect()
    }

    /// The text of these rules without the default preset, unless that is all there is to say.
    pub(crate) fn shortest_text(&self) -> String {
        let text = self.to_string();
        let settings = text.strip_prefix(Rules::default().preset.name()).map(str::trim_start);
        settings.filter(|settings| !settings.is_empty()).map_or_else(|| text.clone(), str::to_owned)
    }

    /// Whether a pawn of `seat` cannot be captured on this field, even when it is alone.
    pub(crate) fn protects(&self, seat: Seat, field: Field) -> bool {
        let Field::Track(number) = field else {
            return true;
        };
        let board = self.board();
        let listed = self.safe.offsets();
        self.safe == Safe::All
            || (listed.has_own_start() && number == board.start(seat))
            || (listed.longest().is_some() && listed.contains((number - 1) % board.arm()))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Preset::AniolIDiabel.rules()
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        text.parse::<RulesText>()?.apply_to(&Rules::default())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.name())?;
        let changes = self.house_rules();
        changes.iter().try_for_each(|choice| write!(f, " {choice}"))
    }
}
