//! `chinczyk completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;
use crate::cli::console::Console;
use crate::cli::output::Output;

const EXAMPLES: &str = "\
Examples:
  chinczyk completions bash > ~/.local/share/bash-completion/completions/chinczyk
  chinczyk completions zsh > ~/.zfunc/_chinczyk
  chinczyk completions fish > ~/.config/fish/completions/chinczyk.fish";

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CompletionsArgs {
    /// The shell that will run it
    #[arg(value_enum)]
    shell: Shell,
}

pub(crate) fn run(args: CompletionsArgs, _console: &mut Console) -> anyhow::Result<()> {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "chinczyk", &mut script);
    Output::stdout().print(script)
}
