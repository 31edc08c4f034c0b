//! The command on a pseudo-terminal.
#![cfg(unix)]

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes};

use crate::harness::Sandbox;

const RECORD: [&str; 4] = ["record", "game.ludo", "--players", "Red, Green"];

struct Session {
    child: Child,
    keyboard: File,
    terminal: File,
    screen: Receiver<Vec<u8>>,
}

impl Session {
    fn start(sandbox: &Sandbox, args: &[&str]) -> Session {
        let keyboard = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
        let name = pty::ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
        let terminal = OpenOptions::new().read(true).write(true).open(name).unwrap();
        let stream = || terminal.try_clone().unwrap();
        let child = sandbox.command(args).env("TERM", "xterm").stdin(stream()).stdout(stream()).spawn().unwrap();
        let (sender, screen) = mpsc::channel();
        let mut output = keyboard.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut block = [0; 4096];
            while let Ok(len @ 1..) = output.read(&mut block) {
                sender.send(block[..len].to_vec()).ok();
            }
        });
        Session { child, keyboard, terminal, screen }
    }

    /// What is shown from now until `text` appears.
    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        let mut shown = Vec::new();
        while !String::from_utf8_lossy(&shown).contains(text) {
            let block = self.screen.recv_timeout(Duration::from_secs(60));
            shown.extend(block.unwrap_or_else(|_| panic!("no {text:?} in {:?}", String::from_utf8_lossy(&shown))));
        }
        String::from_utf8_lossy(&shown).into_owned()
    }

    fn is_raw(&self) -> bool {
        !termios::tcgetattr(&self.terminal).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

#[test]
fn record_takes_every_line_of_a_paste() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(&sandbox, &RECORD);
    session.wait_for("1. Red> ");
    session.keyboard.write_all(b"6 3\r1 2 3\r4\rquit\r").unwrap();
    session.wait_for("Saved 6 rolls");
    assert!(sandbox.read("game.ludo").ends_with("1. Red: 6:yard-1 3:1-4\n2. Green: 1:- 2:- 3:-\n3. Red: 4:4-8\n"));
}

#[test]
fn kill_and_ctrl_c_end_record_by_their_signal_and_restore_the_terminal() {
    for signal in [15, 2] {
        let sandbox = Sandbox::new();
        let mut session = Session::start(&sandbox, &RECORD);
        session.wait_for("1. Red> ");
        assert!(session.is_raw());
        if signal == 2 {
            session.keyboard.write_all(b"\x03").unwrap();
        } else {
            Command::new("sh").args(["-c", &format!("kill {}", session.child.id())]).status().unwrap();
        }
        assert_eq!(session.child.wait().unwrap().signal(), Some(signal));
        assert!(!session.is_raw());
    }
}

#[test]
fn data_on_a_terminal_shows_the_escapes_in_a_name_as_signs() {
    let sandbox = Sandbox::with_game("[Red \"\x1b[2J\u{9B}Ola\"]\nRed: 6 3\nResult: *\n");
    for command in [
        "convert --to csv",
        "convert --to ludo",
        "convert --to ludo --keep-text",
        "convert --to jsonl",
        "list --format csv",
        "stats --format csv",
        "analyze --format ludo",
    ] {
        let shown =
            Session::start(&sandbox, &command.split(' ').chain(["game.ludo"]).collect::<Vec<_>>()).wait_for("Ola");
        assert!(!shown.contains(['\x1b', '\u{9B}']), "{command}: {shown:?}");
    }
    assert!(sandbox.run(&["convert", "--to", "csv", "game.ludo"]).stdout.contains("\x1b[2J"));
}

#[test]
fn help_honours_the_colour_option() {
    let sandbox = Sandbox::new();
    assert!(Session::start(&sandbox, &["--help"]).wait_for("Exit codes").contains('\x1b'));
    for args in [&["--color", "never", "--help"][..], &["check", "--help", "--color=never"]] {
        assert!(!Session::start(&sandbox, args).wait_for("Examples").contains('\x1b'), "{args:?}");
    }
}
