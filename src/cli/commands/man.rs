//! `chinczyk man`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::Cli;
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::text::Quoted;

const EXAMPLES: &str = "\
Examples:
  chinczyk man | man -l -
  chinczyk man check | man -l -
  chinczyk man --dir ~/.local/share/man/man1";

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ManArgs {
    /// Print the page of this command
    #[arg(conflicts_with = "dir")]
    command: Option<String>,

    /// Write all the pages into this folder, which is made if need be
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

pub(crate) fn run(args: ManArgs, console: &mut Console) -> anyhow::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    if let Some(folder) = args.dir {
        fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        for command in [&program].into_iter().chain(program.get_subcommands()) {
            let mut out = Output::to(Some(&folder.join(Man::new(command.clone()).get_filename())))?;
            write_page(&mut out, command)?;
            out.commit_file(None, console)?;
        }
        return Ok(());
    }
    let command = match &args.command {
        Some(name) => program.find_subcommand(name).with_context(|| format!("there is no command {}", Quoted(name)))?,
        None => &program,
    };
    let mut out = Output::stdout();
    write_page(&mut out, command)?;
    out.commit()
}

/// The examples and exit codes below the help become sections of their own, which keep their lines.
fn write_page(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let source = concat!("chinczyk ", env!("CARGO_PKG_VERSION"));
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None).after_long_help(None)).source(source).render(&mut page)?;
    let mut sections = Roff::new();
    let below = command.get_after_long_help().or(command.get_after_help()).map(ToString::to_string).unwrap_or_default();
    for line in below.lines() {
        match line.strip_suffix(':') {
            Some(heading) if !line.starts_with(' ') => {
                sections.control("SH", [heading.to_uppercase().as_str()]).control("nf", [])
            }
            _ => sections.text([roman(line.strip_prefix("  ").unwrap_or(line))]),
        };
    }
    sections.to_writer(&mut page)?;
    // roff assumes Latin-1, so other characters, such as `ń`, have to be escaped.
    let escaped = |character: char| {
        if character.is_ascii() { character.to_string() } else { format!("\\[u{:04X}]", u32::from(character)) }
    };
    out.write_all(String::from_utf8_lossy(&page).chars().map(escaped).collect::<String>().as_bytes())
}
