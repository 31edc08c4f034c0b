//! Runs whole command lines on libFuzzer's inputs. Besides panics and hangs, it finds broken promises: a valid game
//! has to read back from every export, and formatting has to be stable.
#![no_main]

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::LazyLock;

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET is set"));

/// A folder in memory where there is one, since outputs are synced to disk.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let memory: &Path = Path::new("/dev/shm");
    let parent: PathBuf = if memory.is_dir() { memory.to_owned() } else { std::env::temp_dir() };
    let folder: PathBuf = parent.join(format!("chinczyk-fuzz-{}", *TARGET));
    fs::create_dir_all(&folder).expect("a folder can be made");
    folder
});

/// Runs a command line, in which `@NAME` is a file of the scratch folder.
fn run(line: &str) -> ExitCode {
    let word = |word: &str| -> OsString { word.strip_prefix('@').map_or(word.into(), |name| FOLDER.join(name).into()) };
    chinczyk::run_command_line(format!("chinczyk {line} --jobs 1").split_whitespace().map(word))
}

fn passes(line: &str) -> bool {
    run(line) == ExitCode::SUCCESS
}

fn read(flags: &str, choice: usize) {
    let format: &str = ["human", "human", "human", "json", "sarif", "junit", "github", "gitlab"][choice % 8];
    if passes(&format!("check --format {format} {flags} @input")) {
        let export: &str = ["jsonl", "csv", "ludo"][choice % 3];
        assert!(passes(&format!("convert --to {export} {flags} @input -o @export")), "valid games convert");
        assert!(passes("check @export"), "valid games read back from {export}");
    } else if choice.is_multiple_of(4) {
        run(&format!("convert --snapshots {flags} @input"));
        run(&format!("replay {flags} @input --html @page"));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fs::write(FOLDER.join("input"), bytes).expect("the input can be written");
    let choice: usize = bytes.len();
    match TARGET.as_str() {
        "record" => read("--from ludo", choice),
        "fmt" => {
            let style: &str = ["keep", "long", "short"][choice % 3];
            run("check --from ludo --fix @input");
            let is_valid: bool = passes("check --from ludo --deny encoding @input");
            let is_formatted: bool = passes(&format!("fmt --from ludo --style {style} @input"));
            assert!(is_formatted || !is_valid || str::from_utf8(bytes).is_err(), "valid games are formatted");
            assert!(!is_formatted || passes(&format!("fmt --from ludo --style {style} --check @input")), "fmt is stable");
        }
        "lines" => read("--profile samples/logs/console.toml", choice),
        "profile" => {
            let log: &str = ["simplest.jsonl", "console.log"][choice % 2];
            run(&format!("check --profile @input samples/logs/{log}"));
        }
        "detect" => drop(run("detect @input")),
        format => read(&format!("--from {format}"), choice),
    }
});
