//! Where the pawns stand.

use std::array::from_fn;
use std::hash::{Hash, Hasher};

use super::setting_values::{Begin, Stack};
use super::{Board, Field, Pawn, PawnMove, PerSeat, Rules, Seat, SeatSet, Step};

/// The step of every pawn.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Position {
    steps: PerSeat<[Step; Pawn::MAX]>,
}

/// A search compares and hashes every position, which takes as long for one step as for a seat's four.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        Seat::all().all(|seat| self.packed(seat) == other.packed(seat))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Seat::all().for_each(|seat| hasher.write_u32(self.packed(seat)));
    }
}

/// Why pawns cannot stand as a set-up has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlacementError {
    TooManyPawns {
        seat: Seat,
        allowed: u8,
    },
    NoSuchField(Field),
    NeverVisited {
        seat: Seat,
        field: Field,
    },
    FieldOccupied(Field),
    /// After a gap, a player who had finished is no longer home, or one who has left has a pawn back.
    BackInPlay(Seat),
}

/// The step of a pawn that the rules or the players leave out of the game.
const ABSENT: Step = Step::MAX;

impl Position {
    /// The pawns of `players` as the rules begin them.
    pub fn initial(rules: &Rules, players: SeatSet) -> Position {
        let steps = PerSeat::from_fn(|seat| {
            from_fn(|index| match index {
                _ if !players.contains(seat) || index >= usize::from(rules.pawns) => ABSENT,
                0 if rules.begin == Begin::OneOut => Step::START,
                _ => Step::YARD,
            })
        });
        Position { steps }
    }

    /// Puts a seat's first pawns on `fields`, and its others in the yard.
    pub fn place(&mut self, rules: &Rules, seat: Seat, fields: &[Field]) -> Result<(), PlacementError> {
        if fields.len() > usize::from(rules.pawns) {
            return Err(PlacementError::TooManyPawns { seat, allowed: rules.pawns });
        }
        let board = rules.board();
        for index in 0..usize::from(rules.pawns) {
            let field = fields.get(index).copied().unwrap_or(Field::Yard);
            if !board.has(field) {
                return Err(PlacementError::NoSuchField(field));
            }
            self.steps[seat][index] = board.step(seat, field).ok_or(PlacementError::NeverVisited { seat, field })?;
        }
        Ok(())
    }

    /// Fails if a field that holds one pawn has two.
    pub fn check_occupancy(&self, rules: &Rules) -> Result<(), PlacementError> {
        let board = rules.board();
        let occupied_fields = || Seat::all().flat_map(|seat| self.fields(board, seat).map(move |field| (seat, field)));
        for (index, (seat, field)) in occupied_fields().enumerate() {
            let holds_one = match field {
                Field::Yard => false,
                Field::Track(_) => rules.track_holds_one(seat, field),
                Field::Home(_) => board.step(seat, field).is_some_and(|step| rules.home_holds_one(step)),
            };
            let shares = |(other_seat, other): (Seat, Field)| {
                other == field && (other_seat == seat || (matches!(field, Field::Track(_)) && rules.stack == Stack::No))
            };
            if holds_one && occupied_fields().take(index).any(shares) {
                return Err(PlacementError::FieldOccupied(field));
            }
        }
        Ok(())
    }

    pub fn step(&self, seat: Seat, pawn: Pawn) -> Step {
        self.steps[seat][pawn.index()]
    }

    /// A seat's pawns, by number.
    pub fn pawns(&self, seat: Seat) -> impl Iterator<Item = (Pawn, Step)> + Clone + use<> {
        let steps = self.packed(seat);
        let pawn = move |index: u8| (Pawn::at(index), Step((steps >> (8 * index)) as u8));
        (0..Pawn::MAX as u8).map(pawn).filter(|&(_, step)| step != ABSENT)
    }

    /// A seat's steps, a byte each. Unlike an array, a number stays in a register.
    pub fn packed(&self, seat: Seat) -> u32 {
        u32::from_le_bytes(self.steps[seat].map(|step| step.0))
    }

