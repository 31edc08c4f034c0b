//! The words for a refused roll.

use super::Narrator;
use crate::diagnostic::{Breach, MissingPawn, RollScene};
use crate::engine::{
    Backward, Capture, Die, Duty, EnterTo, Field, IllegalMove, Jump, Obligation, Overshoot, PawnMove, Protection, Safe,
    Seat, SeatSet, Setting, Stack, Step,
};
use crate::language::{Message, message, say};

/// The die as messages take it: 0 is a roll that was not noted.
fn pips(scene: &RollScene) -> u8 {
    scene.die.map_or(0, Die::pips)
}

impl Narrator<'_> {
    pub(super) fn breach(&self, breach: Breach, scene: &RollScene) -> Message {
        let (who, die) = (scene.seat, pips(scene));
        match breach {
            Breach::BadRoll => message!("bad-roll"),
            Breach::NoSuchField(field) if self.field_names.is_some() => {
                let [start, last] = [Step::START, self.board().last()].map(|step| self.step(who, step));
                message!("no-field", field = (who, field)).note(message!("way-of-a-pawn", who, start, last))
            }
            Breach::NoSuchField(field) => self.no_such_field(field),
            Breach::NoSuchPawnNumber => message!("no-such-pawn-number").note(match self.log_names {
                Some(_) => message!("too-many-pawns", who, allowed = self.rules.pawns),
                None => message!("pawn-numbers", count = self.rules.pawns),
            }),
            Breach::Turn(reason) => self.out_of_turn(reason, &scene.state, who),
            Breach::UnknownRoll => message!("unknown-roll", who),
            Breach::AmbiguousMove if self.is_log => message!("ambiguous-move", who, die),
            Breach::AmbiguousMove => {
                let has_backward = scene.legal.iter().any(|legal| legal.is_backward(self.board()));
                let note = if has_backward { message!("letters-and-backward", die) } else { message!("letters", die) };
                message!("ambiguous-move", who, die).note(note)
            }
            Breach::MustMove => match scene.die.map(|die| scene.state.binding_duty(who, die)) {
                None => message!("must-move-unnoted", who),
                Some(Some(duty)) if self.rules.r#move == Obligation::May => {
                    self.duty(scene, duty).note(message!("pass-under-duty")).remark(message!("makes-no-move"))
                }
                Some(_) => message!("must-move", who, die),
            },
            Breach::NoPawn(missing) => self.no_pawn(scene, missing),
            Breach::Unreached(field) => message!("unreached", who, die, to = (who, field)),
            Breach::Move(illegal) => self.illegal_move(illegal, scene),
            Breach::NoCapture { to: None } => message!("cannot-capture", who, die),
            Breach::NoCapture { to: Some(to) } => self.nothing_captured(scene, to).remark(message!("claims-capture")),
        }
    }

    fn illegal_move(&self, illegal: IllegalMove, scene: &RollScene) -> Message {
        let (who, die) = (scene.seat, pips(scene));
        let field = |step| self.step(who, step);
        let jump = |owner: Seat, over| match owner == who {
            true => message!("jumps-own", who, field = field(over)),
            false => message!("jumps-other", who, owner, field = field(over)),
        };
        match illegal {
            IllegalMove::ThirdSix => message!("third-six", who, setting = Setting::ThirdSix.of(self.rules).to_string()),
            IllegalMove::NeedsSix => {
                let value = Setting::EnterOn.of(self.rules).value().to_string();
                message!("needs-six", who, die, value, faces = self.language.any_of(self.rules.enter_on.iter()))
            }
            IllegalMove::Overshoot { from } => {
                message!("overshoot", die, from = field(from), room = self.board().last().0 - from.count())
            }
            IllegalMove::ForeignHome { owner, from } => {
                message!("foreign-home", who, owner, from = field(from)).note(self.turns_home(who))
            }
            IllegalMove::WrongDistance { from, to, claimed } => self.wrong_distance(scene, from, to, claimed),
            IllegalMove::HomeJump { over } => jump(who, over).note(message!("home-jump-note")),
            IllegalMove::Blocked { at, owner } => message!("blocked", owner, field = field(at)),
            IllegalMove::TrackJump { over, owner } => jump(owner, over).note(match self.rules.jump {
                Jump::Opponents => message!("jump-opponents"),
                _ => message!("jump-none"),
            }),
            IllegalMove::NothingBehind { at } => {
                self.nothing_captured(scene, at).remark(message!("moves-backward")).note(message!("backward-captures"))
            }
            IllegalMove::OwnPawn { at } => message!("own-pawn", who, field = field(at)).note(self.why_full(scene, at)),
            IllegalMove::SafePawn { at, owner } => {
                let reason = self.why_safe(scene, at, owner);
                message!("safe-pawn", owner, field = field(at)).note(match scene.state.protection(who, at, owner) {
                    None => message!("safe-and-single", reason),
                    Some(_) => message!("safe-so-closed", reason),
                })
            }
            IllegalMove::IgnoredDuty { duty, from } => self.duty(scene, duty).remark(match from {
                Step::YARD => message!("enters-a-pawn"),
                _ => message!("moves-the-pawn", from = field(from)),
            }),
        }
    }

    fn nothing_captured(&self, scene: &RollScene, at: Step) -> Message {
        let mut owners = scene.state.opponents_on(scene.seat, at).iter().map(|(owner, _)| owner);
        let protected = owners.clone().find(|&owner| scene.state.protection(scene.seat, at, owner).is_some());
        message!("nothing-captured", field = self.step(scene.seat, at)).note(match protected.or(owners.next()) {
            Some(who) => message!("safe-there", who, reason = self.why_safe(scene, at, who)),
            None => message!("no-opponent"),
        })
    }

    /// Why a pawn can neither join nor capture the own pawn on `at`.
    fn why_full(&self, scene: &RollScene, at: Step) -> Message {
        if self.rules.stack == Stack::Safe && self.board().is_on_track(at) {
            message!("own-pawn-unsafe")
        } else if !self.rules.self_capture {
            message!("own-pawn-note")
        } else if self.board().is_home(at) {
            message!("own-pawn-in-home")
        } else if at != Step::START && scene.state.protection(scene.seat, at, scene.seat).is_some() {
            message!("own-pawn-safe")
        } else {
            message!("own-pawn-forward")
        }
    }

    fn why_safe(&self, scene: &RollScene, at: Step, owner: Seat) -> Message {
        match scene.state.protection(scene.seat, at, owner) {
            _ if scene.state.rules().safe == Safe::All => message!("safe-all"),
            None if !self.rules.enter_capture => message!("safe-from-entering"),
            Some(Protection::OwnStart) => message!("safe-own-start"),
            Some(Protection::SafeField) | None => message!("safe-field"),
            Some(Protection::Pair) => message!("safe-pair"),
        }
    }

    fn turns_home(&self, who: Seat) -> Message {
        message!("turns-home", who, field = self.step(who, self.board().lap()))
    }

    pub(super) fn no_such_field(&self, field: Field) -> Message {
        let message = match field {
            Field::Track(u8::MAX) | Field::Home(u8::MAX) => message!("no-such-field"),
            _ => message!("no-field", field = self.vocabulary().rolls(field.to_string())),
        };
        message.note(message!("board-fields", track = self.board().track(), home = self.board().home()))
    }

    pub(super) fn unmarked_capture(&self, made: PawnMove) -> Message {
        let owners: SeatSet = made.captured.iter().map(|(seat, _)| seat).collect();
        let victim = |seat| say!(self.language, "victim", who = self.who(seat));
        let victims = self.language.all_of(owners.iter().map(victim));
        let message = match made.route.shortcut() {
            Some(_) => message!("unmarked-capture-by-shortcut", victims),
            None => message!("unmarked-capture", victims, field = self.step(made.seat, made.to)),
        };
        message.remark(if self.is_log { message!("says-no-capture") } else { message!("plain-move") })
    }

    fn no_pawn(&self, scene: &RollScene, missing: MissingPawn) -> Message {
        let (who, position) = (scene.seat, scene.state.position());
        match missing {
            MissingPawn::On(Field::Yard) => message!("yard-empty", who),
            MissingPawn::On(field) => {
                let stands_there = |&other: &Seat| position.fields(self.board(), other).any(|at| at == field);
                let remark = match (scene.state.players().iter().find(stands_there), field) {
                    (Some(owner), Field::Track(_)) => message!("pawn-there", who = owner),
                    _ => message!("empty-field"),
                };
                message!("no-pawn-on", who, field = (who, field)).remark(remark)
            }
            MissingPawn::Rank(rank) => {
                message!("no-pawn-of-rank", who, rank, count = position.track_order(self.board(), who).count())
            }
            MissingPawn::Numbered { number, claimed, actual } => {
                // A log may number its pawns otherwise than a record.
                let number = if self.is_log { 0 } else { number };
                message!("pawn-elsewhere", number, who, field = self.step(who, actual), claimed = (who, claimed))
            }
        }
    }

    fn wrong_distance(&self, scene: &RollScene, from: Step, to: Step, claimed: Field) -> Message {
        let (board, who, detour) = (self.board(), scene.seat, self.detour(scene, from));
        if from == Step::YARD {
            let note = detour.unwrap_or_else(|| match self.rules.enter_to {
                EnterTo::Start => message!("enters-on-start"),
                EnterTo::Roll => message!("enters-by-roll"),
            });
            return message!("enters-elsewhere", who, to = self.step(who, to), claimed = (who, claimed)).note(note);
        }
        let [start, end] = [from, to].map(|step| self.step(who, step));
        let mut message =
            message!("wrong-distance", die = pips(scene), from = start, to = end, claimed = (who, claimed));
        if let Some(detour) = detour {
            return message.note(detour);
        }
        if let Some(step) = board.step(who, claimed).filter(|&step| step > from) {
            message = message.remark(message!("moves-fields", count = board.distance(from, step)));
        }
        if self.rules.backward == Backward::Capture && self.is_just_behind(who, from, claimed) {
            return message.note(message!("backward-distance"));
        }
        let turns_home = board.is_on_track(from) && (board.is_home(to) || matches!(claimed, Field::Home(_)));
        if turns_home { message.note(self.turns_home(who)) } else { message }
    }

    /// Why the pawn on `from` does not simply go as far as the die shows, if it does not.
    fn detour(&self, scene: &RollScene, from: Step) -> Option<Message> {
        let (who, last) = (scene.seat, self.board().last());
        let route = scene.state.forward_route(who, from, scene.die?).ok()?;
        Some(match route.shortcut() {
            Some(step) => message!("takes-shortcut", field = self.step(who, step)),
            None if self.rules.overshoot == Overshoot::Bounce && from.count() + pips(scene) > last.0 => {
                message!("bounces-back", field = self.step(who, last))
            }
            None if !route.goes_round() => return None,
            None if scene.state.needs_capture(who) => message!("round-until-capture", who),
            None => message!("round-without-room"),
        })
    }

    /// Whether a die could span the track fields back from `from` to `field`.
    fn is_just_behind(&self, seat: Seat, from: Step, field: Field) -> bool {
        let (Field::Track(here), Field::Track(there)) = (self.board().field(seat, from), field) else {
            return false;
        };
        let track = self.board().track();
        (1..=6).contains(&((here + track - there) % track))
    }

    fn duty(&self, scene: &RollScene, duty: Duty) -> Message {
        let who = scene.seat;
        match duty {
            Duty::ClearStart => {
                let waiting = scene.state.position().pawns(who).filter(|&(_, at)| at == Step::YARD).count();
                let start = self.step(who, Step::START);
                message!("must-clear-start", who).note(match waiting {
                    0 => message!("clear-always", start),
                    _ => message!("pawns-waiting", waiting, start),
                })
            }
            Duty::Enter => message!("must-enter", who),
            Duty::Capture => message!("must-capture", who).note(match self.rules.capture {
                Capture::First => message!("capture-first"),
                _ => message!("capture-must"),
            }),
        }
    }
}
