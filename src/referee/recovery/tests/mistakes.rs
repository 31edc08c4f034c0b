//! Seeded games with mistakes of known kinds.

use crate::engine::{GameState, IllegalMove, Landing, PawnMove, Play, Rules, Seat, Status, Step};
use crate::referee::advice::edits::roll_text;
use crate::simulate::SeededRng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Source,
    Destination,
    FalseCapture,
    UnmarkedCapture,
    Die,
    Player,
    LostRoll,
    LostTurn,
    DoubledRoll,
    DoubledTurn,
    FalsePass,
    Miscount,
    IgnoredDuty,
    SkippedMove,
    OwnCapture,
    /// One character of the turns is added, dropped, replaced, or swapped with the next.
    Typo,
    /// In short style, another face of the die, or another letter where there is one.
    OtherFace,
    OtherLetter,
}

use Mistake::*;

/// Mistakes of the scorer, which leave the game as it was, and give an error.
pub const SLIPS: [Mistake; 10] =
    [Source, Destination, FalseCapture, Die, Player, LostRoll, LostTurn, DoubledRoll, DoubledTurn, FalsePass];

/// Mistakes of the players, which the game goes on from.
pub const STOOD: [Mistake; 4] = [Miscount, IgnoredDuty, SkippedMove, OwnCapture];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Long,
    Short,
}

/// Under some house rules nobody ever gets home.
const MAX_ROLLS: usize = 1_200;

const NAMES: [&str; 6] = ["Ania", "Józek", "Bot2", "Kasia", "Ola", "Marek"];

#[derive(Clone)]
struct WrittenTurn {
    seat: Seat,
    rolls: Vec<String>,
}

pub struct MistakenGame {
    /// The record without its slips of the pen.
    pub truth: String,
    pub written: String,
    /// The line of each mistake.
    pub lines: Vec<u64>,
}

/// A game with each mistake made at the first chance from the roll that is given with it, if there is one.
pub fn game(rules: &Rules, seed: u64, style: Style, plan: &[(Mistake, usize)]) -> Option<MistakenGame> {
    let mut rng = SeededRng::new(seed, 0);
    let players = rules.seats().filter(|seat| !seed.is_multiple_of(4) || seat.index().is_multiple_of(2)).collect();
    let mut state = GameState::new(rules, players);
    state.hand_turn_to(Seat::RED);
    let mut header = format!("[Rules \"{rules}\"]\n");
    header.extend(players.iter().map(|seat| format!("[{} \"{}\"]\n", seat.default_label(), NAMES[seat.index()])));
    let (mut truth, mut written) = (Vec::new(), Vec::new());
    let (mut lines, mut rolls) = (Vec::new(), 0);
    while state.status() != Status::Complete && rolls < MAX_ROLLS {
        let (seat, number) = (state.due().single()?, state.turn_number());
        let mut turn = WrittenTurn { seat, rolls: Vec::new() };
        let mut noted = turn.clone();
        let mut due = plan.get(lines.len()).filter(|(_, from)| rolls >= *from).map(|&(mistake, _)| mistake);
        let planned = due;
        while state.turn_number() == number {
            let die = rng.die();
            let legal: Vec<Play> = state.legal_plays(seat, die).collect();
            // A pass by choice comes last, and is rare.
            let choices = legal.len() - usize::from(legal.len() > 1 && state.may_pass(seat, die) && rng.below(4) > 0);
            let mut play = legal[rng.below(choices)];
            if let Some(made) = due.and_then(|due| at_the_table(due, &state, play, &mut rng)) {
                play.made = made;
                due = None;
            }
            // Only long style can say what an illegal move was.
            let text = roll_text(&state, play, style == Style::Short && legal.contains(&play));
            let slip = due.and_then(|due| in_the_roll(due, &state, play, &text, style, &mut rng));
            if slip.is_some() {
                due = None;
            }
            noted.rolls.extend(slip.unwrap_or_else(|| vec![text.clone()]));
            turn.rolls.push(text);
            state.play(play);
            rolls += 1;
        }
        let others: Vec<Seat> = players.iter().filter(|&other| other != seat).collect();
        if due != planned || matches!(due, Some(Player | LostTurn | DoubledTurn)) {
            lines.push((header.lines().count() + written.len() + 1) as u64);
        }
        match due {
            Some(Player) => written.push(WrittenTurn { seat: others[rng.below(others.len())], ..noted }),
            Some(LostTurn) => {}
            Some(DoubledTurn) => written.extend([noted.clone(), noted]),
            _ => written.extend(Some(noted).filter(|noted| !noted.rolls.is_empty())),
        }
        truth.push(turn);
    }
    let ranking: Vec<&str> = state.ranking().iter().map(|seat| seat.default_label()).collect();
    let result = if ranking.is_empty() { "*".to_owned() } else { ranking.join(", ") };
    let (has_numbers, has_names, has_colons) = (rng.below(3) == 0, rng.below(2) == 0, rng.below(3) > 0);
    let line = |(index, turn): (usize, &WrittenTurn)| {
        let number = if has_numbers { format!("{}. ", index + 1) } else { String::new() };
        let player = if has_names { NAMES[turn.seat.index()] } else { turn.seat.default_label() };
        format!("{number}{player}{} {}\n", if has_colons { ":" } else { "" }, turn.rolls.join(" "))
    };
    let [truth, mut written] = [truth, written].map(|turns| turns.iter().enumerate().map(line).collect::<String>());
    if let [(Typo, _)] = plan {
        let (mistyped, before) = with_a_typo(&written, &mut rng);
        written = mistyped;
        lines.push((header.lines().count() + before + 1) as u64);
    }
    let [truth, written] = [truth, written].map(|turns| format!("{header}{turns}Result: {result}\n"));
    (lines.len() == plan.len()).then_some(MistakenGame { truth, written, lines })
}

