//! Makes a finding of a diagnosis: the scene, the likely cause, and the edit that would correct it.

use super::certainty::{Certainty, MIN_ROLLS_AS_PROOF, is_whole_line};
use super::{edits, marks, other_rules};
use crate::diagnostic::{
    Breach, Contradiction, EditReason, Finding, Hint, MissingPawn, Problem, RollScene, Suggestion,
};
use crate::engine::{IllegalMove, Play, Seat};
use crate::language::message;
use crate::notation::spelling_of;
use crate::record::{Action, MarkClaim, RollClaim, SourceKind, ValueSpans};
use crate::referee::assertions;
use crate::referee::recovery::{Diagnosis, Repair, RepairKind, slip};
use crate::referee::script::{ReplayPoint, Script};
use crate::span::Span;

const MAX_SETTINGS_NAMED: usize = 3;

/// The finding for an assertion that does not hold.
pub(crate) fn contradicted(script: Script<'_>, at: &ReplayPoint) -> Option<Finding> {
    let contradiction = assertions::contradiction(script.record, script.set_up, &at.state, at.next)?;
    let scene = match contradiction {
        Contradiction::Position(ref wrong) => Some(RollScene::new(&at.state, wrong.first()?.seat, None)),
        Contradiction::LegalMoves { seat, die, .. } => Some(RollScene::new(&at.state, seat, Some(die))),
        Contradiction::Victim { .. } | Contradiction::Impossible(_) | Contradiction::ListedTwice(_) => None,
    };
    let span = match script.record.mark_at(at.next).map(|mark| &mark.claim) {
        Some(MarkClaim::Checkpoint(Some(listed)) | MarkClaim::Gap(Some(listed))) => listed.span,
        _ => script.record.span_of(script.record.entries.get(at.next)?),
    };
    let finding = Finding::new(span, Problem::Contradicted(contradiction), at.next);
    Some(Finding { scene: scene.map(Box::new), ..finding })
}

/// The finding for a refused roll.
pub(crate) fn finding(
    script: Script<'_>,
    text: &str,
    diagnosis: &Diagnosis,
    seat: Seat,
    breach: Breach,
    certainty: Certainty,
) -> Option<Finding> {
    let (state, index) = (&diagnosis.at.state, diagnosis.at.next);
    let roll = script.roll(index)?;
    let scene = RollScene { written: roll.action, ..RollScene::new(state, seat, roll.die()) };
    let bare = Finding::new(span_at_fault(script, roll, index, breach), Problem::Roll(breach), index);
    // A program does not miswrite a roll, and one of its rolls fits many settings by chance.
    if breach == Breach::UnknownRoll || script.record.is_from_a_program {
        return Some(bare.with_scene(scene));
    }
    let mut hints = Vec::new();
    let mut settings = other_rules::settings_allowing(script, &diagnosis.since, index);
    settings.truncate(MAX_SETTINGS_NAMED);
    if !settings.is_empty() {
        hints.push(Hint::LegalWith(settings));
    }
    hints.extend(match certainty {
        Certainty::OrEarlier(index, change) => earlier_roll(script, index, change.replacement()),
        _ => cause(script, diagnosis),
    });
    let is_record = script.record.origin == SourceKind::Notation;
    let follows_name = || text.get(roll.player.span.end()..roll.span.start()).is_some_and(|gap| gap.trim().is_empty());
    if is_record && roll.pips.is_none() && breach == Breach::MustMove && follows_name() {
        hints.push(Hint::Note(message!("dash-for-colon")));
    }
    let suggestion = if is_record { suggestion(script, diagnosis, &scene) } else { None };
    let mut finding = Finding { suggestion, hints, ..bare.with_scene(scene) };
    if is_record && !certainty.is_certain() && diagnosis.has_evidence() {
        marks::offer(&mut finding, script, text, diagnosis);
    }
    Some(finding)
}

/// The roll, or in a log the one value of it that is wrong.
fn span_at_fault(script: Script<'_>, roll: &RollClaim, index: usize, breach: Breach) -> Span {
    let ValueSpans { die, pawn, from, to, capture } = script.record.value_spans.get(index).copied().unwrap_or_default();
    let is_destination = |field| match (roll.action, script.seat(index)) {
        (Action::Move(claim), Some(seat)) => {
            claim.to.is_some_and(|to| to.field(script.set_up.start.board(), seat) == field)
        }
        _ => false,
    };
    let value = match breach {
        Breach::BadRoll | Breach::MustMove | Breach::AmbiguousMove | Breach::Turn(_) => die,
        Breach::NoSuchField(field) if is_destination(field) => to,
        Breach::NoSuchPawnNumber | Breach::NoPawn(MissingPawn::Numbered { .. }) => pawn,
        Breach::NoSuchField(_)
        | Breach::NoPawn(_)
        | Breach::Move(IllegalMove::NeedsSix | IllegalMove::IgnoredDuty { .. } | IllegalMove::ThirdSix) => {
            from.or(pawn).or(to)
        }
        Breach::NoCapture { .. } => capture,
        _ => to.or(from).or(pawn),
    };
    value.unwrap_or(roll.span)
}

