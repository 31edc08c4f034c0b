//! Files as people save them.

use std::fs;
use std::io::Write;

use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::harness::{Sandbox, codes};
use crate::notation::games;

fn record(name: &str) -> String {
    format!("[Red \"{name}\"]\n[Blue \"B\"]\n{name}: 6:yard-1 3:1-4\nBlue: 1 2 3\nResult: *\n")
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn unicode_and_compression_change_nothing() {
    let text = record("Łucja Żółć").repeat(2);
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{FEFF}{text}");
    for (form, bytes) in [
        ("CRLF", text.replace('\n', "\r\n").into_bytes()),
        ("CR", text.replace('\n', "\r").into_bytes()),
        ("joined", format!("\u{FEFF}{}", record("Łucja Żółć")).repeat(2).into_bytes()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("gzip members", [gzip(&text.as_bytes()[..7]), gzip(&text.as_bytes()[7..])].concat()),
        ("zstd", zstd::encode_all(&utf16(&marked, u16::to_le_bytes)[..], 1).unwrap()),
    ] {
        assert_eq!((games(&bytes), codes(&bytes)), (games(&text), vec![]), "{form}");
    }
}

fn old_files() -> Vec<(String, &'static str, Vec<u8>)> {
    let single_byte = [
        ("Zieliński", WINDOWS_1250),
        ("Michał", WINDOWS_1250),
        ("Grażyna Bąk", WINDOWS_1250),
        ("Staś Bąk", ISO_8859_2),
        ("Jürgen Weiß", WINDOWS_1252),
        ("Begoña", WINDOWS_1252),
        ("Александра", WINDOWS_1251),
    ];
    let file = |(name, encoding): (_, &'static Encoding)| {
        (record(name), encoding.name(), encoding.encode(&record(name)).0.into())
    };
    let utf16 = |bytes: fn(u16) -> [u8; 2]| record("Michał").encode_utf16().flat_map(bytes).collect();
    let unmarked = [
        (record("Michał"), "utf-16le", utf16(u16::to_le_bytes)),
        (record("Michał"), "utf-16be", utf16(u16::to_be_bytes)),
    ];
    single_byte.into_iter().map(file).chain(unmarked).collect()
}

#[test]
fn an_old_file_opens_only_with_the_flag_and_fmt_converts_it() {
    for (text, encoding, bytes) in old_files() {
        let sandbox = Sandbox::with_game(&bytes);
        assert!(sandbox.run(&["check", "--format", "short"]).exits(1).stdout.contains("--encoding"), "{text}");
        assert_ne!(sandbox.run(&["fmt"]).code, 0);
        assert_eq!(fs::read(sandbox.path("game.ludo")).unwrap(), bytes);
        let run = sandbox.run(&["convert", "--encoding", encoding]).exits(0);
        assert_eq!((&run.json()[0]["players"], run.stderr.as_str()), (&games(&text)[0]["players"], ""));
        sandbox.run(&["fmt", "--encoding", encoding]).exits(0);
        assert_eq!(games(sandbox.read("game.ludo")), games(&text));
    }
}

#[test]
fn a_tidy_file_is_converted_too_and_only_once() {
    let tidy = "[Red \"Michał\"]\n\nRed: 6 3\nResult: *\n";
    let sandbox = Sandbox::with_game(WINDOWS_1250.encode(tidy).0).file("ascii.ludo", "Red: 6 3\nResult: *\n");
    let fmt = |more: &[&str]| sandbox.run(&[&["fmt", "--encoding", "cp1250"], more].concat());
    assert_eq!(fmt(&["--check", "--diff"]).exits(1).stderr, "Would convert game.ludo to UTF-8\n");
    assert_eq!(fmt(&[]).exits(0).stderr, "Formatted game.ludo\n");
    assert!(fmt(&[]).exits(2).stderr.contains("it is UTF-8 already"));
    assert_eq!(sandbox.read("game.ludo"), tidy);
}

#[test]
fn other_bytes_are_one_error_at_their_place_and_end_the_file() {
    let before = record("Paweł").repeat(9000);
    let joined = [before.as_bytes(), &WINDOWS_1250.encode(&record("Paweł")).0, b"Red: 9\n"].concat();
    let sandbox = Sandbox::with_game(joined).file("out.json", "old");
    let run = sandbox.run(&["check", "--format", "json", "--jobs", "3"]).exits(1);
    assert_eq!(run.findings(), [(45_001, "encoding".to_owned())]);
    let (error, summary) = (&run.json()["diagnostics"][0], &run.json()["summary"]);
    assert_eq!([&error["column"], &error["game"], &summary["valid"]], [11, 9001, 9000]);
    assert!(sandbox.run(&["check", "--format", "json", "--jobs", "1"]) == run);
    sandbox.run(&["convert", "--player", "Nobody", "--to", "csv"]).exits(1);
    sandbox.run(&["convert", "-o", "out.json"]).exits(1);
    assert_eq!(sandbox.read("out.json"), "old");
}

#[test]
fn bad_bytes_are_found_in_every_format_and_at_the_very_end() {
    for bytes in [
        &b"Red: 6 3\nResult: *\n# \xC5"[..],
        b"\xFF\xFE#\0\0\xD8\n\0",
        b"\xFF\xFE#\0#",
        b"player,roll,p\xB3\nRed,6,\n",
        b"player,roll\nRed,6\nMicha\xB3,3\n",
        b"{\"player\": \"Red\", \"roll\": 6}\n{\"player\": \"Micha\xB3\", \"roll\": 3}\n",
        b"[{\"player\": \"Red\", \"roll\": 6}, {\"player\": \"Micha\xB3\", \"roll\": 3}]",
    ] {
        assert_eq!(codes(bytes), ["encoding"], "{}", bytes.escape_ascii());
    }
    let run = Sandbox::with_game(b"player,roll\nMicha\xB3,3\n").run(&["detect", "game.ludo"]).exits(2);
    assert!(run.stderr.contains("line 2 is not UTF-8") && run.stderr.contains("--encoding"), "{run:?}");
    assert!(codes(record("Micha\u{FFFD}")).is_empty());
}

#[test]
fn a_folder_is_searched_for_what_notepad_saves() {
    let sandbox = Sandbox::new().file("notes.txt", "Red: 9\n");
    for name in ["a.ludo", "B.LUDO", "c.ludo.txt", "D.Ludo.TXT"] {
        sandbox.write(name, record("Ola"));
    }
    assert_eq!(sandbox.run(&["check", "--format", "json"]).exits(0).json()["summary"]["files"], 4);
}
