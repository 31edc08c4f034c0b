//! The standings as CSV: a row for each player of the JSON.

use serde_json::{Value, json};

use super::json::JsonPlayer;
use super::tally::Tally;
use crate::export::csv_cell;

const HEADER: &str = "rank,name,games,wins,win_rate,chance_rate,rating,uncertainty,second,third,fourth,fifth,sixth,\
    captures_made,captures_suffered,sent_back,stood,left,rolls,sixes,mean_turns,luck_per_game,loss_per_decision,mean_place";
/// The columns that hold the items of the JSON's `places`. The others are named like its keys.
const PLACES: [&str; 6] = ["wins", "second", "third", "fourth", "fifth", "sixth"];

pub(crate) fn text(tally: &Tally) -> String {
    let mut csv = format!("{HEADER}\n");
    for (rank, row) in tally.standings() {
        let player = json!(JsonPlayer::new(tally, rank, row));
        let value = |column| {
            PLACES.iter().position(|&own| own == column).map_or(&player[column], |index| &player["places"][index])
        };
        csv += &(HEADER.split(',').map(value).map(cell).collect::<Vec<_>>().join(",") + "\n");
    }
    csv
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => csv_cell(text),
        Value::Number(count) if count.is_u64() => count.to_string(),
        _ => value.as_f64().map(|figure| format!("{figure:.4}")).unwrap_or_default(),
    }
}
