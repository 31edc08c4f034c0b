//! The benchmark: `cargo bench`. It times the release binary against `wc -w`, in turn, on archives that it
//! makes with `simulate`, and prints ratios of medians. `BENCH_ROUNDS` sets how often each command runs.
//!
//! `cargo bench -- audit` measures the error rates of the dice audit instead, and `cargo bench -- analysis` the
//! evaluator of `analyze`.

mod analysis;
mod archives;
mod audit;
mod audit_trial;
mod measure;
mod positions;
mod solver;

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use self::archives::{Archive, Archives};
use self::measure::{Job, chinczyk, medians, peak_mib};

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "audit") {
        audit::print_rates();
        return Ok(());
    }
    let words: Vec<_> = std::env::args().collect();
    if words.iter().any(|word| word == "analysis") {
        return analysis::print_tables(&words);
    }
    let archives = Archives::new()?;
    let clean = archives.simulated("aniol-i-diabel", archives::FULL_SIZE)?;
    println!("Archive: {:.1} MB, {} games, {} rolls\n", clean.megabytes(), clean.games, clean.rolls);
    println!("| What | Target | Measured |\n|---|---|---|");
    against_wc("`check` on a record", 0.85, clean.check("1"), &clean)?;
    for (words, target) in [(&["convert", "--to", "jsonl"][..], 1.8), (&["fmt", "--check"], 2.5)] {
        let command = chinczyk(words.iter().chain(&["--jobs", "1"]), &clean.path);
        against_wc(&format!("`{}` on a record", words.join(" ")), target, command, &clean)?;
    }
    two_threads("a record", &clean)?;
    let logs = archives.as_logs(&archives.simulated("aniol-i-diabel", archives::SMALL_SIZE)?)?;
    for ((name, log), reader) in logs.iter().zip(["read_csv", "read_json"]) {
        against_duckdb(name, log, reader)?;
        two_threads(name, log)?;
    }
    against_wc("`check` on the JSON Lines export", 1.0, logs[3].1.check("1"), &logs[3].1)?;
    let positions = archives.with_positions(archives::SMALL_SIZE / 3)?;
    for ((name, log), reader) in positions.iter().zip(["read_csv", "read_json", "read_json"]) {
        against_duckdb(name, log, reader)?;
    }
    let (name, console) = &positions[3];
    against_wc(&format!("`check` on {name}"), 3.0, console.check("1"), console)?;
    analyses(&archives)?;
    other_rules_and_styles(&archives)?;
    mistakes(&archives, &clean)?;
    memory(&archives, &clean, console)?;
    println!("\n| What | Measured |\n|---|---|");
    readers(&logs)?;
    for_authors(&archives)?;
    small_files(&archives)?;
    peer(&archives)?;
    python_game()
}

fn check(path: &Path, jobs: &str) -> Command {
    chinczyk(["check", "--jobs", jobs], path)
}

fn against_wc(what: &str, target: f64, command: Command, input: &Archive) -> Result<()> {
    let mut wc = Command::new("wc");
    wc.arg("-w").arg(&input.path).env("LC_ALL", "C");
    let [wc, ours] = medians([wc, command].map(Job::passing))?;
    let rate = format!("{:.0} MB/s, {:.1} million rolls/s", input.megabytes() / ours, input.rolls as f64 / ours / 1e6);
    println!("| {what}, against `wc -w` | at most {target}× | {:.2}× ({rate}) |", ours / wc);
    Ok(())
}

