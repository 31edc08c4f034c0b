//! Steps through a game with keys, on the terminal's alternate screen.

use std::env;
use std::io::{self, Write};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use crate::io::interrupt;
use crate::language::{Language, say};
use crate::view::{Direction, JumpTarget, Screen, Timeline, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ViewerAction {
    Seek(Direction, JumpTarget),
    First,
    Last,
    SwitchNumbers,
    Quit,
}

impl ViewerAction {
    fn of(key: KeyEvent) -> Option<ViewerAction> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(ViewerAction::Quit);
        }
        let seek =
            |is_back, target| ViewerAction::Seek(if is_back { Direction::Back } else { Direction::Forward }, target);
        Some(match key.code {
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('l' | ' ') => seek(false, JumpTarget::Any),
            KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h') => seek(true, JumpTarget::Any),
            KeyCode::Down | KeyCode::Char('j') => seek(false, JumpTarget::TurnEnd),
            KeyCode::Up | KeyCode::Char('k') => seek(true, JumpTarget::TurnEnd),
            KeyCode::Char(letter @ ('c' | 'C')) => seek(letter.is_uppercase(), JumpTarget::Capture),
            KeyCode::Char(letter @ ('e' | 'E')) => seek(letter.is_uppercase(), JumpTarget::Diagnostic),
            KeyCode::Char(letter @ ('t' | 'T')) => seek(letter.is_uppercase(), JumpTarget::TurningPoint),
            KeyCode::Char(letter @ ('m' | 'M')) => seek(letter.is_uppercase(), JumpTarget::Mistake),
            KeyCode::Home | KeyCode::Char('g') => ViewerAction::First,
            KeyCode::End | KeyCode::Char('G') => ViewerAction::Last,
            KeyCode::Char('n') => ViewerAction::SwitchNumbers,
            KeyCode::Esc | KeyCode::Char('q') => ViewerAction::Quit,
            _ => return None,
        })
    }
}

/// A terminal in raw mode. Dropping it restores the terminal.
pub(super) struct Terminal(());

impl Terminal {
    /// `None` if the terminal has no keyboard, or cannot move its cursor.
    pub fn open() -> Option<Terminal> {
        let is_dumb = env::var_os("TERM").is_some_and(|kind| kind == "dumb");
        (!is_dumb && terminal::enable_raw_mode().is_ok()).then(|| Terminal(()))
    }

    pub fn browse(self, timeline: &Timeline<'_>, mut screen: Screen<'_>) -> io::Result<()> {
        // Raw mode turns Ctrl-C into a key, so this is for a signal from elsewhere.
        interrupt::on_signal(restore);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        let (mut at, mut notice) = (0, None);
        let keys = if timeline.is_analysed() {
            say!(timeline.language, "keys-with-analysis")
        } else {
            say!(timeline.language, "keys")
        };
        loop {
            draw(&screen, at, notice.take().as_deref().unwrap_or(&keys))?;
            match next_action()? {
                Some(ViewerAction::Seek(_, JumpTarget::TurningPoint | JumpTarget::Mistake))
                    if !timeline.is_analysed() =>
                {
                    notice = Some(say!(timeline.language, "key-needs-analysis"));
                }
                Some(ViewerAction::Seek(direction, target)) => match timeline.seek(at, direction, target) {
                    Some(found) => at = found,
                    None => notice = Some(not_found_notice(direction, target, timeline.language)),
                },
                Some(ViewerAction::First) => at = 0,
                Some(ViewerAction::Last) => at = timeline.last(),
                Some(ViewerAction::SwitchNumbers) => screen.has_numbers = !screen.has_numbers,
                Some(ViewerAction::Quit) => return Ok(()),
                None => {}
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: they mean that the terminal is closed.
fn restore() {
    execute!(io::stdout(), cursor::Show, LeaveAlternateScreen).ok();
    terminal::disable_raw_mode().ok();
}

/// Waits for an event. It is `None` if the screen only has to be redrawn, as after a resize.
fn next_action() -> io::Result<Option<ViewerAction>> {
    Ok(match event::read()? {
        Event::Key(key) if !key.is_release() => ViewerAction::of(key),
        _ => None,
    })
}

fn draw(screen: &Screen<'_>, at: usize, footer: &str) -> io::Result<()> {
    // A serial line or a bare pseudo-terminal does not know its size.
    let (columns, rows) = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
    let text = screen.fill(at, Window { columns: columns.into(), rows: rows.into() }, footer);
    // All in one write, so that it does not flicker.
    let mut frame = Vec::new();
    for (row, line) in (0..rows).zip(text.lines()) {
        queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        frame.extend_from_slice(line.as_bytes());
    }
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

/// The footer when there is nothing to jump to.
fn not_found_notice(direction: Direction, target: JumpTarget, language: Language) -> String {
    let thing = match target {
        JumpTarget::Any => "roll",
        JumpTarget::TurnEnd => "turn",
        JumpTarget::Capture => "capture",
        JumpTarget::Diagnostic => "diagnostic",
        JumpTarget::TurningPoint => "turning",
        JumpTarget::Mistake => "mistake",
    };
    say!(language, "nothing-to-jump-to", thing, is_back = direction == Direction::Back)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_c_quits_while_a_plain_c_seeks_a_capture() {
        let action = |letter, modifiers| ViewerAction::of(KeyEvent::new(KeyCode::Char(letter), modifiers));
        assert_eq!(action('c', KeyModifiers::CONTROL), Some(ViewerAction::Quit));
        assert_eq!(action('c', KeyModifiers::NONE), Some(ViewerAction::Seek(Direction::Forward, JumpTarget::Capture)));
        assert_eq!(action('C', KeyModifiers::SHIFT), Some(ViewerAction::Seek(Direction::Back, JumpTarget::Capture)));
        assert_eq!(action('e', KeyModifiers::CONTROL), None);
    }
}
