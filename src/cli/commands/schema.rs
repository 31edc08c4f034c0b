//! `chinczyk schema`

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::reference::Schema;

const EXAMPLES: &str = "\
Examples:
  chinczyk schema game > game.schema.json
  chinczyk schema report";

/// Print the JSON Schema of a report, a game, a list, statistics or an analysis
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SchemaArgs {
    /// Which JSON to describe
    #[arg(value_enum)]
    name: Schema,
}

impl ValueEnum for Schema {
    fn value_variants<'a>() -> &'a [Schema] {
        &[Schema::Report, Schema::Game, Schema::List, Schema::Stats, Schema::Analysis]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Schema::Report => ("report", "What `check --format json` prints"),
            Schema::Game => ("game", "One game of `convert --to json` or `--to jsonl`"),
            Schema::List => ("list", "One line of `list --format json`"),
            Schema::Stats => ("stats", "What `stats --format json` prints"),
            Schema::Analysis => ("analysis", "One line of `analyze --format json`"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

pub(crate) fn run(args: SchemaArgs, _console: &mut Console) -> anyhow::Result<()> {
    Output::stdout().print(args.name.to_json())
}
