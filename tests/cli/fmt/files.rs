//! How a file is written: as UTF-8, all at once, or not at all.

use std::fs;
use std::io::Write;

use super::{MESSY, TIDY};
use crate::harness::Sandbox;

#[test]
fn the_line_ends_and_a_utf8_byte_order_mark_stay() {
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [(Encode, &str); 4] = [
        (|text| text.into(), ""),
        (|text| format!("\u{FEFF}{text}").into(), "\u{FEFF}"),
        (|text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(), ""),
        (|text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(), ""),
    ];
    for (encode, bom) in encodings {
        for line_end in ["\n", "\r\n", "\r"] {
            let sandbox = Sandbox::with_game(encode(&format!("{MESSY}\nr 6 3").replace('\n', line_end)));
            let tidy = format!("{bom}{TIDY}\nRed: 6 3\n").replace('\n', line_end);
            let file = fs::File::open(sandbox.path("game.ludo")).unwrap();
            assert_eq!(sandbox.command(&["fmt", "-"]).stdin(file).output().unwrap().stdout, tidy.as_bytes());
            sandbox.run(&["fmt", "game.ludo"]).exits(0);
            assert_eq!(sandbox.read("game.ludo"), tidy);
        }
    }
}

/// The text that a diff makes of `old`. It fails on a wrong line number or a wrong line of context.
fn patched(old: &str, diff: &str) -> String {
    let old: Vec<_> = old.split_inclusive('\n').collect();
    let (mut new, mut used) = (Vec::new(), 0);
    for line in diff.split_inclusive('\n').skip(2) {
        let (sign, content) = line.split_at(1);
        if sign == "@" {
            let numbers: Vec<usize> = line.split([' ', ',', '-', '+']).flat_map(str::parse).collect();
            let start = numbers[0] - usize::from(numbers[1] > 0);
            new.extend(&old[std::mem::replace(&mut used, start)..start]);
            assert_eq!(new.len(), numbers[2] - usize::from(numbers[3] > 0));
            continue;
        }
        if sign != "+" {
            assert_eq!(old[used], content);
            used += 1;
        }
        new.extend((sign != "-").then_some(content));
    }
    new.concat() + &old[used..].concat()
}

#[test]
fn the_diff_of_many_games_gives_the_formatted_file() {
    let games = [
        "\nRed: 6 3\nResult: *\n",
        "\nRed: 6 3\nresult: *\n",
        "Red: 6 3\nResult: *\n",
        "r 6\nr 3\nresult: *\n",
        "\n\n\nRed: 1\nResult: *\n",
    ];
    let old: String = games.iter().flat_map(|one| games.iter().flat_map(move |other| [*one, *other])).collect();
    let sandbox = Sandbox::with_game(&old);
    let diff = sandbox.run(&["fmt", "--diff"]).exits(0).stdout;
    assert_eq!(patched(&old, &diff), sandbox.run_with_input(&["fmt"], &old).exits(0).stdout);
}

#[test]
fn what_could_not_be_written_back_whole_is_refused() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(MESSY.as_bytes()).unwrap();
    let refused = [
        (gzip.finish().unwrap(), "compressed"),
        ([MESSY.as_bytes(), b"\n[Red \"Micha\xB3\"]\n"].concat(), "not read to its end"),
        (format!("{MESSY}\n[A \"\"]\n#{}\nr 6", "x".repeat(2 << 20)).into(), "not read to its end"),
    ];
    for (bytes, reason) in refused {
        let sandbox = Sandbox::with_game(&bytes).file("other.ludo", MESSY);
        let run = sandbox.run(&["fmt", "game.ludo", "other.ludo"]).exits(2);
        assert!(run.stderr.contains("cannot rewrite game.ludo") && run.stderr.contains(reason), "{:.500}", run.stderr);
        assert!(fs::read(sandbox.path("game.ludo")).unwrap() == bytes);
        assert_eq!(sandbox.read("other.ludo"), TIDY);
    }
}

#[test]
fn a_log_is_refused() {
    let sandbox = Sandbox::with_game(MESSY);
    for format in ["json", "jsonl", "csv"] {
        let log = sandbox.run(&["convert", "--to", format, "game.ludo"]).exits(0).stdout;
        sandbox.write("log.ludo", &log);
        for args in [&["fmt", "log.ludo"][..], &["check", "--fix", "log.ludo"]] {
            assert!(sandbox.run(args).exits(2).stderr.contains("cannot rewrite log.ludo: it is a log"));
            assert_eq!(sandbox.read("log.ludo"), log);
        }
    }
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::process::Command;

    use super::*;
    use crate::harness::Run;

    #[test]
    fn a_tidy_file_is_not_touched() {
        let sandbox = Sandbox::with_game(TIDY);
        let state = || fs::metadata(sandbox.path("game.ludo")).map(|file| (file.ino(), file.modified().unwrap()));
        let before = state().unwrap();
        assert_eq!(sandbox.run(&["fmt", "game.ludo"]).exits(0).stderr, "");
        assert_eq!(state().unwrap(), before);
    }

    #[test]
    fn the_mode_and_a_link_stay() {
        let sandbox = Sandbox::with_game(MESSY);
        fs::set_permissions(sandbox.path("game.ludo"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink("game.ludo", sandbox.path("a-link.ludo")).unwrap();
        assert_eq!(sandbox.run(&["fmt"]).exits(0).stderr, "Formatted a-link.ludo\n");
        assert!(sandbox.path("a-link.ludo").is_symlink());
        assert_eq!(sandbox.read("game.ludo"), TIDY);
        assert_eq!(fs::metadata(sandbox.path("game.ludo")).unwrap().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_read_only_file_is_refused() {
        let sandbox = Sandbox::with_game(MESSY);
        fs::set_permissions(sandbox.path("game.ludo"), fs::Permissions::from_mode(0o444)).unwrap();
        assert!(sandbox.run(&["fmt"]).exits(2).stderr.contains("read-only"));
        assert_eq!(sandbox.read("game.ludo"), MESSY);
    }

    /// A limit on the size of files stops the write halfway: with an error if its signal is ignored, as on a
    /// full disk, and otherwise by killing the process.
    #[test]
    fn a_write_that_fails_or_is_killed_leaves_the_old_file_whole() {
        let old = "[Position \"Red 12, Green 30\"]\nr 4:12-17 g 1:30-31 r 2:16-18 g 1:31-32 r 1:18-19\nresult: *\n";
        let old = format!("{MESSY}\n{old}").repeat(100);
        for command in ["fmt", "check --fix"] {
            for (trap, code) in [("trap '' XFSZ;", 2), ("", -1)] {
                let sandbox = Sandbox::with_game(&old);
                let script = format!("{trap} ulimit -c 0; ulimit -f 4; exec \"$0\" {command} game.ludo");
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &script, env!("CARGO_BIN_EXE_chinczyk")])
                    .env("CHINCZYK_LANG", "en")
                    .current_dir(sandbox.path(""));
                let run = Run::from(shell.output().unwrap()).exits(code);
                assert!(sandbox.read("game.ludo") == old);
                assert!(!run.stderr.contains("fixed["));
                if code == 2 {
                    assert!(run.stderr.contains("cannot rewrite game.ludo"));
                    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1, "a draft is left");
                }
            }
        }
    }
}
