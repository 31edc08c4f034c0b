//! Reads the turns in a line of notes: `Mama: 6 wyjście, 4 bije Kubę`.

use super::habit::Habit;
use super::roll::NotedRoll;
use super::words::{Token, Word};

/// The turns of one line.
#[derive(Default)]
pub(super) struct NotedTurns<'a> {
    turns: Vec<(&'a str, Vec<NotedRoll<'a>>)>,
    /// The habits that the line shows, each with its word.
    pub habits: Vec<(Habit, &'a str)>,
    /// How many words say something that the turns do not.
    pub unread: usize,
    /// The word before the next number, if it gives that number a meaning.
    expected: Option<Token>,
    is_in_brackets: bool,
    /// The line's first die is in brackets, so the others are too.
    has_dice_in_brackets: bool,
    /// A pawn is said to enter before its six is given.
    will_enter: bool,
}

impl<'a> NotedTurns<'a> {
    /// `player` has the rolls before the line's first name.
    pub fn read(words: &[Word<'a>], player: Option<&'a str>) -> NotedTurns<'a> {
        let turns = Vec::from_iter(player.map(|player| (player, Vec::new())));
        let (mut line, mut rest) = (NotedTurns { turns, ..NotedTurns::default() }, words);
        while let [word, after @ ..] = rest {
            rest = &after[line.take(*word, after)..];
        }
        line.turns.retain(|(_, rolls)| !rolls.is_empty());
        line
    }

    /// Each player with the rolls in the notation.
    pub fn texts(&self) -> impl Iterator<Item = (&'a str, String)> {
        let text = |rolls: &[NotedRoll<'_>]| rolls.iter().map(NotedRoll::text).collect::<Vec<_>>().join(" ");
        self.turns.iter().map(move |(player, rolls)| (*player, text(rolls)))
    }

    /// The rolls of the last turn.
    fn rolls(&mut self) -> &mut [NotedRoll<'a>] {
        self.turns.last_mut().map_or(&mut [], |(_, rolls)| rolls)
    }

    fn push(&mut self, mut roll: NotedRoll<'a>) {
        roll.enters |= roll.die == Some(6) && std::mem::take(&mut self.will_enter);
        match self.turns.last_mut() {
            Some((_, rolls)) => rolls.push(roll),
            None => self.unread += 1,
        }
    }

    /// Reads a word, and returns how many of the words `after` it were read with it.
    fn take(&mut self, word: Word<'a>, after: &[Word<'a>]) -> usize {
        let (expected, next) = (self.expected.take(), after.first().map(|next| next.token));
        let last_die = self.rolls().last().and_then(|last| last.die);
        match word.token {
            _ if let Some(player) = word.player => return self.player(player, expected, after),
            // `3 razy bez szóstki`
            Token::Number(count @ 2..=3)
                if counts_tries(word, after) && self.rolls().is_empty() && after.iter().take(2).any(is_no_move) =>
            {
                (0..count).for_each(|_| self.push(NotedRoll::default()));
                let counter = usize::from(next == Some(Token::Times));
                return counter + usize::from(after[counter].token == Token::NoMove);
            }
            Token::Number(_) | Token::Notation if counts_tries(word, after) => self.unread += 1,
            // `dwie szóstki`
            Token::Number(count @ 2..=3) if next == Some(Token::Number(6)) && after[0].text.ends_with(['i', 's']) => {
                (1..count).for_each(|_| self.push(NotedRoll::of(6)));
            }
            Token::Number(number) => return self.number(number, word.text, expected, after),
            Token::Again if let Some(die) = last_die => self.push(NotedRoll::of(die)),
            Token::Notation if !self.is_in_brackets => {
                self.push(NotedRoll { written: Some(word.text), ..NotedRoll::default() })
            }
            Token::HomeField if next == Some(Token::Arrow) => self.field(word.text, Some(Token::From)),
            Token::HomeField => self.field(word.text, expected),
            Token::Dash if self.rolls().is_empty() && matches!(next, Some(Token::Dash | Token::Stop)) => {
                self.push(NotedRoll::default())
            }
            Token::Dash if next.is_none() => self.pass(true),
            Token::Dash | Token::Colon | Token::Stop => {}
            Token::Open | Token::Close => self.is_in_brackets = word.token == Token::Open,
            Token::NoMove | Token::Not => return self.no_move(word, after),
            Token::Yard if expected == Some(Token::From) || next == Some(Token::Arrow) => self.enter(word, after),
            Token::Start if expected != Some(Token::From) && last_die == Some(6) => self.enter(word, after),
            Token::Enters => self.enter(word, after),
            Token::Captures => return self.capture(word, after),
            Token::Times if word.text.chars().count() == 1 => return self.capture(word, after),
            Token::Rolls => self.habits.push((Habit::Sentence, word.text)),
            Token::Arrow => {
                self.habits.push((Habit::Arrow, word.text));
                self.expected = Some(Token::Arrow);
            }
            Token::Field | Token::Steps if expected == Some(Token::From) => self.expected = expected,
            Token::Field | Token::Steps => self.expected = Some(Token::To),
            Token::Pawn | Token::Filler if expected == Some(Token::Captures) => self.expected = expected,
            Token::From | Token::To | Token::Pawn | Token::By | Token::Counter => self.expected = Some(word.token),
            Token::Filler => {}
            _ => self.unread += 1,
        }
        0
    }

