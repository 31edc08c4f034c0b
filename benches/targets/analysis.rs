//! How good and how quick `analyze` and the bot `best` are: the tables in `docs/analysis.md`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use chinczyk::Seat;
use serde_json::Value;
use tempfile::TempDir;

use crate::measure::{self, chinczyk, command};
use crate::solver::Solution;

/// Rows of `pawns=2` that were worked out by another program than `solver`.
const EXACT: &str = include_str!("exact.jsonl");

/// The rules, Red's opponent, and whether the rules count sixes and tries. The boards are as large as can be
/// solved in a minute.
const SOLVED: [(&str, Seat, bool, bool); 7] = [
    ("pawns=2", Seat::GREEN, false, true),
    ("madn pawns=2", Seat::BLUE, false, false),
    ("ludo pawns=2 track=32 home=4", Seat::GREEN, true, false),
    ("ludo-stars pawns=2 track=36 home=5", Seat::GREEN, true, false),
    ("madn pawns=2 track=28 backward=capture capture=penalty overshoot=bounce", Seat::GREEN, false, false),
    ("danish pawns=2", Seat::GREEN, false, true),
    ("pawns=2 overshoot=lap", Seat::GREEN, false, true),
];
const ROWS: usize = 1500;

const GAMES: &str = "20000";
const PRESETS: [&str; 6] = ["aniol-i-diabel", "madn", "openspiel", "ludo", "ludo-stars", "danish"];
const OTHER_RULES: [&str; 3] = ["capture=must", "ludo stack=barrier move=may", "madn seats=6 track=96 home=8"];

/// It is given a folder for its files.
type PrintTable = fn(&Path) -> Result<()>;

/// Prints the tables that `words` name, or all.
pub fn print_tables(words: &[String]) -> Result<()> {
    let folder = TempDir::new()?;
    let tables: [(&str, PrintTable); 4] =
        [("exact", accuracy), ("strength", strength), ("calibration", calibration), ("time", time)];
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let wants_all = !tables.iter().any(|(name, _)| is_named(name));
    tables.iter().filter(|(name, _)| wants_all || is_named(name)).try_for_each(|(_, print)| print(folder.path()))
}

fn accuracy(folder: &Path) -> Result<()> {
    println!("\n| Solved game | Error of chance | Error of luck | Best move | Loss |\n|---|---|---|---|---|");
    println!("| Target | at most 0.5 | at most 0.5 | at least 92% | at most 0.03 |");
    let rows = EXACT.lines().map(serde_json::from_str).collect::<Result<Vec<_>, _>>()?;
    println!("| `exact.jsonl` {}", compared(folder, &rows)?);
    for (rules, opponent, counts_sixes, has_tries) in SOLVED {
        let rows = Solution::new(rules, [Seat::RED, opponent], counts_sixes, has_tries)?.sample(ROWS)?;
        println!("| `{rules}`, Red and {} {}", opponent.default_label(), compared(folder, &rows)?);
    }
    Ok(())
}

/// The cells of a table's row, in points.
fn compared(folder: &Path, rows: &[Value]) -> Result<String> {
    let record = |row: &Value| {
        let [rules, position, seat, roll] = ["rules", "position", "seat", "roll"].map(|key| text(&row[key]));
        format!("[Rules \"{rules}\"]\n[Position \"{position}\"]\n{seat}: {roll}\n")
    };
    let rolls = last_rolls(folder, &rows.iter().map(record).collect::<Vec<_>>())?;
    let (mut chances, mut luck, mut losses) = (Vec::new(), Vec::new(), Vec::new());
    for (row, roll) in rows.iter().zip(&rolls) {
        if let Some(moves) = row["moves"].as_object() {
            losses
                .push(moves.values().map(number).fold(0.0, f64::max) - number(&moves[text(&roll["moves"][0]["move"])]));
        } else {
            chances.push((number(&roll["before"][text(&row["seat"])]) - number(&row["chance"])).abs());
            luck.push((number(&roll["luck"]) - number(&row["luck"])).abs());
        }
    }
    // Exact values this close are a tie.
    let best: Vec<_> = losses.iter().map(|&loss| f64::from(loss < 2e-5)).collect();
    let [chances, luck, best, loss] =
        [chances, luck, best, losses].map(|values| 100.0 * values.iter().sum::<f64>() / values.len() as f64);
    Ok(format!("| {chances:.2} | {luck:.2} | {best:.1}% | {loss:.3} |"))
}

fn strength(folder: &Path) -> Result<()> {
    let games = simulated(folder, &["--games", GAMES, "--bots", "best,random,random,random"])?;
    let stats: Value = serde_json::from_str(&measure::output(&mut chinczyk(["stats", "--format", "json"], &games))?)?;
    let best = stats["players"].as_array().into_iter().flatten().find(|player| player["name"] == "Bot1");
    let share = 100.0 * number(&best.context("the bot did not play")?["wins"]) / number(&stats["games"]);
    println!("\n`best` against three `random` wins {share:.1}% of {GAMES} games (target: at least 48%).");
    Ok(())
}

