//! The words that people use when they note a game in their own way, in Polish and in English.

use crate::notation::parse::mark::mark_word;
use crate::notation::parse::roll::{field_in_polish, roll};
use crate::record::Action;
use crate::{language, text};

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub token: Token,
    pub text: &'a str,
    /// The player whom it names, as a record would.
    pub player: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    /// A roll or a mark that is in the notation already.
    Notation,
    HomeField,
    Arrow,
    Dash,
    Colon,
    /// A comma, or another end of a clause.
    Stop,
    Open,
    Close,
    Colour,
    Rolls,
    NoMove,
    Not,
    Enters,
    Captures,
    Wins,
    Ends,
    Begins,
    From,
    To,
    Field,
    Yard,
    Start,
    Pawn,
    /// `o 4`, `4 pola`
    By,
    Steps,
    /// `3 razy`
    Times,
    /// `Tura 3`
    Counter,
    /// `jeszcze jedną`
    Again,
    Filler,
    Unknown,
}

/// Without accents. A word that ends in `*` stands for all that begin so. The first that fits counts.
const WORDS: [(Token, &str); 25] = [
    (Token::Number(1), "jeden jedynk* one"),
    (Token::Number(2), "dwa dwie dwojk* two"),
    (Token::Number(3), "trzy trojk* three"),
    (Token::Number(4), "cztery czwork* four"),
    (Token::Number(5), "piec piatk* five"),
    (Token::Number(6), "szesc szostk* six sixes"),
    (Token::Rolls, "rzut* rzuc* wyrzuc* wypad* kostk* oczk* oczek roll* threw throw* gets got die dice"),
    (Token::NoMove, "nic pas pass* pudlo czeka* stoje nothing none miss* stuck waits nope"),
    (Token::Not, "nie bez brak no not cannot cant can't couldn't doesn't didn't without"),
    (
        Token::Enters,
        "wyjsc* wyjdz* wychodz* wyszl* wyszedl wyj wystaw* wyprowadz* wchodz* wejsc* wprowadz* nowy out enter* new",
    ),
    (Token::Captures, "bij* bici* zbi* bity skul* skuw* kuje captur* hit hits knock* takes"),
    (Token::Wins, "wygr* zwyci* win wins winner won"),
    (
        Token::Ends,
        "koniec koncz* skoncz* przerw* niedokonczon* stan pozycje end ended stop stopped unfinished final positions",
    ),
    (Token::Begins, "zaczyn* zaczal zaczel* starts begins started began"),
    (Token::From, "z ze od from"),
    (Token::To, "na do to on onto at"),
    (Token::Field, "pole polu poz field sq square space"),
    (Token::Yard, "postoj* baza bazy bazie dom domu domk* domek yard base home"),
    (Token::Start, "start startu starcie startow*"),
    (Token::Pawn, "pion* pawn* piece* token* counter*"),
    (Token::By, "o by"),
    (Token::Steps, "pola pol krok* fields squares spaces steps"),
    (Token::Times, "x razy raz prob* times tries attempts"),
    (Token::Again, "jedna"),
    (Token::Counter, "tura runda kolejka gra partia turn round game"),
];
const FILLERS: &str = "i a oraz potem pozniej nastepnie znowu znow teraz jeszcze tez dalej idzie jest jestem stoi moze moge ruchu ruch rusza sie ma za \
    and then again next now the an moves move moved go goes went came another with";

/// The words and signs of a line, before any is known as a player. Dates, times and emoji are [`Token::Unknown`].
pub(super) fn split(line: &str) -> Vec<Word<'_>> {
    let (mut found, mut rest) = (Vec::<Word<'_>>::new(), line.trim_matches(text::is_blank));
    while let Some(first) = rest.chars().next() {
        let (token, len) = match first {
            '0'..='9' => number(rest),
            '⚀'..='⚅' => (Token::Number(u32::from(first) - u32::from('⚀') + 1), first.len_utf8()),
            '!' if let Ok((after, _)) = mark_word(rest.as_bytes()) => (Token::Notation, rest.len() - after.len()),
            '-' | '=' if rest[1..].starts_with('>') => (Token::Arrow, 2),
            // The bracket of a smiley is never closed.
            '(' if !rest.contains(')') => (Token::Unknown, 1),
            _ if first.is_alphabetic() => word(rest),
            _ => (sign(first), first.len_utf8()),
        };
        // `one` is a die in `rolls a one`, and a pawn in `another one`.
        let follows_a_roll = found.last().is_some_and(|last| last.token == Token::Rolls || last.text == "a");
        let token = if rest[..len].eq_ignore_ascii_case("one") && !follows_a_roll { Token::Filler } else { token };
        // `stoję` is a roll without a move, but `stoję na 26` says where a move ends.
        if token == Token::To
            && let Some(last) = found.last_mut().filter(|last| text::unaccented(last.text) == "stoje")
        {
            last.token = Token::Filler;
        }
        found.push(Word { token, text: &rest[..len], player: None });
        rest = rest[len..].trim_start_matches(text::is_blank);
    }
    found
}

