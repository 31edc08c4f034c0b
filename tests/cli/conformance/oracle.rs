//! A second referee, written plainly from `docs/rules.md`. It shares nothing with the engine, and is slow.

use serde_json::{Value, json};

const YARD: i64 = 0;
const START: i64 = 1;
/// The field before the start, where a short lap leaves it out.
const BEFORE_START: i64 = -1;

/// Sorts steps from the yard to the goal.
fn order(step: i64) -> i64 {
    if step == BEFORE_START { 1 } else { 2 * step }
}

/// A seat and a pawn, both from 0.
type Piece = (usize, usize);

#[derive(Clone)]
struct Hop {
    pawn: usize,
    from: i64,
    to: i64,
    captured: Vec<Piece>,
    is_repelled: bool,
}

struct Oracle<'a> {
    rules: &'a Value,
    /// Each seat's steps. A seat that is not played has none.
    steps: Vec<Vec<i64>>,
    has_entered: Vec<bool>,
    has_captured: Vec<bool>,
    /// Those three as they were when the turn began.
    saved: (Vec<Vec<i64>>, Vec<bool>, Vec<bool>),
    /// The player of the turn under way, its dice so far, and the pawn that it moved last.
    seat: usize,
    dice: Vec<i64>,
    moved: Option<usize>,
}

/// Compares every roll of a game from `convert --snapshots`: its player, legal moves, victims and penalty.
pub fn assert_agrees(game: &Value, name: &str) {
    let labels = game["seats"].as_array().unwrap();
    let seat_of = |label: &Value| labels.iter().position(|known| known == label).unwrap();
    let pawns =
        |list: &[Piece]| list.iter().map(|&(seat, pawn)| json!({"seat": labels[seat], "pawn": pawn + 1})).collect();
    let mut oracle = Oracle::new(game, seat_of(&game["rolls"][0]["seat"]));
    for (index, roll) in (1..).zip(game["rolls"].as_array().unwrap()) {
        let (seat, die) = (oracle.seat, roll["roll"].as_i64().unwrap_or(0));
        let place = format!("{name}, roll {index}: {} rolls a {die} in {}", roll["seat"], oracle.position(labels));
        assert_eq!(roll["seat"], labels[seat], "{place}");
        let (legal, may_pass) = if die == 0 { (Vec::new(), true) } else { oracle.legal(die) };
        assert_eq!(roll["legal"], json!(legal.iter().map(|hop| oracle.spelt(hop)).collect::<Vec<_>>()), "{place}");
        let made = &roll["move"];
        let hop = legal
            .iter()
            .find(|hop| made["from"] == oracle.field(seat, hop.from) && made["to"] == oracle.field(seat, hop.to));
        let hop = hop.map(|hop| Hop { pawn: made["pawn"].as_u64().unwrap() as usize - 1, ..hop.clone() });
        match &hop {
            Some(hop) => {
                assert_eq!(made["captured"], Value::Array(pawns(&hop.captured)), "{place}");
                assert_eq!([&made["from_step"], &made["to_step"]], [hop.from.max(0), hop.to.max(0)], "{place}");
            }
            None => assert!(made.is_null() && may_pass, "{place}: {made}"),
        }
        assert_eq!(roll.get("undone").is_some(), oracle.undoes(die), "{place}");
        let sent_back: Vec<_> = oracle.play(die, hop, &legal).into_iter().map(|pawn| (seat, pawn)).collect();
        let sent_back = (!sent_back.is_empty()).then(|| Value::Array(pawns(&sent_back)));
        assert_eq!(roll.get("sent_back"), sent_back.as_ref(), "{place}");
        assert_eq!(roll["position"], oracle.position(labels), "{place}");
    }
}

