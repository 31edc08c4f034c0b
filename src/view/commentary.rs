//! An analysis in words and figures for people. A user's text in them is printable, but not escaped.

use super::seat_style;
use crate::analysis::game::{ChanceChange, GameAnalysis, PlayerTotals, StepKind};
use crate::analysis::roll::{MARKS, RollAnalysis, count_marks, move_text};
use crate::engine::{Play, Seat};
use crate::language::{Language, say};
use crate::notation::Vocabulary;
use crate::referee::Replay;

/// Luck beyond this is pointed out.
const NOTABLE_LUCK: f64 = 0.10;
const MAX_WORST_MOVES: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Commentary<'a> {
    pub replay: &'a Replay,
    pub analysis: &'a GameAnalysis,
    pub language: Language,
}

/// A turning point, or one of the worst moves.
pub(super) struct Highlight {
    /// The index of its roll.
    pub roll: usize,
    pub headline: String,
    pub remarks: String,
}

impl Commentary<'_> {
    pub fn player(&self, seat: Seat) -> String {
        seat_style::player_in_words(&self.replay.seating, seat, self.language)
    }

    /// What is worth saying about a roll, a sentence each.
    pub fn remarks(&self, roll: &RollAnalysis) -> Vec<String> {
        let turning_point = roll.is_turning_point.then(|| say!(self.language, "analysis-turning-point"));
        turning_point.into_iter().chain(self.effects(roll)).collect()
    }

    /// Each legal play with its chance, best first, if there was a choice.
    pub fn choices(&self, roll: &RollAnalysis) -> Option<String> {
        let choice = |&(play, chance): &(Play, f64)| format!("{} {}%", self.play(play), self.points(chance, 1));
        let choices = roll.plays.iter().map(choice).collect::<Vec<_>>().join(" · ");
        roll.is_decision.then(|| say!(self.language, "analysis-choices", choices))
    }

    /// A row of headings, and one for each player. Luck covers the same rolls as the [conclusion](Self::conclusion).
    pub fn table(&self) -> Vec<Vec<String>> {
        let rolls = &self.analysis.rolls;
        let mut headings = vec![
            say!(self.language, "analysis-player"),
            say!(self.language, "analysis-luck"),
            say!(self.language, "analysis-own-rolls"),
            say!(self.language, "analysis-decisions"),
            say!(self.language, "analysis-loss"),
        ];
        headings.extend(MARKS.map(|(mark, _)| mark.to_owned()));
        let mut table = vec![headings];
        for seat in self.replay.seating.players.iter() {
            let sums = PlayerTotals::of(rolls, seat);
            let mut row = vec![
                self.player(seat),
                signed(whole_points(&self.analysis.chance_change(seat))[0]),
                signed(points(PlayerTotals::of(self.analysis.first_race_rolls(), seat).luck)),
                sums.decisions.to_string(),
                sums.loss_per_decision.map_or("-".to_owned(), |loss| self.points(loss, 2)),
            ];
            row.extend(count_marks(rolls, seat).map(|(_, count)| count.to_string()));
            table.push(row);
        }
        table
    }

    /// The turning points in their order, and the worst moves from the worst down, each list with its heading.
    pub(super) fn highlights(&self) -> Vec<(String, Vec<Highlight>)> {
        let rolls = || self.analysis.rolls.iter().enumerate();
        let turning_points = rolls().filter(|(_, roll)| roll.is_turning_point);
        let turning_points = turning_points.map(|(index, roll)| self.highlight(index, self.effects(roll).join(" ")));
        let mut worst: Vec<_> = rolls().filter(|(_, roll)| roll.mark.is_some()).collect();
        worst.sort_by(|(_, one), (_, other)| other.loss.total_cmp(&one.loss));
        worst.truncate(MAX_WORST_MOVES);
        let worst = worst.into_iter().filter_map(|(index, roll)| Some(self.highlight(index, self.mistake(roll)?)));
        let mut lists = vec![
            (say!(self.language, "analysis-turning-points"), turning_points.collect::<Vec<_>>()),
            (say!(self.language, "analysis-worst-moves"), worst.collect()),
        ];
        lists.retain(|(_, list)| !list.is_empty());
        lists
    }

    /// One sentence on what decided the game.
    pub fn conclusion(&self) -> Option<String> {
        let (seat, has_won) = self.analysis.leader(self.replay)?;
        let change = self.analysis.chance_change(seat);
        let [dice, play, leaving, gaps] = whole_points(&change);
        let head_start = points(change.from - 1.0 / self.replay.start.racing().len() as f64);
        let largest = dice.max(play).max(leaving).max(gaps).max(head_start);
        let deciding_step = self.analysis.steps_until_first_finish().iter().find(|step| step.chances[seat] == 1.0);
        let cause = match deciding_step.map(|step| step.kind) {
            _ if !has_won && self.replay.stopped.is_some() => "stopped",
            _ if !has_won => "open",
            Some(StepKind::Leaving) => "leaving",
            Some(StepKind::Gap) => "gap",
            _ if head_start == largest => "start",
            _ if leaving == largest => "leaving",
            _ if gaps == largest => "gap",
            _ if play > dice => "play",
            _ if 4 * play > dice => "both",
            _ => "luck",
        };
        let mut parts = vec![
            say!(self.language, "analysis-from-dice", points = signed(dice)),
            say!(self.language, "analysis-from-moves", points = signed(play)),
        ];
        parts.extend((leaving != 0).then(|| say!(self.language, "analysis-from-leaving", points = signed(leaving))));
        parts.extend((gaps != 0).then(|| say!(self.language, "analysis-from-gaps", points = signed(gaps))));
        let [from, to] = [change.from, change.to].map(|chance| percent(chance as f32));
        let (who, parts) = (self.player(seat), self.language.all_of(parts));
        Some(say!(self.language, "analysis-conclusion", cause, who, from, to, parts))
    }

    /// What a record says beside a move with a mark.
    pub fn comment(&self, roll: &RollAnalysis) -> Option<String> {
        let better = self.play(better_play(roll)?);
        Some(say!(self.language, "analysis-comment", better, points = self.points(roll.loss, 1)))
    }

    /// Whether a line is such a [comment](Self::comment), in any language.
    pub fn is_comment(line: &str) -> bool {
        [Language::English, Language::Polish].into_iter().any(|language| {
            let pattern = say!(language, "analysis-comment", better = "*", points = "*");
            let [start, middle, end] = pattern.split('*').collect::<Vec<_>>()[..] else { return false };
            let filled = line.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)?.split_once(middle));
            filled.is_some_and(|(better, points)| !better.contains(' ') && !points.contains(' '))
        })
    }

    fn highlight(&self, index: usize, remarks: String) -> Highlight {
        let RollAnalysis { roll, mark, .. } = self.analysis.rolls[index];
        let played = self.move_text(roll.play());
        let written = roll.die.map_or("-".to_owned(), |die| format!("{die}:{played}")) + mark.unwrap_or("");
        let who = self.player(roll.seat);
        let headline = say!(self.language, "analysis-headline", turn = roll.turn, who, roll = written);
        Highlight { roll: index, headline, remarks }
    }

    /// A sentence each on a turning point's swing, on notable luck and on a mistake.
    fn effects(&self, roll: &RollAnalysis) -> Vec<String> {
        let mut sentences = Vec::new();
        if roll.is_turning_point {
            let (seat, _) = roll.swing();
            let [before, after] = [roll.before[seat], roll.after[seat]].map(percent);
            sentences.push(say!(self.language, "analysis-swing", before, after, who = self.player(seat)));
        }
        if roll.luck.abs() > NOTABLE_LUCK {
            let (who, points) = (self.player(roll.roll.seat), signed(points(roll.luck)));
            sentences.push(say!(self.language, "analysis-notable-luck", is_lucky = roll.luck > 0.0, who, points));
        }
        sentences.extend(self.mistake(roll));
        sentences
    }

    fn mistake(&self, roll: &RollAnalysis) -> Option<String> {
        let better = self.play(better_play(roll)?);
        Some(say!(self.language, "analysis-mistake", better, points = self.points(roll.loss, 1)))
    }

    fn play(&self, play: Play) -> String {
        if play.made.is_some() { self.move_text(play) } else { say!(self.language, "analysis-pass") }
    }

    fn move_text(&self, play: Play) -> String {
        Vocabulary::from(self.language).rolls(move_text(self.replay.start.board(), play))
    }

    fn points(&self, share: f64, decimals: usize) -> String {
        self.language.decimal(format!("{:.decimals$}", 100.0 * share))
    }
}

/// The best play, if the one that was made has a mark.
pub(super) fn better_play(roll: &RollAnalysis) -> Option<Play> {
    roll.mark.and(roll.plays.first()).map(|&(play, _)| play)
}

/// A whole percentage, which is 0 or 100 only if the race is over.
pub(super) fn percent(chance: f32) -> String {
    match points(chance.into()) {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// The parts of the dice, the moves, leaving and gaps. The rounding error is added to the largest, so that they add up.
fn whole_points(change: &ChanceChange) -> [i64; 4] {
    let mut parts = [change.dice, change.play, change.leaving, change.gaps].map(points);
    let missing = points(change.to) - points(change.from) - parts.iter().sum::<i64>();
    if let Some(largest) = parts.iter_mut().rev().max_by_key(|part| part.abs()) {
        *largest += missing;
    }
    parts
}

fn points(share: f64) -> i64 {
    (100.0 * share).round() as i64
}

fn signed(points: i64) -> String {
    if points == 0 { "0".to_owned() } else { format!("{points:+}") }
}
