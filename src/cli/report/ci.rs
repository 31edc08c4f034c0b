//! What the formats for CI systems have in common.

use std::env;
use std::path::{Component, Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::io::destination::folder_of;

/// Where GitHub Actions and GitLab CI say that the repository is checked out.
const ROOT_VARIABLES: [&str; 2] = ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"];

/// A file's name as a CI system knows it: from the repository's root, with slashes, and without `./`.
/// Outside CI, the current folder stands for the root.
pub(super) fn repository_path(file: &str) -> String {
    let path = Path::new(file);
    let below = |root: PathBuf| {
        let resolved = folder_of(path).canonicalize().ok()?.join(path.file_name()?);
        let absolute = std::path::absolute(path).ok()?;
        // The unresolved path is for a file in a linked folder that lies outside the repository.
        let relative = resolved.strip_prefix(root.canonicalize().ok()?).or(absolute.strip_prefix(&root)).ok()?;
        (!relative.starts_with("..")).then(|| relative.to_owned())
    };
    let mut roots = ROOT_VARIABLES.into_iter().filter_map(env::var_os).map(PathBuf::from).chain(env::current_dir());
    let relative = roots.find_map(below).unwrap_or_else(|| path.to_owned());
    let parts: PathBuf = relative.components().filter(|part| *part != Component::CurDir).collect();
    parts.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The message and its notes, a line each.
pub(super) fn full_message(diagnostic: &Diagnostic) -> String {
    [diagnostic.message()].into_iter().chain(diagnostic.notes()).collect::<Vec<_>>().join("\n")
}

/// The error in a report if there was no file to check. An empty report would look like a success.
pub(super) const NO_FILE: &str = "no game was found: there is no file to check";
