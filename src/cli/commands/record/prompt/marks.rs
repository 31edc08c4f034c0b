//! The commands for play that departs from the rules: `stand`, `skip`, `left` and `gap`.

use std::rc::Rc;

use super::Prompt;
use crate::cli::commands::record::feedback::GameProgress;
use crate::engine::Seat;
use crate::language::say;
use crate::scoresheet::refusal::Refusal;
use crate::scoresheet::sheet::Sheet;
use crate::scoresheet::typed::{Leniency, TypedEntry, TypedLine, TypedRoll};

impl Prompt {
    /// Remembers a refused roll, the step `index` of its line, and adds to its refusal what can be done about it.
    pub(super) fn with_remedies(
        &mut self,
        mut refusal: Refusal,
        typed: &Rc<TypedLine>,
        index: usize,
        roll: TypedRoll,
    ) -> Refusal {
        self.next.refused = Some((Rc::clone(typed), index));
        let Ok(due) = self.due() else {
            return refusal;
        };
        let who = self.player(due);
        if typed.judge(&self.sheet, roll, Leniency::Stands).is_ok() {
            refusal = refusal.note(say!(self.language(), "offer-stand"));
        }
        match roll.seat == due {
            true => refusal.note(say!(self.language(), "offer-skip-own", who)),
            false => refusal.note(say!(self.language(), "offer-skip", who)),
        }
    }

    pub(super) fn let_stand(&mut self) -> anyhow::Result<()> {
        let nothing = || Refusal::new(say!(self.language(), "nothing-refused"));
        let (typed, index) = self.next.refused.clone().ok_or_else(nothing)?;
        self.take_steps(&typed, index, Leniency::Stands)
    }

    /// The refused roll, with its line and its index there.
    fn refused_roll(&self) -> Option<(Rc<TypedLine>, usize, TypedRoll)> {
        let (typed, index) = self.next.refused.clone()?;
        if let TypedEntry::Roll(roll) = typed.steps[index] { Some((typed, index, roll)) } else { None }
    }

    /// The player who is due makes no move with the roll that was refused, or no roll at all.
    pub(super) fn skip(&mut self) -> anyhow::Result<()> {
        let due = self.due()?;
        match self.refused_roll() {
            Some((typed, index, roll)) if roll.seat != due => self.take_steps(&typed, index, Leniency::AnyTurn),
            Some((.., roll)) if let Some(die) = roll.claim.die() => {
                let pass = TypedLine::read(&self.sheet, due, &format!("{die}:-"))?;
                self.take_steps(&Rc::new(pass), 0, Leniency::Stands)
            }
            _ => {
                let state = self.sheet.state();
                self.next.starter = state.next_after(due).single();
                self.next.refused = None;
                self.next.passed_to = self.next.starter.filter(|&next| !state.due().contains(next));
                let line = say!(self.language(), "is-passed-over", who = self.player(due));
                Ok(self.dialogue.say(format_args!("  {line}"))?)
            }
        }
    }

    /// The player who is due leaves. Another's roll that was refused before is then tried again.
    pub(super) fn leave(&mut self) -> anyhow::Result<()> {
        let (due, refused, before) = (self.due()?, self.refused_roll(), GameProgress::at_end_of(&self.sheet.game));
        self.accept(self.without(due)?)?;
        self.report_since(&before)?;
        match refused.filter(|(.., roll)| roll.seat != due && !self.sheet.is_closed()) {
            Some((typed, index, _)) => self.take_steps(&typed, index, Leniency::Strict),
            None => Ok(()),
        }
    }

    pub(super) fn without(&self, seat: Seat) -> Result<Sheet, Refusal> {
        self.due()?;
        if self.sheet.state().players().contains(seat) && !self.sheet.state().can_leave(seat) {
            return Err(Refusal::new(say!(self.language(), "needless-left", who = self.player(seat))));
        }
        self.sheet.without(seat)
    }

    /// Asks where the pawns stand, and goes on from there.
    pub(super) fn gap(&mut self) -> anyhow::Result<()> {
        self.due()?;
        let before = GameProgress::at_end_of(&self.sheet.game);
        let position = self.sheet.position_text(self.sheet.state());
        let help = say!(self.language(), "gap-help", position);
        self.dialogue.say(&help)?;
        if let Some(sheet) = self.ask(&say!(self.language(), "ask-position"), &help, Sheet::with_gap)? {
            self.accept(sheet)?;
            self.report_since(&before)?;
            self.dialogue.say(say!(self.language(), "who-goes-on"))?;
        }
        Ok(())
    }
}
