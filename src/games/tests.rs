//! However a log is damaged, and however its text arrives, it gives the same games.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Games;
use super::log_reader::LogSplitter;
use crate::diagnostic::Diagnostic;
use crate::engine::RulesText;
use crate::logs::{InputFormat, Profile};
use crate::record::{Split, Splitter};
use crate::referee::Options;
use crate::span::LineColumn;

const PATTERNS: &str = r"[patterns]
    events = ['(?:(?<game>\d): )?(?<player>\w+) rolled (?<roll>\w*)', 'to (?<to>\w+)', '(?<game>\d)!(?<pawn>\d*)']
    game_end = 'wins'";

const LOGS: [(InputFormat, &str); 13] = [
    (InputFormat::Csv, "Red,1,\nplayer,roll,\"a\nb\",winner\nRed,1,\"x,Red\nRed,2,,Red\nRed,2,y\",Blue\n"),
    (
        InputFormat::Json,
        "v1\n[x] INFO:{'player': 'Red', 'roll': np.int64(1), 'to': None, 'x': (1,)} ok\nhm\n{\"roll\":2}\n",
    ),
    (
        InputFormat::Json,
        r#"{"columns":["seat","roll"],"data":[[1,1],[1,2e0]],"winner":"\u0031"} {"seat":[1,1],"die":{"0":1,"1":2}}"#,
    ),
    (
        InputFormat::Json,
        r#"{"dice":2,"a":[{"seat":1,"roll":1}],"b":[{"m":[{"roll":1}],"seat":2}],"c":{"1":{"seat":1,"roll":3}}}"#,
    ),
    (InputFormat::Json, r#"{"rolls":[{"seat":1,"roll":1},{"e":"game_over"}],"ranking":[1]} [["seat","die"],[1,1]]"#),
    (InputFormat::Csv, "+--+--+\n| seat | die |\n|--|--|\n| 1 | 1 |\n| 1 | 2 |\n"),
    (
        InputFormat::Csv,
        "Tytuł;;\r\ngame;player;roll;to\r\n1;Red;6;1\r\n1;\"Red\";2;3\r\n2;Żółty;\"1\";\r\n2;game_over;;\r\n3;B;2;",
    ),
    (
        InputFormat::Csv,
        "file,game,index,seat,name,roll,pawn,from_field,to_field,captures,rank,rules,seats,start\n\
         a,1,1,A,\"x\"\"\",1,1,1,2,0,,madn,A B C D,A 1 B\na,1,2,B,,-,,,,0,,madn,A B C D,A 1 B\nb,1,1,Red,,1,,,,0,,,,\n",
    ),
    (
        InputFormat::Json,
        "{\"e\":\"new_game\"}\n{\"player\":\"Red\",\"roll\":6,\"move\":{\"to\":1}}\n{\"game\":1,\"roll\":1,\"pawn\":1}\n{\"game\":2,\"who\":\"Żółty\",\"die\":[2]}\n",
    ),
    (
        InputFormat::Json,
        r#"{"d":{"games":[{"x":[{"seat":1,"roll":1}],"y":[1]},{"x":[]},{"turns":[{"seat":2,"r":[{"die":2}]}]}]}}"#,
    ),
    (
        InputFormat::Json,
        r#"[{"version":1,"rules":{"preset":"madn"},"seats":["A","B","C","D"],"players":[{"seat":"A"}],"start":{"A":["1"],"B":[]},
"rolls":[{"seat":"A","roll":2,"move":{"pawn":1,"from":"1","to":"3","captured":[]}}],"ranking":[],"valid":true},
{"seat":1,"roll":1}]"#,
    ),
    (
        InputFormat::Lines,
        "1: Red rolled 6 to 1 2: Red rolled 2\r\nRed wins\rŻółty rolled 1 3!1\nwins\nBlue rolled 6\nto 11",
    ),
    (
        InputFormat::Openspiel,
        "[Meta]\nVersion: 1\n[Game]\nmaedn(players=3)\n[State]\n5\n1\n2\n2\ngame: maedn\naction: 0\naction: 0\n",
    ),
];

/// Each stretch's text and diagnostics, where the text arrives `step` bytes at a time.
fn read(format: InputFormat, profile: &Profile, text: &str, step: usize) -> Vec<(String, Vec<String>)> {
    let mut splitter = LogSplitter::new(format, &profile.clone().into(), &Options::default()).unwrap();
    let (mut start, mut end, mut games) = (0, 0, Vec::new());

    while end < text.len() {
        end = text.ceil_char_boundary(end + step);
        let Some(Split { len, reader }) = splitter.split(&text[start..end], end == text.len()) else { continue };
        let piece = &text[start..start + len];
        for (range, verdict) in Games::new(piece, LineColumn::FIRST, reader, &Options::default()) {
            let said = |found: &Diagnostic| format!("{:?} {}", found.at.span, found.message);
            games.push((piece[range].to_owned(), verdict.diagnostics().iter().map(said).collect()));
        }
        start += len;
    }
    games
}

fn damaged(log: &str, edits: &[(usize, usize, usize)]) -> String {
    const PIECES: [&str; 14] = ["", "\n", "\r", "\"", "{", "}", "[", "]", ",", ";", "ż", "\n{", "-1", "\u{FEFF}"];
    edits.iter().fold(log.to_owned(), |mut log, &(at, len, piece)| {
        let at = log.floor_char_boundary(at % (log.len() + 1));
        log.replace_range(at..log.floor_char_boundary(at + len * len * len), PIECES[piece % PIECES.len()]);
        log
    })
}

#[test]
fn any_cut_gives_the_same_games() {
    let patterns = Profile::parse(PATTERNS, &RulesText::default()).unwrap();
    let config = Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let edits = prop::collection::vec((0..1000usize, 0..4usize, 0..100usize), 0..4);
    proptest!(config, |(index in 0..LOGS.len(), edits in edits, step in 1..9usize)| {
        let (format, text) = (LOGS[index].0, damaged(LOGS[index].1, &edits));
        let profile = if format == InputFormat::Lines { &patterns } else { &Profile::default() };
        let whole = read(format, profile, &text, text.len());
        prop_assert_eq!(&whole.iter().map(|game| game.0.as_str()).collect::<String>(), &text);
        prop_assert_eq!(read(format, profile, &text, step), whole);
    });
}
