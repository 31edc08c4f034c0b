//! Data flows one way: each module uses only those that the manual's table lists above it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{repo, repo_text};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|ending| ending == "rs").then(|| path.to_owned())),
    }
}

#[test]
fn modules_use_only_those_above_them() {
    let page = repo_text("docs/architecture.md");
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2).take_while(|line| !line.is_empty());
    let order: Vec<&str> = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    for path in sources(&repo("src")) {
        let below = path.strip_prefix(repo("src")).unwrap().with_extension("");
        let module = below.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) || below.iter().any(|part| part == "tests") {
            continue;
        }
        let rank = order.iter().position(|known| *known == module).unwrap_or_else(|| panic!("{module} is not listed"));
        let text = fs::read_to_string(&path).unwrap();
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for later in &order[rank + 1..] {
            let is_listed = product
                .split("use crate::{")
                .skip(1)
                .any(|list| list.split([',', '}']).take(4).any(|name| name.trim() == *later));
            let is_used =
                [format!("crate::{later}::"), format!("crate::{later};")].iter().any(|path| product.contains(path));
            assert!(!is_used && !is_listed, "{} uses {later}", path.display());
        }
    }
}
