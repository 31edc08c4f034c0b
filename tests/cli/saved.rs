//! Files as people save them.

use std::io::Write;

use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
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
        ("unmarked UTF-16LE", utf16(&text, u16::to_le_bytes)),
        ("unmarked UTF-16BE", utf16(&text, u16::to_be_bytes)),
        ("gzip members", [gzip(&text.as_bytes()[..7]), gzip(&text.as_bytes()[7..])].concat()),
        ("zstd", zstd::encode_all(&utf16(&marked, u16::to_le_bytes)[..], 1).unwrap()),
    ] {
        assert_eq!((games(&bytes), codes(&bytes)), (games(&text), vec![]), "{form}");
    }
}

#[test]
fn a_legacy_encoding_is_guessed_with_one_warning() {
    for (name, encoding) in [
        ("Paweł", WINDOWS_1250),
        ("Staś", WINDOWS_1250),
        ("Grażyna Bąk", WINDOWS_1250),
        ("Jędrek", WINDOWS_1250),
        ("Staś Bąk", ISO_8859_2),
        ("Jürgen Weiß", WINDOWS_1252),
        ("Begoña", WINDOWS_1252),
        ("Françoise Hélène", WINDOWS_1252),
        ("Александра", WINDOWS_1251),
    ] {
        let text = record(name);
        let bytes = encoding.encode(&text).0;
        assert_eq!((games(&bytes), codes(&bytes)), (games(&text), vec!["encoding".to_owned()]), "{name}");
    }
}

#[test]
fn files_of_two_encodings_may_be_joined() {
    let joined = [record("Paweł").as_bytes(), &WINDOWS_1250.encode(&record("Paweł")).0].concat();
    assert_eq!(games(&joined), games(record("Paweł").repeat(2)));
    let findings = Sandbox::with_game(joined).run(&["check", "--format", "json", "game.ludo"]).findings();
    assert_eq!(findings, [(6, "encoding".to_owned())]);
}

#[test]
fn the_flag_settles_the_encoding() {
    let sandbox = Sandbox::with_game(WINDOWS_1250.encode(&record("Begońa")).0);
    let run = sandbox.run(&["convert", "--encoding", "cp1250", "game.ludo"]).exits(0);
    assert_eq!((run.json()[0]["players"][0]["name"].as_str(), run.stderr.as_str()), (Some("Begońa"), ""));
    assert!(sandbox.run(&["check", "--encoding", "utf-8", "game.ludo"]).stdout.contains("were replaced"));
}