fn cause(script: Script<'_>, diagnosis: &Diagnosis) -> Option<Hint> {
    let repair = &diagnosis.repair;
    if diagnosis.at.state.is_over() {
        return matches!(repair.kind, RepairKind::Surplus(2..)).then(|| Hint::Note(message!("rest-unchecked")));
    }
    let is_unambiguous = diagnosis.alternatives().all(|other| other.kind == RepairKind::OtherDie);
    Some(Hint::Note(match repair.kind {
        _ if !diagnosis.has_evidence() => return None,
        RepairKind::Stood if is_unambiguous => message!("seems-to-have-stood"),
        RepairKind::Surplus(rolls) if is_unambiguous => message!("surplus", rolls),
        RepairKind::MadeBy(who) if !is_whole_line(script, diagnosis) || script.record.origin == SourceKind::Log => {
            message!("made-by", who)
        }
        RepairKind::PassedOver(who) if diagnosis.at.state.owed_again().is_none() => message!("passed-over", who),
        _ if let Some(who) = diagnosis.leaver() => {
            match repair.after.state.rules().changes_from(diagnosis.at.state.rules()).pop() {
                Some(setting) => message!("goes-on-without-under", who, setting = setting.to_string()),
                None => message!("goes-on-without", who),
            }
        }
        RepairKind::Lost => message!("lost", who = repair.plays.first()?.seat, rolls = repair.plays.len()),
        RepairKind::StrayPawn => message!("stray-pawn"),
        RepairKind::Earlier { index, instead } if diagnosis.evidence >= MIN_ROLLS_AS_PROOF => {
            return earlier_roll(script, index, instead);
        }
        _ => return None,
    }))
}

fn earlier_roll(script: Script<'_>, index: usize, instead: Option<Play>) -> Option<Hint> {
    Some(Hint::EarlierRoll { span: script.roll(index)?.span, instead })
}

fn suggestion(script: Script<'_>, diagnosis: &Diagnosis, scene: &RollScene) -> Option<Suggestion> {
    let (state, roll) = (&diagnosis.at.state, script.roll(diagnosis.at.next)?);
    let is_slip = |repair: &Repair| repair.plays.first().is_some_and(|&play| slip::is_one_slip_from(state, roll, play));
    let only = |kind: RepairKind| -> Option<&Repair> {
        let mut alike = [&diagnosis.repair].into_iter().chain(&diagnosis.ties).filter(|repair| repair.kind == kind);
        let (first, second) = (alike.next()?, alike.next());
        second.is_none_or(|second| is_slip(first) && !is_slip(second)).then_some(first)
    };
    let has_no_choice = scene.die.is_none_or(|die| state.legal_plays(scene.seat, die).count() <= 1);
    let (repair, reason) = match diagnosis.repair.kind {
        RepairKind::OtherMove if has_no_choice => (&diagnosis.repair, EditReason::OnlyLegalMove),
        RepairKind::OtherMove if diagnosis.has_evidence() => (only(RepairKind::OtherMove)?, EditReason::FitsTheRest),
        RepairKind::OtherMove => (only(RepairKind::OtherMove)?, EditReason::Spelling),
        RepairKind::Stood if diagnosis.has_evidence() => (only(RepairKind::OtherDie)?, EditReason::IfDieIsMiswritten),
        RepairKind::OtherDie if diagnosis.has_evidence() => (only(RepairKind::OtherDie)?, EditReason::FitsTheRest),
        RepairKind::OtherDie => (only(RepairKind::OtherDie)?, EditReason::Spelling),
        RepairKind::MadeBy(seat) if is_whole_line(script, diagnosis) && diagnosis.has_evidence() => {
            let text = spelling_of(seat, &script.set_up.seating).to_owned();
            return Some(Suggestion::new(roll.player.span, text, EditReason::FitsTheRest));
        }
        _ => return None,
    };
    let play = *repair.plays.first()?;
    let text = edits::roll_text(state, play, slip::is_short_style(roll) && play.made.is_some());
    Some(Suggestion::new(roll.span, text, reason))
}