/// `BENCH_BASELINE` is the binary of another release.
fn analyses(archives: &Archives) -> Result<()> {
    let analyze = |path: &Path| chinczyk(["analyze", "--jobs", "1"], path);
    let (games, opening) = (archives.simulated("aniol-i-diabel", 10)?, archives.opening("madn capture=must")?);
    let [time, waited] = medians([analyze(&games.path), analyze(&opening.path)].map(Job::passing))?;
    let mut measured = format!("{:.0} ms a game", 1e3 * time / games.games as f64);
    if let Some(baseline) = std::env::var_os("BENCH_BASELINE") {
        let mut other = Command::new(baseline);
        other.args(analyze(&games.path).get_args());
        let [ours, theirs] = medians([analyze(&games.path), other].map(Job::passing))?;
        measured = format!("{:.2}× ({measured})", ours / theirs);
    }
    println!("| `analyze` on ten games, against version 0.1.0 | at most 0.5× | {measured} |");
    println!("| `analyze` on two rolls under rules of their own | no tuning | {:.0} ms |", 1e3 * waited);
    Ok(())
}

/// DuckDB's own clock leaves out the start of Python.
fn against_duckdb(name: &str, log: &Archive, reader: &str) -> Result<()> {
    let what = format!("`check` on {name}, against DuckDB parsing it");
    if !has_module("duckdb") {
        println!("| {what} | at most 1× | not installed: `pip install duckdb`, or set `PYTHON` |");
        return Ok(());
    }
    let mut duckdb = python();
    duckdb.args(["-c", include_str!("duckdb_peer.py"), reader]).arg(&log.path);
    let [theirs, ours] = medians([Job::timing_itself(duckdb), Job::passing(log.check("1"))])?;
    println!("| {what} | at most 1× | {:.2}× |", ours / theirs);
    Ok(())
}

fn python() -> Command {
    Command::new(std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into()))
}

fn has_module(name: &str) -> bool {
    python().args(["-c", &format!("import {name}")]).output().is_ok_and(|output| output.status.success())
}

fn two_threads(name: &str, archive: &Archive) -> Result<()> {
    let side_by_side = Job::together([check(&archive.path, "1"), check(&archive.path, "1")]);
    let [threads, processes] = medians([Job::passing(check(&archive.path, "2")), side_by_side])?;
    let share = 100.0 * processes / (2.0 * threads);
    println!("| `check --jobs 2` on {name}, of the throughput of two processes | at least 85% | {share:.0}% |");
    Ok(())
}

fn other_rules_and_styles(archives: &Archives) -> Result<()> {
    let base = archives.simulated("aniol-i-diabel", archives::SMALL_SIZE)?;
    let mut others = vec![("Short style".to_owned(), archives.in_short_style(&base)?)];
    for rules in ["madn", "openspiel", "ludo", "ludo-stars", "danish", "madn overshoot=lap third-six=undo"] {
        others.push((format!("`{rules}`"), archives.simulated(rules, archives::SMALL_SIZE)?));
    }
    for (name, other) in others {
        let [own, default] = medians([check(&other.path, "1"), check(&base.path, "1")].map(Job::passing))?;
        let ratio = (own / other.rolls as f64) / (default / base.rolls as f64);
        println!("| {name} against the default, per roll | at most 2× | {ratio:.2}× |");
    }
    Ok(())
}

fn mistakes(archives: &Archives, clean: &Archive) -> Result<()> {
    let faulty = archives.with_mistakes(clean)?;
    let [faulty, clean] = medians([Job::failing(check(&faulty, "1")), Job::passing(check(&clean.path, "1"))])?;
    println!("| A mistake in half of the games, against none | at most 30× | {:.1}× |", faulty / clean);
    Ok(())
}

fn memory(archives: &Archives, record: &Archive, log: &Archive) -> Result<()> {
    let convert = |input: &Archive| chinczyk(["convert", "--to", "jsonl", "--jobs", "2"], &input.path);
    let check = |input: &Archive| input.check("2");
    let rows = [
        ("`check --jobs 2`", record, check as fn(&Archive) -> Command, 16),
        ("`convert --jobs 2`", record, convert, 64),
        ("`check --jobs 2` on console text", log, check, 64),
    ];
    for (what, input, command, target) in rows {
        let measured = match (peak_mib(command(input))?, peak_mib(command(&archives.repeated(input, 10)?))?) {
            (Some(once), Some(tenfold)) => format!("{once:.1} MiB; {tenfold:.1} MiB at ten times the input"),
            _ => "not known on this system".to_owned(),
        };
        println!("| Peak memory of {what} | at most {target} MiB | {measured} |");
    }
    Ok(())
}

