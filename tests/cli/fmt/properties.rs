//! Random games, typed carelessly, keep their meaning and their comments in every style.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use crate::harness::{Sandbox, chinczyk};

const RULES: [&str; 5] = [
    "aniol-i-diabel",
    "madn seats=6 track=48 pawns=2",
    "ludo-stars pawns=3 end=first",
    "chinczyk stack=free overshoot=bounce capture=must",
    "ludo seats=2 track=20 enter-on=any",
];

/// The values of each setting that a random rules text may have.
const SETTINGS: [&[&str]; 10] = [
    &["order=1,4,2,3", "order=1,3,2,4"],
    &["safe=all", "safe=0,7", "safe=3"],
    &["enter-capture=no"],
    &["self-capture=yes", "stack=free", "stack=barrier"],
    &["jump=opponents", "jump=none"],
    &["move=may"],
    &["backward=capture"],
    &["capture=first", "capture=penalty"],
    &["third-six=lose-last", "third-six=lose-leader"],
    &["overshoot=bounce"],
];

fn house_rules(seed: u64) -> String {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let chosen = SETTINGS.iter().filter_map(|values| values.get(chance.next_u32() as usize % (2 * values.len())));
    chosen.fold("madn pawns=3".to_owned(), |rules, value| format!("{rules} {value}"))
}

struct Typist {
    chance: ChaCha8Rng,
    text: String,
    /// Every comment and title, in order.
    prose: Vec<String>,
}

impl Typist {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.chance.next_u32() as usize % choices.len()]
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.chance.next_u32().is_multiple_of(count)
    }

    fn prose(&mut self, before: &str, after: &str) {
        let words = self.pick(&["ha!", "Red: 6", "żółw  {", "[Rules \"ludo\"]", "100% # 1"]);
        self.prose.push(format!("{before}<{}> {words}{after}", self.prose.len()));
        self.text += self.prose.last().unwrap();
    }

    fn gap(&mut self) {
        let separator = self.pick(&[" ", " ", "  ", "\t", ", ", ";", " | ", "\u{A0}"]);
        self.text += separator;
        if self.one_in(25) {
            self.prose("{", "}");
        }
    }

    fn end_line(&mut self) {
        if self.one_in(12) {
            self.text += " ";
            self.prose("# ", "");
        }
        let line_end = self.pick(&["\n", "\n", "\n", " \n", "\n\n\n", "\n  "]);
        self.text += line_end;
        if self.one_in(20) {
            let (before, after) = self.pick(&[("#", ""), ("{", "}")]);
            self.prose(before, after);
            self.text += "\n";
        }
    }

    fn word(&mut self, word: &str) {
        let typed = if self.one_in(4) { word.to_uppercase() } else { word.to_owned() };
        self.text += &typed;
    }

    fn turn(&mut self, number: Option<&str>, player: &str, rolls: &[String]) {
        if let Some(number) = number {
            let sign = self.pick(&[".", ")"]);
            self.text += &number.replace('.', sign);
            self.gap();
        }
        for (index, roll) in rolls.iter().enumerate() {
            let is_continued = index > 0 && self.one_in(6);
            if is_continued {
                self.end_line();
            }
            if index == 0 || is_continued {
                let spelling = self.pick(&[player, player, &player[..3]]);
                self.word(spelling);
                let colon = self.pick(&[":", ":", " :", ""]);
                self.text += colon;
                self.gap();
            }
            let dash =
                if roll.ends_with('-') { self.pick(&["-", "pass", " –"]) } else { self.pick(&["-", "->", " — "]) };
            self.word(&roll.replace('-', dash));
            self.gap();
        }
    }

    /// Types the games of `long` again, with some of their rolls from `short`.
    fn retype(&mut self, long: &str, short: &str) {
        let mut is_numbered = true;
        for (line, other) in long.lines().zip(short.lines()).filter(|(line, _)| !line.is_empty()) {
            let words: Vec<&str> = line.split(' ').collect();
            if line.starts_with(char::is_numeric) {
                let forms = words.iter().zip(other.split(' ')).skip(2);
                let rolls: Vec<String> = forms.map(|(long, short)| self.pick(&[*long, short]).to_owned()).collect();
                self.turn(is_numbered.then_some(words[0]), words[1].trim_end_matches(':'), &rolls);
                if self.one_in(3) {
                    continue;
                }
            } else {
                self.end_line();
                if line.starts_with("[Event") {
                    is_numbered = self.one_in(2);
                    self.prose("Game ", "");
                    self.text += "\n";
                }
                for word in if line.starts_with('[') { vec![line] } else { words } {
                    self.word(word);
                    self.gap();
                }
            }
            self.end_line();
        }
    }
}

