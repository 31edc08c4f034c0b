//! What goes wrong around the command: pipes, disks, links and signals.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdin, Command, Stdio};

use crate::harness::{Run, Sandbox, chinczyk};
use crate::saved::gzip;

const VALID: &str = "Red: 1 2 3\nResult: *\n";
const INVALID: &str = "Red: 1 2 3 4\nResult: *\n";

fn names(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(".")).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_closed_pipe_ends_the_run_without_a_message() {
    for (record, args, code) in [(VALID, ["convert", "game.ludo"], 141), (INVALID, ["check", "game.ludo"], 1)] {
        let sandbox = Sandbox::with_game(record.repeat(2000));
        let mut child = sandbox.command(&args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(Run::from(child.wait_with_output().unwrap()).exits(code).stderr, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let sandbox = Sandbox::with_game(VALID);
    let commands =
        ["check game.ludo", "convert game.ludo", "--help", "--version", "check -h", "help fmt", "rules", "man"];
    for command in commands.into_iter().chain(["completions bash", "explain", "schema game"]) {
        let output = sandbox
            .command(&command.split(' ').collect::<Vec<&str>>())
            .stdout(File::create("/dev/full").unwrap())
            .output();
        assert!(Run::from(output.unwrap()).exits(2).stderr.contains("cannot write the output: No space left"));
    }
}

/// Runs a script in which `$0` is the binary.
fn shell(sandbox: &Sandbox, script: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_chinczyk")])
        .env("CHINCZYK_LANG", "en")
        .current_dir(sandbox.path("."));
    command
}

fn run_script(sandbox: &Sandbox, script: &str) -> Run {
    Run::from(shell(sandbox, script).output().unwrap())
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let sandbox = Sandbox::with_game(VALID.repeat(200)).file("out.json", "old");
    let run = run_script(&sandbox, "trap '' XFSZ; ulimit -f 4; exec \"$0\" convert game.ludo -o out.json");
    assert!(run.exits(2).stderr.contains("cannot write out.json"));
    assert_eq!((sandbox.read("out.json"), names(&sandbox).len()), ("old".to_owned(), 2));
}

#[test]
fn a_failed_split_leaves_only_whole_files() {
    let sandbox = Sandbox::with_game(format!("{VALID}# {}\n{VALID}", "x".repeat(10_000)));
    let run = run_script(&sandbox, "trap '' XFSZ; ulimit -f 4; exec \"$0\" convert game.ludo --to ludo --split out");
    assert!(run.exits(2).stderr.contains("cannot write out/0000002.ludo"));
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 1);
    sandbox.run(&["check", "out"]).exits(0);
}

/// Sends a signal to a `convert` that is writing `out.json`, and returns that with its input still open.
fn signalled(sandbox: &Sandbox, before: &str, signal: &str) -> (Child, ChildStdin) {
    let script = format!("{before} exec \"$0\" convert - -o out.json");
    let mut child = shell(sandbox, &script).stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the command is under way when this returns.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("# {}\n{VALID}", "x".repeat(1000)).repeat(300).as_bytes()).unwrap();
    run_script(sandbox, &format!("kill -{signal} {}", child.id())).exits(0);
    (child, stdin)
}

#[test]
fn an_interrupt_leaves_the_old_file_whole_and_no_draft() {
    let sandbox = Sandbox::new().file("out.json", "old");
    let (mut child, _stdin) = signalled(&sandbox, "", "TERM");
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!((sandbox.read("out.json"), names(&sandbox)), ("old".to_owned(), vec!["out.json".to_owned()]));
}

#[cfg(target_os = "linux")]
#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT", "TERM"] {
        let sandbox = Sandbox::new().file("out.json", "old");
        let (mut child, stdin) = signalled(&sandbox, &format!("trap '' {signal};"), signal);
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(0));
        assert_eq!(sandbox.read("out.json").lines().count(), 302);
    }
}