fn readers(logs: &[(&str, Archive)]) -> Result<()> {
    for (name, log) in logs {
        let [time] = medians([Job::passing(check(&log.path, "1"))])?;
        let (megabytes, rolls) = (log.megabytes() / time, log.rolls as f64 / time / 1e6);
        println!("| `check` on {name} | {megabytes:.0} MB/s, {rolls:.1} million rolls/s |");
    }
    Ok(())
}

fn for_authors(archives: &Archives) -> Result<()> {
    for games in [10, archives::SMALL_SIZE] {
        let clean = archives.simulated("aniol-i-diabel", games)?;
        let coverage = chinczyk(["check", "--coverage", "--jobs", "1"], &clean.path);
        let [with, without] = medians([coverage, check(&clean.path, "1")].map(Job::passing))?;
        println!("| `check --coverage` on {games} games | {with:.3} s, {:.0}× `check` |", with / without);
        let faulty = archives.with_mistakes(&clean)?;
        let convert =
            |flags: &[&str]| chinczyk(["convert", "--to", "jsonl", "--jobs", "1"].iter().chain(flags), &faulty);
        let [with, without] = medians([convert(&["--as-played"]), convert(&[])].map(Job::failing))?;
        let what = format!("`convert --as-played` on {games} games, half with a mistake");
        println!("| {what} | {with:.3} s, {:.2}× `convert` |", with / without);
    }
    Ok(())
}

fn small_files(archives: &Archives) -> Result<()> {
    let folder = archives.small_files(10_000)?;
    let [one, two] = medians([check(&folder, "1"), check(&folder, "2")].map(Job::passing))?;
    let [small] = medians([Job::passing(check(&folder.join("00000.ludo"), "1"))])?;
    println!("| `check` on one game | {:.1} ms |", 1e3 * small);
    println!("| `check` on 10,000 files of one game | {one:.2} s on one thread, {two:.2} s on two |");
    Ok(())
}

/// OpenSpiel replays the same games from lists of actions in memory, so its time holds no parsing.
fn peer(archives: &Archives) -> Result<()> {
    if !has_module("pyspiel") {
        println!("| OpenSpiel | not installed: `pip install open_spiel`, or set `PYTHON` |");
        return Ok(());
    }
    let games = archives.simulated("openspiel", archives::SMALL_SIZE / 3)?;
    let export = archives.converted(&games, "jsonl")?;
    let script = include_str!("openspiel_peer.py");
    let theirs: f64 = measure::output(python().args(["-c", script]).arg(&export.path))?.trim().parse()?;
    let [ours] = medians([Job::passing(check(&games.path, "1"))])?;
    println!("| OpenSpiel from Python against `check --jobs 1`, same games | {:.0}× the time |", theirs / ours);
    Ok(())
}

/// Each library plays its own random games under the same rules, in the same Python loop.
fn python_game() -> Result<()> {
    let what = "Random games through Python's `Game`, against OpenSpiel's Python API, per roll";
    if !has_module("pyspiel, chinczyk") {
        println!("| {what} | not installed: `pip install open_spiel .`, or set `PYTHON` |");
        return Ok(());
    }
    let [ours, theirs] = medians(["chinczyk", "openspiel"].map(|library| {
        let mut script = python();
        script.args(["-c", include_str!("game_peer.py"), library]);
        Job::timing_itself(script)
    }))?;
    println!("| {what} | {:.2}× the time ({:.1} million rolls/s) |", ours / theirs, 1e-6 / ours);
    Ok(())
}
