//! However the input is cut, and however many threads read it, the result is the same.

use std::convert::Infallible;
use std::io::Write;

use super::*;
use crate::engine::tests::random_rules;
use crate::games::ReadingOptions;
use crate::simulate::{self, SeededRng};

/// Lines that bear on where a game ends.
const ODD_LINES: [&str; 16] = [
    "",
    "# a comment",
    "{open",
    "Game 7",
    "Opening night",
    "Result: *",
    "[Result \"Red\"]",
    "[Event \"x\"]",
    "[broken",
    "Opening: Red 3, Blue 4",
    "Opening Red 3",
    "Result Red",
    "Red: 1 2 3",
    "Ania: 6 1",
    "\u{FEFF}[Red \"Żaneta\"]",
    "B ---",
];

/// Games under random rules, with lines dropped, repeated and thrown in.
fn messy_archive(seed: u64) -> String {
    let mut rng = SeededRng::new(seed, 0);
    let line_end = ["\n", "\r\n", "\r"][rng.below(3)];
    let mut text = String::new();
    while text.len() < 200_000 {
        let rules = random_rules(&mut rng);
        let game = crate::rewrite::record_text(&simulate::random_game(&rules, 2, seed, text.len() as u64));
        // Long comments make many cuts of few games, which keeps the test quick.
        let padding = format!("# {}", "ż".repeat(rng.below(3000)));
        for line in game.lines().take(2 + rng.below(12)).chain([padding.as_str()]) {
            text.extend([line, line_end]);
            if rng.below(12) == 0 {
                text.extend([ODD_LINES[rng.below(ODD_LINES.len())], line_end]);
            }
        }
    }
    text
}

/// Everything that a command is handed.
fn transcript(paths: &[Input], jobs: usize, batch_bytes: usize) -> String {
    let jobs = NonZeroUsize::new(jobs).unwrap();
    let pipeline = Pipeline { jobs, batch_bytes, ..Pipeline::new(ReadingOptions::default()) };
    let describe = |game: JudgedGame<'_>, _: &Pick| {
        let diagnostics: Vec<String> = game.verdict.diagnostics.iter().map(ToString::to_string).collect();
        format!("{} {} {} {diagnostics:?}\n", game.file, game.number, game.text.len())
    };
    let mut transcript = String::new();
    let collect = |event: Event<String>| -> Result<(), Infallible> {
        transcript += &match event {
            Event::Game(_, line) => line,
            Event::FileEnd(file) => format!("end of {}\n", file.input.name()),
            Event::Unreadable(error) => format!("{error}\n"),
        };
        Ok(())
    };
    pipeline.run(paths.iter().cloned().map(Ok), describe, collect).unwrap();
    transcript
}

#[test]
fn any_cut_and_any_number_of_threads_give_the_same_result() {
    for seed in 0..6 {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(messy_archive(seed).as_bytes()).unwrap();
        let inputs = [file.path(), "missing.ludo".as_ref(), file.path()].map(|path| Input::File(path.to_owned()));
        let uncut = transcript(&inputs, 1, usize::MAX / 4);
        assert!(uncut.lines().count() > 100);
        for (jobs, batch_bytes) in [(1, 1), (2, 70_000), (5, 1)] {
            assert_eq!(transcript(&inputs, jobs, batch_bytes), uncut, "seed {seed}, {jobs} jobs, {batch_bytes} bytes");
        }
    }
}

#[test]
fn the_splitter_cuts_only_where_the_parser_ends_a_game() {
    use crate::notation::{NotationReader, NotationSplitter};
    use crate::record::{GameReader, Record, Splitter};
    for seed in 0..6 {
        let text = messy_archive(seed);
        let mut ends = vec![0];
        while let Some(&start) = ends.last().filter(|&&end| end < text.len()) {
            ends.push(start + NotationReader.read_game(&text[start..], &mut Record::default()));
        }
        let mut rng = SeededRng::new(seed, 1);
        for _ in 0..300 {
            let start = ends[rng.below(ends.len())];
            let end = text.floor_char_boundary(start + rng.below(20_000));
            if let Some(split) = NotationSplitter.split(&text[start..end], false) {
                assert!(split.len > 0 && ends.contains(&(start + split.len)), "seed {seed}, {start}..{end}");
            }
        }
    }
}