#[test]
fn a_descriptor_is_written_where_it_stands() {
    let sandbox = Sandbox::with_game(VALID);
    symlink("/dev/stdout", sandbox.path("link")).unwrap();
    let game = sandbox.run(&["convert", "--to", "jsonl", "game.ludo"]).stdout;
    for (path, number) in [("/dev/stdout", 1), ("link", 1), ("/dev/stderr", 2), ("/dev/fd/7", 7)] {
        for (opening, kept) in [(">>", "old\n"), (">", "")] {
            sandbox.write("all", "old\n");
            let steps = format!("echo a >&{number}; \"$0\" convert --to jsonl game.ludo -o {path}; echo b >&{number}");
            run_script(&sandbox, &format!("{{ {steps}; }} {number}{opening}all")).exits(0);
            assert_eq!(sandbox.read("all"), format!("{kept}a\n{game}b\n"), "{path} {opening}");
        }
    }
    run_script(&sandbox, "\"$0\" convert game.ludo -o /dev/fd/3 3<all").exits(2);
    run_script(&sandbox, "\"$0\" replay game.ludo --html page --svg /dev/fd/4 4>&-").exits(2);
    assert!(run_script(&sandbox, "\"$0\" convert --to ludo . >>game.ludo").exits(2).stderr.contains("an input too"));
    assert_eq!(sandbox.read("game.ludo"), VALID);
}

#[test]
fn an_old_output_stays_if_an_input_cannot_be_read() {
    let sandbox = Sandbox::with_game(VALID).file("out.json", "old");
    let run = sandbox.run(&["convert", "game.ludo", "missing.ludo", "-o", "out.json"]).exits(2);
    assert!(run.stderr.contains("out.json is left as it was"), "{run:?}");
    assert_eq!((sandbox.read("out.json"), names(&sandbox).len()), ("old".to_owned(), 2));
    sandbox.run(&["convert", "game.ludo", "missing.ludo", "-o", "new.json"]).exits(2);
    assert!(sandbox.read("new.json").contains("game.ludo"));
}