fn calibration(folder: &Path) -> Result<()> {
    let games = fs::read_to_string(simulated(folder, &["--games", GAMES, "--bots", "best", "--rules", "end=first"])?)?;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let samples = games.split("[Event").skip(1).map(|game| one_roll_of(&format!("[Event{game}"), &mut random));
    let (records, outcomes): (Vec<_>, Vec<_>) = samples.collect::<Option<_>>().context("a game has no winner")?;
    // For each tenth, each sample's chance, whether it won, and the rolls of its game.
    let mut tenths: [Vec<(f64, f64, f64)>; 10] = Default::default();
    for (roll, (winner, rolls)) in last_rolls(folder, &records)?.iter().zip(outcomes) {
        for (seat, chance) in roll["before"].as_object().into_iter().flatten() {
            let sample = (number(chance), f64::from(*seat == winner), rolls as f64);
            tenths[((10.0 * sample.0) as usize).min(9)].push(sample);
        }
    }
    println!("\n| Predicted chance | Samples | Wins less prediction | Weighted by length |\n|---|---|---|---|");
    for (from, samples) in (0..).step_by(10).zip(&tenths).filter(|(_, samples)| !samples.is_empty()) {
        let [plain, weighted] = [|_| 1.0, |rolls| rolls].map(|weight: fn(f64) -> f64| {
            let surplus: f64 = samples.iter().map(|&(chance, wins, rolls)| (wins - chance) * weight(rolls)).sum();
            100.0 * surplus / samples.iter().map(|&(.., rolls)| weight(rolls)).sum::<f64>()
        });
        println!("| {from} to {}% | {} | {plain:+.1} | {weighted:+.1} |", from + 10, samples.len());
    }
    Ok(())
}

/// A record of one turn of a simulated game that ends with a random one of its rolls, and the game's winner and
/// number of rolls.
fn one_roll_of(game: &str, random: &mut ChaCha8Rng) -> Option<(String, (String, usize))> {
    let lines: Vec<Vec<_>> = game.lines().map(|line| line.split(' ').collect()).collect();
    let turns = lines.iter().enumerate().filter(|(_, words)| words[0].ends_with('.'));
    let rolls: Vec<_> = turns.flat_map(|(line, words)| (2..words.len()).map(move |word| (line, word))).collect();
    let (line, word) = rolls[random.next_u32() as usize % rolls.len()];
    let earlier = game.lines().take(line).collect::<Vec<_>>().join("\n");
    let before = chinczyk::check(&earlier).next()?.game()?;
    let entry =
        |seat: Seat| before.pawns(seat).fold(seat.default_label().to_owned(), |entry, at| format!("{entry} {at}"));
    let position = before.players().map(entry).collect::<Vec<_>>().join(", ");
    let winner = game.lines().find_map(|line| line.strip_prefix("Result: "))?;
    Some((
        format!("[Position \"{position}\"]\n{}\n", lines[line][1..=word].join(" ")),
        (winner.to_owned(), rolls.len()),
    ))
}

fn time(folder: &Path) -> Result<()> {
    let analyze = |path: &Path| chinczyk(["analyze", "--jobs", "1"], path);
    println!("\n| One of ten games of four | Median | Longest | Peak memory |\n|---|---|---|---|");
    println!("| Target | | at most 1 s | at most 64 MiB |");
    for preset in PRESETS {
        let game = |seed: u8| simulated_with(folder, &seed.to_string(), &["--rules", preset]);
        let mut times = (1..=10).map(|seed| measure::cpu_seconds(analyze(&game(seed)?))).collect::<Result<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        let peak = measure::peak_mib(analyze(&game(1)?))?.unwrap_or(f64::NAN);
        println!("| `{preset}` | {:.2} s | {:.2} s | {peak:.0} MiB |", times[5], times[9]);
    }
    println!("\n| Other rules | Tuning, with all seats played | With two players |\n|---|---|---|");
    println!("| Target | at most 5 s | at most 5 s |");
    for rules in OTHER_RULES {
        let tuning = |position: &str| {
            let path = folder.join("position.ludo");
            fs::write(&path, format!("[Rules \"{rules}\"]\n[Position \"{position}\"]\nResult: *\n"))?;
            measure::cpu_seconds(analyze(&path))
        };
        let all: Vec<_> = rules.parse::<chinczyk::Rules>()?.seats().map(Seat::default_label).collect();
        // The usual start needs no tuning, so a pawn is out.
        let [all, two] = [all.join(", "), "Red, Green".to_owned()].map(|seats| seats.replacen("Red", "Red 2", 1));
        println!("| `{rules}` | {:.1} s | {:.1} s |", tuning(&all)?, tuning(&two)?);
    }
    Ok(())
}

fn simulated(folder: &Path, options: &[&str]) -> Result<PathBuf> {
    simulated_with(folder, "1", options)
}

fn simulated_with(folder: &Path, seed: &str, options: &[&str]) -> Result<PathBuf> {
    let path = folder.join("simulated.ludo");
    let status =
        command().args(["simulate", "--seed", seed]).args(options).stdout(fs::File::create(&path)?).status()?;
    ensure!(status.success(), "`simulate` failed");
    Ok(path)
}

/// The analysis of each record's last roll. That may win the game, so the records have no result.
fn last_rolls(folder: &Path, records: &[String]) -> Result<Vec<Value>> {
    let path = folder.join("rolls.ludo");
    fs::write(&path, records.concat())?;
    let output = chinczyk(["analyze", "--format", "json"], &path).output()?;
    ensure!(output.status.success(), "`analyze` failed: {}", String::from_utf8_lossy(&output.stderr));
    let last_roll = |line| serde_json::from_str::<Value>(line).ok()?["rolls"].as_array_mut()?.pop();
    let rolls: Vec<_> = str::from_utf8(&output.stdout)?.lines().filter_map(last_roll).collect();
    ensure!(rolls.len() == records.len(), "{} of {} games were analysed", rolls.len(), records.len());
    Ok(rolls)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}
