//! Input past a limit gets one short error, and the other files are still checked.

use crate::harness::Sandbox;
use crate::saved::gzip;

const VALID: &str = "Red: 1 2 3\nResult: *\n";

#[track_caller]
fn assert_limit(contents: impl AsRef<[u8]>, line: u64, cause: &str) {
    let sandbox = Sandbox::new().file("a.ludo", contents).file("b.ludo", VALID);
    let run = sandbox.run(&["check", "--format", "json", "--jobs", "1"]).exits(1);
    assert_eq!(run.findings(), [(line, "limit".to_owned())]);
    assert!(run.stdout.contains(cause), "{run:?}");
    assert_eq!(run.json()["summary"]["valid"], 2, "the game before it, and the other file");
    assert_eq!(sandbox.run(&["check", "--format", "json", "--jobs", "3"]), run);
    assert!(sandbox.run(&["check"]).stdout.len() < 1000);
}

#[test]
fn a_long_line() {
    assert_limit(format!("{VALID}# {}\n{VALID}", "x".repeat(1 << 20)), 3, "1 MiB");
}

#[test]
fn an_endless_line_in_gzip() {
    assert_limit([gzip(VALID.as_bytes()), gzip(&[b'a'; 1 << 20]).repeat(2000)].concat(), 3, "1 MiB");
}

#[test]
fn too_many_tags() {
    let tags: String = (0..50_000).map(|number| format!("[T{number} \"\"]\n")).collect();
    assert_limit(format!("{VALID}{tags}{}", VALID.repeat(20_000)), 1003, "1,000 tags");
}

#[test]
fn too_many_rolls() {
    assert_limit(format!("{VALID}{}", format!("Red: {}\n", "-".repeat(1000)).repeat(1001)), 1003, "1,000,000 rolls");
}

#[test]
fn a_hopeless_game_ends_after_twenty_errors() {
    let record = format!("[Position \"Red 5, Blue 20\"]\n{}", "Red: 9\nBlue: 0\n".repeat(500));
    let run = Sandbox::with_game(record).run(&["check", "game.ludo"]).exits(1);
    assert_eq!(run.stdout.matches("error[").count(), 20);
    assert_eq!(run.stdout.matches("the rest of this game was not checked").count(), 1);
}