#[test]
fn a_rewrite_says_that_it_splits_hard_links() {
    for command in [&["fmt", "game.ludo"][..], &["convert", "other.ludo", "--force", "-o", "game.ludo"]] {
        let sandbox = Sandbox::with_game("red:  1 2 3\n").file("other.ludo", VALID);
        fs::hard_link(sandbox.path("game.ludo"), sandbox.path("twin")).unwrap();
        assert!(sandbox.run(command).exits(0).stderr.contains("warning: game.ludo had other hard links"));
        assert_eq!(sandbox.read("twin"), "red:  1 2 3\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_rewrite_keeps_the_access_list_and_the_attributes_and_gains_none() {
    const ACCESS: &str = "system.posix_acl_access";
    // The kernel's form of `user::rw- user:1234:rw- group::--- mask::rw- other::---`.
    let entries = [(1u16, 6u16, u32::MAX), (2, 6, 1234), (4, 0, u32::MAX), (0x10, 6, u32::MAX), (0x20, 0, u32::MAX)];
    let entries =
        entries.map(|(tag, rights, id)| [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    let list = [2u32.to_le_bytes().to_vec(), entries.concat()].concat();
    let sandbox = Sandbox::new().file("listed.ludo", "red:  1 2 3\n").file("plain.ludo", "red:  1 2 3\n");
    let (listed, plain) = (sandbox.path("listed.ludo"), sandbox.path("plain.ludo"));
    match xattr::set(&listed, ACCESS, &list).and_then(|()| xattr::set(&listed, "user.origin", b"club")) {
        Err(error) if error.kind() == std::io::ErrorKind::Unsupported => return eprintln!("skipped: {error}"),
        set => set.unwrap(),
    }
    xattr::set(sandbox.path("."), "system.posix_acl_default", &list).unwrap();
    assert_eq!(sandbox.run(&["fmt"]).exits(0).stderr, "Formatted listed.ludo\nFormatted plain.ludo\n");
    assert_eq!(xattr::get(&listed, "user.origin").unwrap().unwrap(), b"club");
    assert_eq!((xattr::get(&listed, ACCESS).unwrap(), xattr::get(&plain, ACCESS).unwrap()), (Some(list), None));
}

#[test]
fn editors_temp_files_in_a_folder_are_skipped_but_no_record_is() {
    let apple_double = [&b"\0\x05\x16\x07\0\x02\0\0Mac OS X        "[..], &[0; 60]].concat();
    let sandbox = Sandbox::new().file("a.ludo", VALID).file("._a.ludo", &apple_double);
    let sandbox = sandbox.file("__MACOSX/._a.ludo.gz", &apple_double).file(".#b.ludo", "ania@laptop.4711:1700000000");
    symlink("ania@laptop.local.4711", sandbox.path(".#a.ludo")).unwrap();
    assert_eq!(sandbox.run(&["check", "--format", "json"]).exits(0).json()["summary"]["files"], 1);
    sandbox.run(&["check", "._a.ludo"]).exits(1);
    ["._c.ludo", ".#c.ludo", "~$c.ludo"].iter().for_each(|name| sandbox.write(name, INVALID));
    assert_eq!(sandbox.run(&["check", "--format", "json"]).exits(1).json()["summary"]["invalid"], 3);
    symlink("moved.ludo", sandbox.path(".#d.ludo")).unwrap();
    sandbox.run(&["check"]).exits(2);
}

#[test]
fn an_output_keeps_its_link_and_its_mode() {
    let sandbox = Sandbox::with_game(VALID).file("real.json", "old");
    fs::set_permissions(sandbox.path("real.json"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.json", sandbox.path("link.json")).unwrap();
    sandbox.run(&["convert", "game.ludo", "-o", "link.json"]).exits(0);
    assert!(sandbox.path("link.json").is_symlink() && sandbox.read("real.json").starts_with('['));
    assert_eq!(fs::metadata(sandbox.path("real.json")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new().file("a.ludo", VALID).file("c.ludo", INVALID);
    let run = sandbox.run(&["check", "--format", "json", "a.ludo", "b.ludo", "c.ludo"]).exits(2);
    assert!(run.stderr.starts_with("error: cannot read b.ludo: No such file"), "{run:?}");
    assert_eq!(run.json()["summary"]["games"], 2);
}

#[test]
fn loops_of_links_end() {
    let sandbox = Sandbox::new().file("games/a.ludo", VALID);
    symlink("..", sandbox.path("games/up")).unwrap();
    assert_eq!(sandbox.run(&["check", "--format", "json"]).exits(0).json()["summary"]["games"], 1);
    symlink("self.ludo", sandbox.path("games/self.ludo")).unwrap();
    let run = sandbox.run(&["check", "--format", "json"]).exits(2);
    assert!(run.stderr.starts_with("error: cannot read games/self.ludo: Too many levels"), "{run:?}");
    assert_eq!(run.json()["summary"]["games"], 1);
}

#[test]
fn a_cut_off_archive_says_so_and_its_whole_games_are_checked() {
    let games = chinczyk(&["simulate", "--seed", "1", "--games", "60"]).stdout;
    for (name, bytes) in [("gzip", gzip(games.as_bytes())), ("zstd", zstd::encode_all(games.as_bytes(), 1).unwrap())] {
        let run =
            Sandbox::with_game(&bytes[..bytes.len() * 3 / 4]).run(&["check", "--format", "json", "game.ludo"]).exits(2);
        assert!(run.stderr.contains(&format!("the {name} data is cut off")), "{run:?}");
        assert!(run.findings().is_empty() && run.json()["summary"]["valid"].as_u64() > Some(20), "{run:?}");
    }
}

#[test]
fn zeros_may_follow_an_archive_but_no_other_bytes() {
    for (name, packed) in [("gzip", gzip(VALID.as_bytes())), ("zstd", zstd::encode_all(VALID.as_bytes(), 1).unwrap())] {
        let check = |parts: &[&[u8]]| Sandbox::with_game(parts.concat()).run(&["check", "--format", "json"]);
        for zeros in [&[0][..], &[0; 100_000]] {
            assert_eq!(check(&[&packed, zeros, &packed, zeros]).exits(0).json()["summary"]["games"], 2);
            let run = check(&[&packed, zeros, INVALID.as_bytes()]).exits(2);
            assert!(run.stderr.contains(&format!("followed by bytes that are not {name}")), "{run:?}");
        }
        check(&[&packed, &packed[..1]]).exits(2);
    }
}

#[test]
fn a_zstd_window_past_the_limit_is_named() {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.window_log(28).unwrap();
    encoder.write_all(VALID.as_bytes()).unwrap();
    let run = Sandbox::with_game(encoder.finish().unwrap()).run(&["check"]).exits(2);
    assert!(run.stderr.contains("a window larger than the limit of 128 MiB"), "{run:?}");
}

#[test]
fn a_report_on_no_file_is_no_success() {
    let invocation = &chinczyk(&["check", "--format", "sarif"]).exits(1).json()["runs"][0]["invocations"][0];
    assert_eq!(invocation["executionSuccessful"], false);
    assert_eq!(invocation["toolExecutionNotifications"][0]["level"], "error");
    assert!(chinczyk(&["check", "--format", "junit"]).exits(1).stdout.contains(r#"errors="1""#));
}
