//! Runs the records and the commands of the README and the manual, so that they cannot drift.
//!
//! A block marked `ludo` has to pass `check`, and one marked `ludo,invalid` has to fail it. A block with
//! `file=NAME` is saved under that name. In a `console` block each `$` line is run, and has to print the lines
//! below it, where `...` stands for any lines but not for all. It has to exit with 0, unless the block has `exit=` with
//! a code for each of its commands, such as `exit=1,0`.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::harness::{Run, Sandbox, repo};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(repo("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|ending| ending == "md")).chain([repo("README.md")]).collect()
}

/// Each fenced block's info string and text.
fn blocks(page: &str) -> Vec<(&str, String)> {
    let (mut blocks, mut lines) = (Vec::new(), page.lines());
    while let Some(info) = lines.find_map(|line| line.strip_prefix("```")) {
        blocks.push((info, lines.by_ref().take_while(|&line| line != "```").flat_map(|line| [line, "\n"]).collect()));
    }
    blocks
}

fn fits(expected: &[&str], found: &[&str]) -> bool {
    match expected.split_first() {
        None => found.is_empty(),
        Some((&"...", rest)) => (0..=found.len()).any(|skipped| fits(rest, &found[skipped..])),
        Some((line, rest)) => found.first() == Some(line) && fits(rest, &found[1..]),
    }
}

/// What each command of a block does otherwise than the block says.
fn run_commands(sandbox: &Sandbox, info: &str, block: &str) -> Vec<String> {
    let binary = Path::new(env!("CARGO_BIN_EXE_chinczyk")).parent().unwrap();
    let path = format!("{}:{}", binary.display(), std::env::var("PATH").unwrap());
    let block = format!("\n{block}");
    let steps: Vec<&str> = block.split("\n$ ").skip(1).collect();
    let codes: Vec<i32> = match info.split(' ').find_map(|word| word.strip_prefix("exit=")) {
        Some(list) => list.split(',').map(|code| code.parse().unwrap()).collect(),
        None => vec![0; steps.len()],
    };
    assert!(!steps.is_empty() && codes.len() == steps.len(), "each command needs one exit code:{block}");
    let mut failures = Vec::new();
    for (step, code) in steps.into_iter().zip(codes) {
        let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", command])
            .env("CHINCZYK_LANG", "en")
            .env("PATH", &path)
            .env("NO_COLOR", "1")
            .current_dir(sandbox.path("."));
        let run = Run::from(shell.stdin(Stdio::null()).output().unwrap());
        let found = run.stdout + &run.stderr;
        let lines =
            |text: &'_ str| -> Vec<String> { text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect() };
        let (expected, printed) = (lines(expected), lines(&found));
        let [expected, printed] =
            [&expected, &printed].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
        if !expected.is_empty() && expected.iter().all(|&line| line == "...") {
            failures.push(format!("`{command}` expects only `...`, and prints\n{found}"));
        } else if !fits(&expected, &printed) {
            failures.push(format!("`{command}` prints\n{found}"));
        }
        if run.code != code {
            failures.push(format!("`{command}` exits with {}, not {code}", run.code));
        }
    }
    failures
}

#[test]
fn records_and_commands_do_what_the_manual_says() {
    let mut failures = Vec::new();
    for page in pages() {
        let sandbox = Sandbox::new();
        assert!(Command::new("cp").arg("-R").args([repo("samples"), sandbox.path(".")]).status().unwrap().success());
        for (info, text) in blocks(&fs::read_to_string(&page).unwrap()) {
            let words: Vec<&str> = info.split([' ', ',']).collect();
            if let Some(name) = words.iter().find_map(|word| word.strip_prefix("file=")) {
                sandbox.write(name, &text);
            }
            match words[0] {
                "console" => {
                    let found = run_commands(&sandbox, info, &text);
                    failures.extend(found.iter().map(|failure| format!("{}: {failure}", page.display())));
                }
                "ludo" => {
                    let run = sandbox.run_with_input(&["check", "-"], &text);
                    assert_eq!(
                        run.code,
                        i32::from(words.contains(&"invalid")),
                        "{}:\n{text}\n{}",
                        page.display(),
                        run.stdout
                    );
                }
                _ => {}
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
}