/// Whether a word says something, and so is hardly a name.
pub(super) fn is_known(text: &str) -> bool {
    text.chars().nth(1).is_some() && !matches!(word(text).0, Token::Unknown | Token::Colour)
}

fn number(text: &str) -> (Token, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, after) = text.split_at(digits(text));
    match roll(text.as_bytes()) {
        Ok((rest, (Some(1..=6), Action::Move(_) | Action::Pass))) if !after.starts_with(": ") => {
            (Token::Notation, text.len() - rest.len())
        }
        _ if after.starts_with(['.', ':']) && digits(&after[1..]) > 1 => {
            (Token::Unknown, text.bytes().take_while(|byte| b"0123456789.:".contains(byte)).count())
        }
        _ if ["st", "nd", "rd", "th"].iter().any(|ending| after.starts_with(ending))
            && !after[2..].starts_with(char::is_alphabetic) =>
        {
            (Token::Unknown, number.len() + 2)
        }
        _ => (Token::Number(number.parse().unwrap_or(u32::MAX)), number.len()),
    }
}

fn word(text: &str) -> (Token, usize) {
    let is_letter = |letter: char| letter.is_alphabetic() || matches!(letter, '\'' | '\u{300}'..='\u{36F}');
    let letters = text.find(|next| !is_letter(next)).unwrap_or(text.len());
    let numbered = letters + text[letters..].bytes().take_while(u8::is_ascii_digit).count();
    let bare = text::unaccented(&text[..letters]);
    // `Gracz 1` is a name.
    if ["gracz", "player", "p"].contains(&&*bare)
        && let [b'1'..=b'6', ..] = text[letters..].trim_start_matches(' ').as_bytes()
        && (bare != "p" || numbered == 2)
    {
        return (Token::Unknown, text.len() - text[letters..].trim_start_matches(' ').len() + 1);
    }
    let fits = |known: &str| known.strip_suffix('*').map_or(known == bare, |stem| bare.starts_with(stem));
    let token = match WORDS.iter().find(|(_, words)| words.split(' ').any(fits)) {
        _ if letters == 1 && numbered == 2 && (bare == "h" || field_in_polish(&text[..2]).is_some()) => {
            return (Token::HomeField, 2);
        }
        _ if language::colour_in_any_case(&bare).is_some() => Token::Colour,
        Some(&(token, _)) => token,
        None if FILLERS.split_ascii_whitespace().any(fits) => Token::Filler,
        None => Token::Unknown,
    };
    (token, letters)
}

fn sign(character: char) -> Token {
    match character {
        '→' | '>' | '➡' | '⇒' => Token::Arrow,
        ':' | '=' => Token::Colon,
        ',' | ';' | '.' | '|' | '/' | '+' | '!' => Token::Stop,
        '(' | '[' | '{' => Token::Open,
        ')' | ']' | '}' => Token::Close,
        '×' => Token::Times,
        '?' => Token::Notation,
        _ if text::is_dash(character) => Token::Dash,
        _ => Token::Unknown,
    }
}

/// The sign that a line explains, with its meaning: `x = no move`.
pub(super) fn explained_in(line: &str) -> Option<(&str, Token)> {
    let (sign, meaning) = line.split_once('=').or_else(|| line.split_once(" - "))?;
    let token = split(meaning).iter().find_map(|word| match word.token {
        Token::Not | Token::NoMove => Some(Token::NoMove),
        Token::Captures | Token::Enters => Some(word.token),
        _ => None,
    })?;
    let is_sign =
        sign.trim().chars().count() == 1 && !sign.starts_with(char::is_uppercase) && !line.contains(char::is_numeric);
    is_sign.then_some((sign.trim(), token))
}