    /// A name begins a turn if a roll follows it. Otherwise it may be that of a captured pawn's player.
    fn player(&mut self, player: &'a str, expected: Option<Token>, after: &[Word<'a>]) -> usize {
        let next = after.first().map(|next| next.token);
        let is_victim = expected == Some(Token::Captures) || self.is_in_brackets;
        let begins_turn = self.turns.is_empty() || next == Some(Token::Colon) || (!is_victim && has_a_roll(after));
        if begins_turn && self.turns.last().is_none_or(|&(last, _)| last != player) {
            self.turns.push((player, Vec::new()));
        }
        // A single dash after the name stands for a colon.
        usize::from(next == Some(Token::Dash) && after.get(1).is_some_and(|second| second.token != Token::Dash))
    }

    /// A number is a die, unless the words around it make it a field, a pawn or a distance.
    fn number(&mut self, number: u32, text: &'a str, expected: Option<Token>, after: &[Word<'a>]) -> usize {
        let next = after.first().map(|next| next.token);
        let is_alone_in_brackets = self.is_in_brackets && expected.is_none() && next == Some(Token::Close);
        self.has_dice_in_brackets |= is_alone_in_brackets && self.rolls().is_empty();
        let is_die = (1..=6).contains(&number) && next != Some(Token::Pawn);
        let is_distance = expected == Some(Token::By) || (next == Some(Token::Steps) && expected.is_none());
        let (is_in_brackets, has_dice_in_brackets) = (self.is_in_brackets, self.has_dice_in_brackets);
        let last = self.rolls().last_mut();
        let (die, is_bare) = last.as_ref().map_or((None, false), |last| (last.die, last.is_bare()));
        if let [
            Word { token: Token::Arrow | Token::Dash | Token::To, .. },
            Word { token: Token::Number(end), text: to, .. },
            ..,
        ] = *after
            && die.is_some()
            && (number > 6
                || is_in_brackets
                || expected == Some(Token::From)
                || (is_bare && end.checked_sub(number) == die && next != Some(Token::To)))
        {
            self.habits.extend((next != Some(Token::To)).then_some((Habit::Arrow, after[0].text)));
            self.field(text, Some(Token::From));
            self.field(to, None);
            return 2;
        }
        match (expected, last) {
            (Some(Token::Counter), _) => {}
            (_, Some(last)) if is_distance && die == Some(number) && !last.has_distance => last.has_distance = true,
            (Some(Token::Pawn), Some(last)) if number <= 4 => last.pawn = Some(number),
            // `6 → 4` goes on with a four.
            (Some(Token::Arrow), _) if (2..=die.unwrap_or(6)).contains(&number) => self.push(NotedRoll::of(number)),
            (Some(Token::From | Token::To | Token::Arrow), _) => self.field(text, expected),
            (_, Some(_)) if is_alone_in_brackets && !has_dice_in_brackets => self.field(text, None),
            (_, Some(_)) if is_in_brackets && !is_alone_in_brackets => self.unread += 1,
            _ if is_die => self.push(NotedRoll::of(number)),
            _ => self.unread += 1,
        }
        usize::from(is_distance && next == Some(Token::Steps))
    }

    /// A field belongs to the last roll. Where the dice come first and the moves after them, a further move pushes
    /// the one before it back to an earlier die.
    fn field(&mut self, field: &'a str, expected: Option<Token>) {
        if let [.., earlier, last] = self.rolls()
            && last.to.is_some()
            && earlier.to.is_none()
        {
            earlier.from = last.from.take();
            earlier.to = last.to.take();
        }
        match self.rolls().last_mut() {
            Some(last) if last.to.is_none() && expected == Some(Token::From) => last.from = Some(field),
            Some(last) if last.to.is_none() => last.to = Some(field),
            _ => self.unread += 1,
        }
    }

    /// A negation takes the rest of its clause: `nie ma szóstki`.
    fn no_move(&mut self, word: Word<'a>, after: &[Word<'a>]) -> usize {
        let is_in_clause =
            |next: &&Word<'_>| !matches!(next.token, Token::Stop | Token::Close) && next.player.is_none();
        let clause = &after[..if word.token == Token::Not { after.iter().take_while(is_in_clause).count() } else { 0 }];
        let unknown = clause.iter().filter(|word| word.token == Token::Unknown).count();
        if (unknown > 0 && unknown == clause.len()) || clause.iter().any(|word| word.token == Token::Captures) {
            self.unread += 1;
        } else {
            self.habits.push((Habit::NoMove, word.text));
            self.unread += unknown;
            self.pass(word.token == Token::NoMove);
        }
        clause.len()
    }

    /// Says that the last die moved nothing, or adds a roll that was not noted. Only some words `may_repeat` that.
    fn pass(&mut self, may_repeat: bool) {
        match self.rolls().last_mut() {
            Some(last) if last.is_bare() && last.die != Some(6) => last.passes = true,
            Some(last) if last.die.is_some() || !may_repeat => {}
            _ => self.push(NotedRoll::default()),
        }
    }

    /// The six may be given just before the word, with other dice before it, after it, or not at all.
    fn enter(&mut self, word: Word<'a>, after: &[Word<'a>]) {
        // `wchodzi do domku`
        if let [Word { token: Token::To, .. }, Word { token: Token::Yard, .. }, ..] = after {
            self.unread += 1;
            return;
        }
        self.habits.push((Habit::Entering, word.text));
        let is_six = |roll: &NotedRoll<'_>| roll.die == Some(6) && roll.from.is_none();
        let has_six_after =
            after.iter().take_while(|next| next.player.is_none()).any(|next| next.token == Token::Number(6));
        match self.rolls() {
            [.., last] if is_six(last) => last.enters = true,
            _ if has_six_after => self.will_enter = true,
            [] => self.push(NotedRoll { enters: true, ..NotedRoll::of(6) }),
            rolls => match rolls.iter_mut().find(|roll| is_six(roll)) {
                Some(first) => first.enters = true,
                None => self.unread += 1,
            },
        }
    }

    /// A capture on another field than the last roll's was an earlier roll's, and takes the words up to that field.
    fn capture(&mut self, word: Word<'a>, after: &[Word<'a>]) -> usize {
        self.habits.extend((word.token == Token::Captures).then_some((Habit::Capture, word.text)));
        self.expected = Some(Token::Captures);
        let mut clause = after.iter().take_while(|next| next.token != Token::Stop);
        let field = clause.position(|next| matches!(next.token, Token::Number(7..)));
        match (self.rolls().last_mut(), field) {
            (Some(NotedRoll { to: Some(to), .. }), Some(field)) if after[field].text != *to => {
                self.unread += 1;
                return field + 1;
            }
            (Some(last), _) => last.captures = true,
            (None, _) => self.unread += 1,
        }
        0
    }
}

fn is_no_move(word: &Word<'_>) -> bool {
    matches!(word.token, Token::NoMove | Token::Not)
}

/// `3 razy`, `3x nic`
fn counts_tries(number: Word<'_>, after: &[Word<'_>]) -> bool {
    match after {
        [Word { token: Token::Times, text, .. }, rest @ ..] => text.len() > 2 || rest.first().is_some_and(is_no_move),
        _ => number.text.ends_with('x') && after.first().is_some_and(is_no_move),
    }
}

/// Whether a roll comes before the next player. A field is none.
pub(super) fn has_a_roll(words: &[Word<'_>]) -> bool {
    let own = &words[..words.iter().take_while(|word| word.player.is_none()).count()];
    let precedes_a_field =
        |word: &Word<'_>| matches!(word.token, Token::To | Token::From | Token::Field | Token::Steps | Token::Start);
    let is_roll = |(index, word): (usize, &Word<'_>)| match word.token {
        Token::Number(1..=6) => !own[..index].last().is_some_and(precedes_a_field),
        token => matches!(token, Token::Notation | Token::NoMove | Token::Not | Token::Enters),
    };
    own.iter().enumerate().any(is_roll) || matches!(words, [Word { token: Token::Dash, .. }])
}