impl Oracle<'_> {
    fn new(game: &Value, seat: usize) -> Oracle<'_> {
        let mut oracle = Oracle {
            rules: &game["rules"],
            steps: vec![],
            has_entered: vec![],
            has_captured: vec![],
            saved: Default::default(),
            seat,
            dice: vec![],
            moved: None,
        };
        for (seat, label) in game["seats"].as_array().unwrap().iter().enumerate() {
            let step = |field: &Value| (0..=oracle.last()).find(|&step| *field == oracle.field(seat, step)).unwrap();
            let steps: Vec<_> =
                game["start"][label.as_str().unwrap()].as_array().into_iter().flatten().map(step).collect();
            oracle.has_entered.push(steps.iter().any(|&step| step != YARD));
            oracle.has_captured.push(steps.iter().any(|&step| step > oracle.lap()));
            oracle.steps.push(steps);
        }
        oracle
    }

    fn word(&self, key: &str) -> &str {
        self.rules[key].as_str().unwrap()
    }

    fn number(&self, key: &str) -> i64 {
        self.rules[key].as_i64().unwrap()
    }

    fn lap(&self) -> i64 {
        self.number("track") - i64::from(self.word("lap") == "short")
    }

    fn last(&self) -> i64 {
        self.lap() + self.number("home")
    }

    fn arm(&self) -> i64 {
        self.number("track") / self.number("seats")
    }

    fn is_in_goal(&self, step: i64) -> bool {
        if self.word("goal") == "fill" { step > self.lap() } else { step == self.last() }
    }

    fn track_field(&self, seat: usize, step: i64) -> Option<i64> {
        let field = (seat as i64 * self.arm() + step.max(0) - 1).rem_euclid(self.number("track")) + 1;
        (step != YARD && step <= self.lap()).then_some(field)
    }

    fn field(&self, seat: usize, step: i64) -> String {
        match self.track_field(seat, step) {
            Some(number) => number.to_string(),
            None if step == YARD => "yard".to_owned(),
            None => format!("h{}", step - self.lap()),
        }
    }

    fn position(&self, labels: &[Value]) -> Value {
        let played = (0..labels.len()).filter(|&seat| !self.steps[seat].is_empty());
        let fields = |seat: usize| Value::from_iter(self.steps[seat].iter().map(|&step| self.field(seat, step)));
        played.map(|seat| (labels[seat].as_str().unwrap(), fields(seat))).collect()
    }

    fn spelt(&self, hop: &Hop) -> String {
        let sign = if hop.captured.is_empty() { '-' } else { 'x' };
        format!("{}{sign}{}", self.field(self.seat, hop.from), self.field(self.seat, hop.to))
    }

    /// The pawns of `owner` on the track field at the roller's `step`.
    fn standing(&self, owner: usize, step: i64) -> Vec<Piece> {
        let field = self.track_field(self.seat, step);
        let is_there = |&pawn: &usize| field.is_some() && self.track_field(owner, self.steps[owner][pawn]) == field;
        (0..self.steps[owner].len()).filter(is_there).map(|pawn| (owner, pawn)).collect()
    }

    /// Whether a setting lists the field at the roller's `step` for a pawn of `owner`.
    fn is_listed(&self, key: &str, owner: usize, step: i64) -> bool {
        let Some(field) = self.track_field(self.seat, step) else { return false };
        let offset = (field - 1) % self.arm();
        self.word(key).split(',').any(|word| match word {
            "own-start" => Some(field) == self.track_field(owner, START),
            "starts" => offset == 0,
            "stars" => offset == 0 || offset == 8,
            _ => word == "all" || word == offset.to_string(),
        })
    }

    fn is_protected(&self, owner: usize, step: i64) -> bool {
        self.is_listed("safe", owner, step) || (self.word("stack") == "pair" && self.standing(owner, step).len() > 1)
    }

    /// The steps that a pawn touches, if the board has such a way.
    fn way(&self, from: i64, die: i64, is_backward: bool) -> Option<Vec<i64>> {
        if is_backward {
            let may = self.word("backward") == "capture" && from <= self.lap() && from - die > START;
            return may.then(|| (1..=die).map(|count| from - count).collect());
        }
        if from == YARD {
            let faces = self.word("enter_on").replace("one-or-six", "1,6").replace("six", "6");
            let to = if self.word("enter_to") == "roll" { die } else { START };
            return (faces == "any" || faces.contains(&die.to_string())).then(|| (START..=to).collect());
        }
        let (from, last) = (from.max(0), self.last());
        match self.word("overshoot") {
            _ if from + die <= last => Some((from + 1..=from + die).collect()),
            "finish" if from != last => Some((from + 1..=last).collect()),
            "bounce" if from != last && 2 * last - from - die > self.lap() => {
                Some((from + 1..=from + die).map(|step| step.min(2 * last - step)).collect())
            }
            _ => None,
        }
    }

    fn way_round(&self, from: i64, die: i64) -> Vec<i64> {
        let wrapped = (from..from + die).map(|step| step % self.number("track") + 1);
        wrapped.map(|step| if step > self.lap() { BEFORE_START } else { step }).collect()
    }

    fn hop(&self, pawn: usize, die: i64, is_backward: bool) -> Option<Hop> {
        let (own, stack) = (&self.steps[self.seat], self.word("stack"));
        let from = own[pawn];
        let is_filled = |step: i64| {
            let is_gathered = self.word("goal") == "last" && step == self.last();
            step > self.lap() && !is_gathered && (0..own.len()).any(|other| other != pawn && own[other] == step)
        };
        let mut way = self.way(from, die, is_backward).filter(|way| {
            let (&to, passed) = way.split_last().unwrap();
            !((self.word("home_jump") == "no" && passed.iter().any(|&step| is_filled(step)))
                || (is_filled(to) && (stack == "no" || self.word("goal") == "fill")))
        });
        let needs_capture = self.word("home_needs") == "capture" && !self.has_captured[self.seat];
        if !is_backward
            && (START..=self.lap()).contains(&from)
            && from + die > self.lap()
            && (needs_capture || (way.is_none() && self.word("overshoot") == "lap"))
        {
            way = Some(self.way_round(from, die));
        }
        let way = way?;
        let (&to, passed) = way.split_last().unwrap();
        for owner in 0..self.steps.len() {
            let is_own = owner == self.seat;
            let blocks = stack == "barrier" || (stack == "block" && !is_own);
            let bars_jumping = self.word("jump") == "none" || (self.word("jump") == "opponents" && is_own);
            if (blocks && way.iter().any(|&step| self.standing(owner, step).len() > 1))
                || (bars_jumping && passed.iter().any(|&step| !self.standing(owner, step).is_empty()))
            {
                return None;
            }
        }
        let mut hop = self.land(Hop { pawn, from, to, captured: Vec::new(), is_repelled: false }, is_backward)?;
        let is_shortcut = |&step: &i64| self.is_listed("shortcuts", self.seat, step);
        if !is_backward && !hop.is_repelled && is_shortcut(&to) {
            hop =
                self.land(Hop { to: (to + 1..=self.lap()).find(is_shortcut).unwrap_or(self.last()), ..hop }, false)?;
        }
        hop.captured.sort_unstable();
        (!is_backward || !hop.captured.is_empty()).then_some(hop)
    }

    /// The move with what it meets where it lands.
    fn land(&self, mut hop: Hop, is_backward: bool) -> Option<Hop> {
        let (stack, mut captured) = (self.word("stack"), Vec::new());
        for owner in (0..self.steps.len()).filter(|&owner| !self.standing(owner, hop.to).is_empty()) {
            let is_own = owner == self.seat;
            let is_spared = match is_own {
                true => self.word("self_capture") == "no" || hop.from == YARD || is_backward,
                false => hop.from == YARD && self.word("enter_capture") == "no",
            };
            if !is_spared && !self.is_protected(owner, hop.to) {
                captured.extend(self.standing(owner, hop.to));
            } else if stack == "no" || (stack == "safe" && is_own && !self.is_protected(owner, hop.to)) {
                return None;
            } else {
                hop.is_repelled |= !is_own && self.word("repel") == "yes";
            }
        }
        let count = if self.word("victims") == "one" { 1 } else { captured.len() };
        hop.captured.extend(captured.into_iter().take(if hop.is_repelled { 0 } else { count }));
        Some(hop)
    }

    fn takes_opponent(&self, hop: &Hop) -> bool {
        hop.captured.iter().any(|&(owner, _)| owner != self.seat)
    }

    fn is_third_six(&self, die: i64) -> bool {
        die == 6 && self.dice.ends_with(&[6, 6])
    }

    /// The legal moves, and whether a pass is legal.
    fn legal(&self, die: i64) -> (Vec<Hop>, bool) {
        if self.is_third_six(die) && ["forfeit", "lose-last", "lose-leader", "undo"].contains(&self.word("third_six")) {
            return (Vec::new(), true);
        }
        let own = &self.steps[self.seat];
        let mut pawns: Vec<_> = (0..own.len()).collect();
        pawns.sort_by_key(|&pawn| order(own[pawn]));
        pawns.dedup_by_key(|pawn| own[*pawn]);
        let ways = pawns.into_iter().flat_map(|pawn| [(pawn, true), (pawn, false)]);
        let hops: Vec<_> = ways.filter_map(|(pawn, is_backward)| self.hop(pawn, die, is_backward)).collect();
        let clear_start = self.word("clear_start");
        let duties: [&dyn Fn(&Hop) -> bool; 4] = [
            &|hop| self.word("capture") == "first" && self.takes_opponent(hop),
            &|hop| {
                hop.from == START
                    && (clear_start == "always" || (clear_start == "while-waiting" && own.contains(&YARD)))
            },
            &|hop| self.word("enter") == "must" && hop.from == YARD,
            &|hop| self.word("capture") == "must" && self.takes_opponent(hop),
        ];
        let may_pass = hops.is_empty() || self.word("move") == "may";
        match duties.into_iter().find(|duty| hops.iter().any(duty)) {
            Some(duty) => (hops.into_iter().filter(duty).collect(), false),
            None => (hops, may_pass),
        }
    }

    fn undoes(&self, die: i64) -> bool {
        self.is_third_six(die) && self.word("third_six") == "undo"
    }

    /// Plays a roll, and returns the pawns that are sent back.
    fn play(&mut self, die: i64, hop: Option<Hop>, legal: &[Hop]) -> Vec<usize> {
        if self.dice.is_empty() {
            self.saved = (self.steps.clone(), self.has_entered.clone(), self.has_captured.clone());
        } else if self.undoes(die) {
            (self.steps, self.has_entered, self.has_captured) = self.saved.clone();
        }
        let (seat, own) = (self.seat, &self.steps[self.seat]);
        let takes_opponent = hop.as_ref().is_some_and(|hop| self.takes_opponent(hop));
        let at_risk: Vec<usize> = match self.word("third_six") {
            "lose-last" if self.is_third_six(die) => self.moved.into_iter().collect(),
            "lose-leader" if self.is_third_six(die) => {
                (0..own.len()).filter(|&pawn| !self.is_in_goal(own[pawn])).collect()
            }
            _ if self.word("capture") == "penalty" && !takes_opponent => {
                legal.iter().filter(|hop| self.takes_opponent(hop)).map(|hop| hop.pawn).collect()
            }
            _ => Vec::new(),
        };
        let furthest = at_risk.into_iter().min_by_key(|&pawn| (-order(own[pawn]), pawn));
        if let Some(hop) = &hop {
            hop.captured.iter().for_each(|&(owner, pawn)| self.steps[owner][pawn] = YARD);
            (self.steps[seat][hop.pawn], self.has_entered[seat], self.moved) = (hop.to, true, Some(hop.pawn));
        }
        self.has_captured[seat] |= takes_opponent;
        let mut sent_back = Vec::new();
        for pawn in hop.iter().filter(|hop| hop.is_repelled).map(|hop| hop.pawn).chain(furthest) {
            if self.steps[seat][pawn] != YARD && !self.is_in_goal(self.steps[seat][pawn]) {
                self.steps[seat][pawn] = YARD;
                sent_back.push(pawn);
            }
        }

        let is_cut_off = self.is_third_six(die) && self.word("third_six") != "normal";
        self.dice.push(die);
        let six_grants = match self.word("six_again") {
            "if-moved" => hop.is_some(),
            "if-entered" => hop.as_ref().is_some_and(|hop| hop.from == YARD),
            word => word == "always",
        };
        let reaches_goal = hop.is_some_and(|hop| self.is_in_goal(hop.to) && !self.is_in_goal(hop.from));
        let is_earned = (die == 6 && six_grants)
            || (self.word("capture_again") == "yes" && takes_opponent)
            || (self.word("goal_again") == "yes" && reaches_goal)
            || (self.moved.is_none() && self.dice.len() < 3 && self.has_three_tries());
        if !is_earned || is_cut_off || !self.is_racing(seat) {
            self.end_turn();
        }
        sent_back
    }

    fn is_racing(&self, seat: usize) -> bool {
        let in_goal = self.steps[seat].iter().filter(|&&step| self.is_in_goal(step)).count();
        !self.steps[seat].is_empty() && in_goal < self.word("win").parse().unwrap_or(self.steps[seat].len())
    }

    fn has_three_tries(&self) -> bool {
        let own = &self.steps[self.seat];
        let is_track_empty = own.contains(&YARD) && own.iter().all(|&step| step == YARD || step > self.lap());
        let can_move = |pawn: usize| own[pawn] != YARD && (1..=6).any(|die| self.hop(pawn, die, false).is_some());
        match self.word("tries") {
            "track-empty" => is_track_empty,
            "stuck" => is_track_empty && !(0..own.len()).any(can_move),
            "all-in-yard" => own.iter().all(|&step| step == YARD),
            "first-entry" => !self.has_entered[self.seat],
            _ => false,
        }
    }

    fn end_turn(&mut self) {
        let mut order: Vec<usize> = match self.word("order") {
            "clockwise" => (0..self.steps.len()).collect(),
            list => list.split(',').map(|number| number.parse::<usize>().unwrap() - 1).collect(),
        };
        let after = 1 + order.iter().position(|&seat| seat == self.seat).unwrap();
        order.rotate_left(after);
        self.seat = order.into_iter().find(|&seat| self.is_racing(seat)).unwrap_or(self.seat);
        (self.dice, self.moved) = (Vec::new(), None);
    }
}
