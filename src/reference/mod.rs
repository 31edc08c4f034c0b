//! What the commands for looking things up print: the explanation of each code, and the JSON Schemas.

mod explanation;
mod schema;

pub(crate) use explanation::Explanation;
pub use schema::Schema;