fn formatted(sandbox: &Sandbox, style: &str, record: &str) -> String {
    sandbox.run_with_input(&["fmt", "--style", style, "-"], record).exits(0).stdout
}

/// All that the games say, and the codes of their warnings.
fn meaning(sandbox: &Sandbox, record: &str) -> Vec<Value> {
    let mut games = sandbox.run_with_input(&["convert", "--to", "jsonl", "-"], record).exits(0).json_lines();
    for game in &mut games {
        game["line"].take();
        game["diagnostics"].as_array_mut().unwrap().iter_mut().for_each(|found| *found = found["code"].take());
    }
    games
}

/// Applies a unified diff, and insists on its line numbers, its counts and its context.
fn patched(old: &str, diff: &str) -> String {
    let old: Vec<&str> = old.lines().collect();
    let (mut new, mut read) = (Vec::<&str>::new(), 0);
    for hunk in diff.split("\n@@ ").skip(1) {
        let (header, body) = hunk.split_once(" @@\n").unwrap();
        let numbers: Vec<usize> = header.split(['-', '+', ',', ' ']).filter_map(|part| part.parse().ok()).collect();
        new.extend(&old[read..numbers[0] - 1]);
        read = numbers[0] - 1;
        assert_eq!(new.len(), numbers[2] - 1);
        for (sign, line) in body.lines().map(|line| line.split_at(1)).filter(|(sign, _)| *sign != "\\") {
            if sign != "+" {
                assert_eq!(old[read], line);
                read += 1;
            }
            new.extend((sign != "-").then_some(line));
        }
        assert_eq!((read, new.len()), (numbers[0] - 1 + numbers[1], numbers[2] - 1 + numbers[3]));
    }
    new.iter().chain(&old[read..]).map(|line| format!("{line}\n")).collect()
}

#[test]
fn every_style_keeps_the_game_and_every_comment_and_is_stable() {
    let sandbox = Sandbox::new();
    for (seed, rules) in RULES.map(str::to_owned).into_iter().chain((0..8).map(house_rules)).enumerate() {
        let args = ["simulate", "--games", "3", "--players", "2", "--seed", &seed.to_string(), "--rules", &rules];
        let long = chinczyk(&args).exits(0).stdout;
        let mut typist = Typist { chance: ChaCha8Rng::seed_from_u64(seed as u64), text: String::new(), prose: vec![] };
        typist.retype(&long, &formatted(&sandbox, "short", &long));
        let games = meaning(&sandbox, &typist.text);
        assert_eq!(games.len(), 3);
        for style in ["keep", "long", "short"] {
            let once = formatted(&sandbox, style, &typist.text);
            assert!(meaning(&sandbox, &once) == games, "{rules}, {style}");
            assert!(formatted(&sandbox, style, &once) == once, "{rules}, {style}");
            typist.prose.iter().fold(once.as_str(), |rest, prose| rest.split_once(prose.as_str()).expect(prose).1);
        }
    }
}

#[test]
fn a_diff_leads_from_the_old_text_to_the_new() {
    let tidy = chinczyk(&["simulate", "--games", "6", "--rules", "pawns=1", "--seed", "7"]).exits(0).stdout;
    let mut chance = ChaCha8Rng::seed_from_u64(7);
    for rarity in [2, 8, 60] {
        let mut retype = |line: &str| match chance.next_u32().is_multiple_of(rarity) {
            true if line.is_empty() => String::new(),
            true => format!("  {line}\n"),
            false => format!("{line}\n"),
        };
        let old: String = tidy.lines().map(&mut retype).collect();
        let diff = Sandbox::with_game(&old).run(&["fmt", "--diff", "game.ludo"]).exits(0).stdout;
        assert!(old != tidy && patched(&old, &diff) == tidy);
    }
}