    /// A seat's steps, rearmost first, and then [`Step::MAX`] for each pawn that it lacks.
    pub fn sorted_steps(&self, seat: Seat) -> [Step; Pawn::MAX] {
        self.sorted_pawns(seat).map(|(_, step)| step)
    }

    /// A seat's pawns, rearmost first and by number on one step, and then those that it lacks, on [`Step::MAX`].
    #[inline]
    pub(super) fn sorted_pawns(&self, seat: Seat) -> [(Pawn, Step); Pawn::MAX] {
        // A sorting network: the order of the pawns is random, so branches would be mispredicted.
        let mut keys: [u32; Pawn::MAX] =
            from_fn(|index| u32::from(self.steps[seat][index].0.rotate_left(1)) << 8 | index as u32);
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            [keys[low], keys[high]] = [keys[low].min(keys[high]), keys[low].max(keys[high])];
        }
        keys.map(|key| (Pawn::at(key as u8), Step(((key >> 8) as u8).rotate_right(1))))
    }

    /// The lowest-numbered pawn of `seat` on each step that has one.
    pub fn distinct_pawns(&self, seat: Seat) -> impl Iterator<Item = Pawn> {
        self.pawns(seat).filter(move |&(pawn, step)| self.pawn_on(seat, step) == Some(pawn)).map(|(pawn, _)| pawn)
    }

    /// The fields of a seat's pawns, by number.
    pub fn fields(&self, board: Board, seat: Seat) -> impl Iterator<Item = Field> + Clone + use<> {
        self.pawns(seat).map(move |(_, step)| board.field(seat, step))
    }

    /// The lowest-numbered pawn of `seat` on `step`.
    pub fn pawn_on(&self, seat: Seat, step: Step) -> Option<Pawn> {
        // A branch on which pawn moved would be mispredicted, so all four are compared
        // at once: the lowest zero byte of the difference is the first match.
        const ONES: u32 = 0x0101_0101;
        let difference = self.packed(seat) ^ (ONES * u32::from(step.0));
        let matches = difference.wrapping_sub(ONES) & !difference & (ONES << 7);
        (matches != 0).then(|| Pawn::at(matches.trailing_zeros() as u8 / 8))
    }

    pub fn has_pawn_on(&self, seat: Seat, step: Step) -> bool {
        self.pawn_on(seat, step).is_some()
    }

    pub fn is_all_in_yard(&self, seat: Seat) -> bool {
        self.steps[seat].iter().fold(true, |all, &step| all & ((step == Step::YARD) | (step == ABSENT)))
    }

    pub fn has_pawn_on_track(&self, board: Board, seat: Seat) -> bool {
        self.steps[seat].iter().fold(false, |any, &step| any | board.is_on_track(step))
    }

    /// The steps of a seat's pawns on the track, furthest along first: those that the
    /// letters `a` to `d` stand for.
    pub fn track_order(&self, board: Board, seat: Seat) -> impl Iterator<Item = Step> + use<> {
        self.sorted_steps(seat).into_iter().rev().filter(move |&step| board.is_on_track(step))
    }

    /// The step of the pawn on the track that has `rank` of the seat's pawns ahead of it there.
    pub fn step_by_rank(&self, board: Board, seat: Seat, rank: u8) -> Option<Step> {
        self.track_order(board, seat).nth(rank.into())
    }

    /// How many of a seat's pawns stand from `first` to `last`.
    pub(super) fn count_between(&self, seat: Seat, first: Step, last: Step) -> usize {
        self.steps[seat].iter().map(|step| usize::from((first.0..=last.0).contains(&step.0))).sum()
    }

    /// Moves the pawn, and sends those that it captures to their yards.
    pub fn apply(&mut self, made: PawnMove) {
        self.steps[made.seat][made.pawn.index()] = made.to;
        for (seat, pawn) in made.captured.iter() {
            self.steps[seat][pawn.index()] = Step::YARD;
        }
    }

    pub fn put(&mut self, seat: Seat, pawn: Pawn, step: Step) {
        self.steps[seat][pawn.index()] = step;
    }

    /// Gives two pawns of a seat each other's number.
    pub fn swap_pawns(&mut self, seat: Seat, one: Pawn, other: Pawn) {
        self.steps[seat].swap(one.index(), other.index());
    }
}
