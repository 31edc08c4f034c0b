//! Sorts the fields of a logged position by player.

use arrayvec::ArrayVec;

use super::logged::LoggedStatement;
use crate::engine::{Pawn, Seat};
use crate::logs::list::{self, Item};
use crate::logs::tagged::TaggedField;
use crate::logs::value;
use crate::record::{Place, SeatPawns};
use crate::span::Span;
use crate::text;

/// Some pawns' fields, and whose they are if that is said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LoggedPawns {
    pub owner: Option<Span>,
    pub fields: ArrayVec<Span, { Pawn::MAX }>,
}

/// The lists of fields in a position.
#[derive(Default)]
pub(crate) struct PositionLists(Vec<LoggedPawns>);

impl PositionLists {
    /// The lists in some statements. A player has `pawns` fields, and `is_player` knows a name from a field.
    pub fn read(
        &mut self,
        text: &str,
        stated: &[LoggedStatement],
        pawns: usize,
        is_player: &impl Fn(Span) -> bool,
    ) -> &[LoggedPawns] {
        self.0.clear();
        let mut sorter = PawnSorter { text, pawns, is_player, lists: &mut self.0, is_open: false };
        for &LoggedStatement { value, owner, .. } in stated {
            let written = value.of(text);
            let is_one_field = TaggedField::new(written).is_some()
                || stated.len() > 1
                    && !written.starts_with('[')
                    && value::numbered_word(written).is_some_and(|(word, _)| {
                        !word.contains(|sign: char| sign.is_ascii_digit() || ",;|".contains(sign))
                    });
            if is_one_field || value.len() == 0 {
                sorter.field(value, owner);
            } else {
                sorter.items(&list::items(text, value), owner);
            }
            // A list in brackets is whole even if it is short, and columns or lines of one field each go on.
            sorter.is_open &= !written.starts_with('[');
        }
        &self.0
    }
}

/// A game's latest position. The next one nearly always differs from it only in some fields, and need not be parsed.
#[derive(Default)]
pub(super) struct LastPosition {
    /// Where it stands, if it is one value that says whose each list is.
    value: Option<Span>,
    pub seats: Vec<SeatPawns>,
    /// Each field, counted from the start of the value, with its seat and its indices in `seats`.
    fields: Vec<(Span, Option<Seat>, [usize; 2])>,
}

impl LastPosition {
    /// The position at `value`, with the list that each of `seats` was read from.
    pub fn new(value: Span, seats: Vec<SeatPawns>, lists: &[(&LoggedPawns, Option<Seat>)]) -> LastPosition {
        let mut fields = Vec::with_capacity(lists.len() * Pawn::MAX);
        for (index, &(list, seat)) in lists.iter().enumerate() {
            let own = list.fields.iter().enumerate();
            fields.extend(own.map(|(pawn, field)| (field.moved_back(value.start()), seat, [index, pawn])));
        }
        LastPosition { value: Some(value), seats, fields }
    }

    /// Makes it the position at `value`, if that differs only in words for which `place` gives one.
    pub fn follow(
        &mut self,
        text: &str,
        value: Span,
        mut place: impl FnMut(Span, Option<Seat>) -> Option<Place>,
    ) -> Option<()> {
        // `old` and `new` are what is still to be compared.
        let (mut old, mut new) = (self.value.take()?, value);
        loop {
            let (read, same) = (new.start() - value.start(), text::common_start(old.of(text), new.of(text)));
            if same == old.len() && same == new.len() {
                self.value = Some(value);
                return Some(());
            }
            let index = self.fields.iter().position(|(field, ..)| field.end() >= read + same)?;
            let (field, seat, [list, pawn]) = self.fields[index];
            let offset = field.start().checked_sub(read).filter(|&offset| offset <= same)?;
            let was = old.part(offset..offset + field.len());
            let now = new.part(offset..offset + list::bare_word_len(&new.bytes(text)[offset..]));
            if now.len() == 0 || !list::is_bare_word(was.bytes(text)) {
                return None;
            }
            self.seats[list].places[pawn] = place(now, seat)?;
            self.fields[index].0 = now.moved_back(value.start());
            if now.len() != was.len() {
                for (later, ..) in &mut self.fields[index + 1..] {
                    *later = Span::new(later.start() + now.len(), later.end() + now.len()).moved_back(was.len());
                }
            }
            old = Span::new(was.end(), old.end());
            new = Span::new(now.end(), new.end());
        }
    }
}

/// A number may be a pawn's or a field's.
pub(super) fn is_name(text: &str, word: Span, is_player: &impl Fn(Span) -> bool) -> bool {
    is_player(word) && value::whole_number(word.of(text)).is_none()
}

