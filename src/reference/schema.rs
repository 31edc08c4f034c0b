//! The JSON Schemas. Their fixed parts are in `schemas/`; the settings and the codes come from the code.

use serde_json::{Map, Value, json};

use crate::describe;
use crate::diagnostic::Code;
use crate::engine::{Domain, Preset, Setting};
use crate::export::JSON_VERSION;
use crate::language::Language;

/// A JSON format that has a schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Schema {
    /// What `check --format json` prints.
    Report,
    /// One game of `convert --to json` or `--to jsonl`.
    Game,
    /// One line of `list --format json`.
    List,
    /// What `stats --format json` prints.
    Stats,
    /// One line of `analyze --format json`.
    Analysis,
}

impl Schema {
    /// The JSON Schema, as `chinczyk schema` prints it.
    pub fn to_json(self) -> String {
        let own = match self {
            Schema::Report => include_str!("schemas/report.json"),
            Schema::Game => include_str!("schemas/game.json"),
            Schema::List => include_str!("schemas/list.json"),
            Schema::Stats => include_str!("schemas/stats.json"),
            Schema::Analysis => include_str!("schemas/analysis.json"),
        };
        format!("{:#}\n", with_shared_parts(own).expect("the built-in schemas are JSON"))
    }
}

/// Each schema stands alone, so that it can be used without a network.
fn with_shared_parts(own: &str) -> serde_json::Result<Value> {
    let mut schema: Value = serde_json::from_str(own)?;
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    let mut shared: Map<String, Value> = serde_json::from_str(include_str!("schemas/shared.json"))?;
    let code = json!({
        "description": "`chinczyk explain CODE` tells the rule behind it. Later releases may add codes.",
        "type": "string",
        "examples": Code::ALL.iter().map(|code| code.name()).collect::<Vec<_>>(),
    });
    let version = json!({"description": "Keys may be added without changing it.", "const": JSON_VERSION});
    shared.extend([("code".to_owned(), code), ("version".to_owned(), version), ("rules".to_owned(), rules())]);
    // It takes the parts that it refers to, and then those that they refer to.
    while let Some(name) = shared.keys().find(|name| schema.to_string().contains(&format!("#/$defs/{name}\""))).cloned()
    {
        schema["$defs"][&name] = shared.remove(&name).into();
    }
    Ok(schema)
}

fn rules() -> Value {
    let values = |setting: &Setting| match setting.domain() {
        Domain::Numbers(range) => json!({"type": "integer", "minimum": range.start(), "maximum": range.end()}),
        Domain::Words(words) => json!({"enum": words}),
        Domain::WordsOrList { words, list } => json!({
            "anyOf": [{"enum": words}, {"description": describe::list_of(list, Language::English), "type": "string", "pattern": "^(own-start|[0-9]+)(,[0-9]+)*$"}],
        }),
    };
    let mut properties: Map<_, _> =
        Setting::ALL.iter().map(|setting| (setting.key().to_owned(), values(setting))).collect();
    properties.insert("preset".to_owned(), json!({"type": "string", "examples": Preset::ALL.map(Preset::name)}));
    // Exports of the first release end with this setting, and have to stay valid.
    let last_required = Setting::ALL.iter().position(|&setting| setting == Setting::End).unwrap_or_default();
    let required: Vec<_> =
        Setting::ALL[..=last_required].iter().map(|setting| setting.key()).chain(["preset"]).collect();
    json!({
        "description": "The preset, and the value of every setting. `chinczyk rules` explains them.",
        "type": "object",
        "required": required,
        "properties": properties,
    })
}
