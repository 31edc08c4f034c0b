//! How well a record fits some rules.
