//! The source has the shape that the manual describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::harness::{repo, repo_text};

type ModulePath = Vec<String>;

/// The code of each module below `path`, without comments and tests.
fn modules(path: &Path) -> BTreeMap<ModulePath, String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| modules(&entry.unwrap().path())).collect();
    }
    let below = path.strip_prefix(repo("src")).unwrap().with_extension("");
    let parts = below.iter().map(|part| part.to_str().unwrap().to_owned());
    let module: ModulePath = parts.filter(|part| part != "mod").collect();
    let is_product = !module.iter().any(|part| ["tests", "lib", "main"].contains(&part.as_str()));
    if !is_product || path.extension().is_none_or(|ending| ending != "rs") {
        return BTreeMap::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.split("\nmod tests {").next().unwrap().lines();
    [(module, lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"))].into()
}

/// Every path in some code, with groups such as `a::{b, c::{d, e}}` spelled out.
fn paths(code: &str) -> Vec<ModulePath> {
    let (mut found, mut groups, mut rest) = (Vec::new(), Vec::<ModulePath>::new(), code);
    while let Some(first) = rest.chars().next() {
        let len = rest.find(|next: char| !next.is_alphanumeric() && !"_:".contains(next)).unwrap_or(rest.len());
        let own = rest[..len].split("::").filter(|part| !part.is_empty()).map(str::to_owned);
        let path: ModulePath = groups.last().into_iter().flatten().cloned().chain(own).collect();
        if rest[..len].ends_with("::") && rest[len..].starts_with('{') {
            groups.push(path);
        } else if len > 0 && path.len() > 1 {
            found.push(path);
        } else if first == '}' {
            groups.pop();
        }
        rest = &rest[len.max(first.len_utf8())..];
    }
    found
}

/// For each module, the paths from the crate's root that it names.
fn imports() -> BTreeMap<ModulePath, Vec<ModulePath>> {
    let modules = modules(&repo("src"));
    let absolute = |module: &ModulePath, path: ModulePath| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            "self" => Some([&module[..], &path[1..]].concat()),
            "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
            _ => modules.contains_key(&[&module[..], &path[..1]].concat()).then(|| [&module[..], &path].concat()),
        }
    };
    let named = |module, code| paths(code).into_iter().filter_map(|path| absolute(module, path)).collect();
    modules.iter().map(|(module, code)| (module.clone(), named(module, code))).collect()
}

#[test]
fn grouped_imports_are_seen() {
    let found: Vec<String> = paths("use crate::{a, b::{c, d::E}}; f(g::h)").iter().map(|path| path.join(" ")).collect();
    assert_eq!(found, ["crate a", "crate b c", "crate b d E", "g h"]);
}

#[test]
fn modules_use_only_those_above_them() {
    let page = repo_text("docs/architecture.md");
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2).take_while(|line| !line.is_empty());
    let order: Vec<&str> = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    let rank = |module: &str| order.iter().position(|known| *known == module);
    let mut upwards = Vec::new();
    for (module, paths) in imports() {
        let own = rank(&module[0]).unwrap_or_else(|| panic!("{module:?} is not listed"));
        // What the crate's root exports comes from `api`.
        let later = paths.iter().filter(|path| rank(&path[0]).or(rank("api")).unwrap() > own);
        upwards.extend(later.map(|path| format!("{} uses {}", module.join("::"), path.join("::"))));
    }
    assert!(upwards.is_empty(), "{upwards:#?}");
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_ring() {
    let imports = imports();
    // A name that a folder passes on is that of the file which defines it.
    let defined = |path: &ModulePath| {
        let mut path = path.clone();
        while let Some(len) = (1..path.len()).rfind(|&len| imports.contains_key(&path[..len]))
            && let Some(inner) = imports[&path[..len]]
                .iter()
                .find(|inner| inner.len() > len + 1 && inner[..len] == path[..len] && inner.last() == Some(&path[len]))
            && !imports.contains_key(&path[..=len])
        {
            path = inner.clone();
        }
        path
    };
    let mut edges = BTreeSet::new();
    for (module, paths) in &imports {
        for path in paths.iter().map(defined) {
            let shared = module.iter().zip(&path).take_while(|(one, other)| one == other).count();
            if shared > 0 && shared < module.len().min(path.len()) && imports.contains_key(&path[..=shared]) {
                edges.insert((module[..=shared].join("::"), path[..=shared].join("::")));
            }
        }
    }
    // The engine's files are chapters of two types, `Rules` and `GameState`.
    edges.retain(|(from, _)| !from.starts_with("engine::"));
    while let Some(loose) = edges.iter().find(|(from, to)| {
        !edges.iter().any(|(next, _)| next == to) || !edges.iter().any(|(_, previous)| previous == from)
    }) {
        edges.remove(&loose.clone());
    }
    assert!(edges.is_empty(), "{edges:?}");
}
