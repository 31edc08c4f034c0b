//! `chinczyk completions`

use super::console::Console;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args, _console: &mut Console) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
