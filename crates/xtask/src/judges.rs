//! The judges, as `[workspace.metadata.judges]` describes them.

use anyhow::{Context, Result};
use itertools::Itertools;
use regex_lite::Regex;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    pub name: String,
    /// A pattern for the names of its problems, and the id that is made of one.
    ids: Option<(String, String)>,
    pub takes_rust: bool,
    /// Of its Rust compiler, such as "1.75" and "2021".
    pub rust_version: Option<String>,
    pub edition: Option<String>,
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
    #[serde(default)]
    pub refuses_trailing_blanks: bool,
}

/// The judges by their keys, such as `poj`.
#[derive(Deserialize)]
pub struct Judges(BTreeMap<String, Judge>);

impl Judges {
    pub fn get(&self, key: &str) -> Result<&Judge> {
        let known = || self.0.keys().join(", ");
        let judge = self.0.get(key);
        judge.with_context(|| format!("judge {key:?} is not one of {}", known()))
    }

    /// The judge's key and the problem's id, for a name as a judge spells it: `P1247`, `CF 1149E`.
    pub fn recognise(&self, name: &str) -> Result<Option<(&str, String)>> {
        let squeezed: String = name.to_lowercase().replace([' ', '-', '_', '/'], "");
        for (key, judge) in &self.0 {
            let Some((pattern, id)) = &judge.ids else {
                continue;
            };
            let pattern = Regex::new(&format!("^(?:{pattern})$"))
                .with_context(|| format!("the ids of the judge {key} in Cargo.toml"))?;
            if pattern.is_match(&squeezed) {
                return Ok(Some((key, pattern.replace(&squeezed, id).into_owned())));
            }
        }
        Ok(None)
    }

    /// The key that `id` starts with.
    pub fn prefix_of(&self, id: &str) -> Option<&str> {
        let mut keys = self.0.keys().map(String::as_str);
        keys.find(|key| id.starts_with(key))
    }
}