/// The text with one typo, and how many lines come before it.
fn with_a_typo(text: &str, rng: &mut SeededRng) -> (String, usize) {
    const KEYS: &[u8] = b"0123456789123456abcdxyhp-: abcdxy-: \n.,;#{enrRGB";
    let mut characters: Vec<char> = text.chars().collect();
    let (at, key) = (rng.below(characters.len() - 1), char::from(KEYS[rng.below(KEYS.len())]));
    let lines_before = characters[..at].iter().filter(|&&character| character == '\n').count();
    match rng.below(4) {
        0 => characters.insert(at, key),
        1 => drop(characters.remove(at)),
        2 => characters[at] = key,
        _ => characters.swap(at, at + 1),
    }
    (characters.into_iter().collect(), lines_before)
}

/// An illegal move to make in place of a legal one.
fn at_the_table(mistake: Mistake, state: &GameState, play: Play, rng: &mut SeededRng) -> Option<Option<PawnMove>> {
    let (made, die) = (play.made?, play.die?);
    match mistake {
        SkippedMove => (!state.may_pass(made.seat, die)).then_some(None),
        OwnCapture => state.position().pawns(made.seat).find_map(|(pawn, _)| {
            let Err(IllegalMove::OwnPawn { at }) = state.check_move(made.seat, pawn, die, None) else { return None };
            state
                .board()
                .is_on_track(at)
                .then(|| Some(state.unchecked_move(made.seat, pawn, Some(die), at, Landing::Captures)))
        }),
        Miscount if made.from != Step::YARD => {
            let to = Step(made.to.0 + 2 * rng.below(2) as u8 - 1);
            let is_free = to > made.from && to <= state.board().last() && !state.position().has_pawn_on(made.seat, to);
            is_free.then(|| Some(state.unchecked_move(made.seat, made.pawn, Some(die), to, Landing::MakesRoom)))
        }
        IgnoredDuty => {
            let mut possible =
                state.position().pawns(made.seat).flat_map(|(pawn, _)| state.possible_move(made.seat, pawn, die, None));
            possible.find(|&other| state.check_move(other.seat, other.pawn, die, None).is_err()).map(Some)
        }
        _ => None,
    }
}

/// What is written in place of one roll.
fn in_the_roll(
    mistake: Mistake,
    state: &GameState,
    play: Play,
    text: &str,
    style: Style,
    rng: &mut SeededRng,
) -> Option<Vec<String>> {
    let die = play.die?;
    if matches!(mistake, LostRoll | DoubledRoll) {
        return (rng.below(3) == 0).then(|| vec![text.to_owned(); if mistake == LostRoll { 0 } else { 2 }]);
    }
    if style == Style::Short {
        return in_short_style(mistake, text, rng).filter(|miswritten| miswritten != text).map(|roll| vec![roll]);
    }
    let (made, board) = (play.made?, state.board());
    let (from, sign, to) =
        (board.field(made.seat, made.from), if made.captures() { 'x' } else { '-' }, board.field(made.seat, made.to));
    let mut near = |step: Step| {
        let off = [-10, -2, -1, 1, 2, 10][rng.below(6)];
        let other = Step(step.0.checked_add_signed(off).filter(|&other| (1..=board.last().0).contains(&other))?);
        Some(board.field(made.seat, other))
    };
    let miswritten = match mistake {
        Source => format!("{die}:{}{sign}{to}", near(made.from)?),
        Destination => format!("{die}:{from}{sign}{}", near(made.to)?),
        FalseCapture if !made.captures() => format!("{die}:{from}x{to}"),
        UnmarkedCapture if made.captures() => format!("{die}:{from}-{to}"),
        FalsePass => format!("{die}:-"),
        Die => format!("{}:{from}{sign}{to}", Some(rng.below(8)).filter(|&pips| pips != usize::from(die.pips()))?),
        _ => return None,
    };
    Some(vec![miswritten])
}

fn in_short_style(mistake: Mistake, text: &str, rng: &mut SeededRng) -> Option<String> {
    let (die, rest) = text.split_at(1);
    match mistake {
        Source => Some(format!("{die}{}", ["", "a", "b", "c", "y"][rng.below(5)])),
        FalseCapture if !rest.contains(':') => Some(format!("{text}x")),
        FalsePass => Some(format!("{die}:-")),
        Die => Some(format!("{}{rest}", rng.below(8))),
        OtherFace => Some(format!("{}{rest}", 1 + rng.below(6))),
        OtherLetter if rest.len() == 1 => Some(format!("{die}{}", ["a", "b", "a", "b", "c", "y"][rng.below(6)])),
        _ => None,
    }
}