struct PawnSorter<'a, F> {
    text: &'a str,
    pawns: usize,
    is_player: F,
    lists: &'a mut Vec<LoggedPawns>,
    /// Whether the last list takes further fields.
    is_open: bool,
}

impl<F: Fn(Span) -> bool> PawnSorter<'_, F> {
    fn items(&mut self, items: &[Item], mut owner: Option<Span>) {
        for item in items {
            // A key of a word may be a pawn's number. Only that of a list, or a name, is a player.
            let is_name = |word: Span| is_name(self.text, word, &self.is_player);
            let is_group = item.items.as_ref().is_some_and(|inner| !is_tagged_field(item.span.of(self.text), inner));
            owner = item.key.filter(|&key| if is_group { (self.is_player)(key) } else { is_name(key) }).or(owner);
            match &item.items {
                Some(inner) if is_group => {
                    self.lists.push(LoggedPawns { owner, fields: ArrayVec::new() });
                    let begun = self.lists.len();
                    self.is_open = true;
                    self.items(inner, owner);
                    if self.lists.len() > begun && self.lists[begun - 1].fields.is_empty() {
                        self.lists.remove(begun - 1);
                    }
                    self.is_open = false;
                }
                Some(members) => {
                    let named = || members.iter().map(|member| member.span).find(|&word| is_name(word));
                    self.field(item.span, owner.or_else(named));
                }
                None if is_name(item.span) => owner = Some(item.span),
                None => self.field(item.span, owner),
            }
        }
    }

    fn field(&mut self, field: Span, owner: Option<Span>) {
        let name = |owner: Option<Span>| owner.map(|owner| owner.of(self.text));
        let is_owners = |list: &LoggedPawns| list.owner == owner || name(list.owner) == name(owner);
        match self.lists.last_mut().filter(|last| self.is_open && last.fields.len() < self.pawns && is_owners(last)) {
            Some(last) => last.fields.push(field),
            None => self.lists.push(LoggedPawns { owner, fields: [field].into_iter().collect() }),
        }
        self.is_open = true;
    }
}

/// `{"Track": 7}` and `{"type": "home", "index": 2}` are one field each.
fn is_tagged_field(written: &str, members: &[Item]) -> bool {
    written.starts_with('{')
        && members.iter().all(|member| member.items.is_none())
        && TaggedField::new(written).is_some()
}

#[test]
fn a_position_that_follows_another_has_the_lists_that_it_has_alone() {
    let values = [
        "Red [1, yard] Blue [9, h1]",
        "Red [12, yard] Blue [9, h1]",
        "Red [12, yard] Blue [9, h1]",
        "Red [12, 1] Blue [9, h1]",
        "Red [1, 1] Blue [9, h1]",
        "Red [yard, 17] Blue [10, 2]",
        "Red [1, 1] Blue [Red, h1]",
        "Red [1, 1] Blue [9 8, h1]",
        "Red [1, 1] Blue [9, h1] 7",
        "Red [1, 1] Blue [9, h1] 77",
        "Red [1, ] Blue [9, h1] 77",
        "Red [1, 1] Bluer [9, h1] 7",
        "1,2,3,4",
        "-1,2,3,4",
        "4",
    ];
    let text = values.join("\n").repeat(2);
    let is_player = |word: Span| ["Red", "Blue"].contains(&word.of(&text));
    // Each word gets a place of its own.
    let place = |word: Span, _| Some(Place::Track(text.find(word.of(&text))? as u8)).filter(|_| !is_player(word));
    let parsed = |value: Span| {
        let statement = crate::logs::Statement::Position;
        let stated = [LoggedStatement { statement, value, owner: None, row: None, rolls_before: 0 }];
        let lists = PositionLists::default().read(&text, &stated, 2, &is_player).to_vec();
        let places = |list: &LoggedPawns| list.fields.iter().flat_map(|&field| place(field, None)).collect();
        let seats = lists.iter().map(|list| SeatPawns { player: Default::default(), places: places(list) });
        LastPosition::new(value, seats.collect(), &lists.iter().map(|list| (list, None)).collect::<Vec<_>>())
    };
    let claims = |position: LastPosition| format!("{:?} {:?}", position.seats, position.fields);
    let mut followed = 0;
    for (last, next) in values.iter().flat_map(|last| values.map(|next| (last, next))) {
        let mut position = parsed(Span::within(&text, text.matches(last).next().unwrap()));
        let next = Span::within(&text, text.rmatches(next).next().unwrap());
        if position.follow(&text, next, place).is_some() {
            assert_eq!(claims(position), claims(parsed(next)));
            followed += 1;
        }
    }
    assert!(followed > 2 * values.len());
}
