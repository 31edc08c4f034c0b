//! The files that a command line names.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use globset::{GlobSet, GlobSetBuilder};
use walkdir::WalkDir;

use super::temp_files::is_temp_file;
use crate::io::destination::folder_of;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    /// The name in reports.
    pub fn name(&self) -> String {
        match self {
            Input::Stdin => "<stdin>".to_owned(),
            Input::File(path) => path.to_string_lossy().into_owned(),
        }
    }

    /// Whether it is a file right in this folder, or a link to one.
    pub fn is_in(&self, folder: &Path) -> bool {
        let has_folder = |path: PathBuf| same_file::is_same_file(folder, folder_of(&path)).unwrap_or(false);
        matches!(self, Input::File(path) if path.canonicalize().is_ok_and(has_folder))
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Input::Stdin => Box::new(io::stdin()),
            Input::File(path) => Box::new(File::open(path)?),
        })
    }
}

/// A file or a folder that cannot be read, or not to its end.
#[derive(Debug)]
pub(crate) struct InputError {
    pub name: String,
    pub cause: io::Error,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot read {}: {}", self.name, self.cause)
    }
}

impl std::error::Error for InputError {}

/// Which files to take from a folder. Each pattern also fits its files when they are compressed.
#[derive(Clone, Debug)]
pub(crate) struct FilePatterns {
    globs: GlobSet,
    written: Vec<String>,
}

impl FilePatterns {
    pub fn new(patterns: &[impl AsRef<str>]) -> Result<FilePatterns, globset::Error> {
        let mut globs = GlobSetBuilder::new();
        for pattern in patterns {
            for ending in ["", ".gz", ".zst"] {
                let pattern = format!("{}{ending}", pattern.as_ref());
                globs.add(globset::GlobBuilder::new(&pattern).case_insensitive(true).build()?);
            }
        }
        let written = patterns.iter().map(|pattern| pattern.as_ref().to_owned()).collect();
        Ok(FilePatterns { globs: globs.build()?, written })
    }

    /// Whether a pattern fits the file's name, or its path below the folder that is searched.
    fn matches(&self, path: &Path, folder: &Path) -> bool {
        path.file_name().is_some_and(|name| self.globs.is_match(name))
            || path.strip_prefix(folder).is_ok_and(|below| self.globs.is_match(below))
    }
}

impl fmt::Display for FilePatterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written.join(", "))
    }
}

type Inputs<'a> = Box<dyn Iterator<Item = Result<Input, InputError>> + Send + 'a>;

/// Each path's files, found as they are needed. `-` is standard input, and a folder is searched in sorted order,
/// without the files and folders in it that are `excluded`.
pub(crate) fn find_inputs<'a>(
    paths: &'a [PathBuf],
    patterns: &'a FilePatterns,
    excluded: &'a FilePatterns,
) -> Inputs<'a> {
    Box::new(paths.iter().flat_map(|path| -> Inputs<'a> {
        if path.as_os_str() == "-" {
            Box::new(std::iter::once(Ok(Input::Stdin)))
        } else {
            Box::new(expand_wildcards(path).into_iter().flat_map(|path| match path {
                Ok(folder) if folder.is_dir() => search(folder, patterns, excluded),
                file => Box::new(std::iter::once(file.map(Input::File))),
            }))
        }
    }))
}

/// On Unix, the shell expands wildcards.
#[cfg(unix)]
fn expand_wildcards(path: &Path) -> Vec<Result<PathBuf, InputError>> {
    vec![Ok(path.to_owned())]
}

/// Windows leaves `*` and `?` to the program, and no file's name has them. Square brackets are ordinary characters.
#[cfg(windows)]
fn expand_wildcards(path: &Path) -> Vec<Result<PathBuf, InputError>> {
    let name = path.to_string_lossy();
    if !name.trim_start_matches(r"\\?\").contains(['*', '?']) {
        return vec![Ok(path.to_owned())];
    }
    let failure = |cause| vec![Err(InputError { name: name.to_string(), cause })];
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let matches = match glob::glob_with(&name.replace('[', "[[]"), options) {
        Ok(matches) => matches.filter(|found| !found.as_ref().is_ok_and(|path| is_temp_file(path))),
        Err(error) => return failure(io::Error::other(error.msg)),
    };
    let unreadable =
        |error: glob::GlobError| InputError { name: error.path().display().to_string(), cause: error.into() };
    let paths: Vec<_> = matches.map(|found| found.map_err(unreadable)).collect();
    if paths.is_empty() { failure(io::Error::new(io::ErrorKind::NotFound, "no file matches")) } else { paths }
}

fn search<'a>(folder: PathBuf, patterns: &'a FilePatterns, excluded: &'a FilePatterns) -> Inputs<'a> {
    // Hidden and ignored files are searched too: a folder must not pass because an invalid record was left out.
    let walk = WalkDir::new(&folder).follow_links(true).sort_by_file_name().into_iter();
    let shown = |path: &Path| path.strip_prefix(".").unwrap_or(path).to_owned();
    let root = folder.clone();
    let is_excluded = move |path: &Path| excluded.matches(path, &root) || excluded.globs.is_match(shown(path));
    let walk = walk.filter_entry(move |entry| entry.depth() == 0 || !is_excluded(entry.path()));
    let is_wanted = |path: &Path, folder: &Path| patterns.matches(path, folder) && !is_temp_file(path);
    Box::new(walk.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() && is_wanted(entry.path(), &folder) => {
            Some(Ok(Input::File(shown(entry.path()))))
        }
        Ok(_) => None,
        Err(error) => {
            let path = error.path().unwrap_or(&folder).to_owned();
            // A link to a parent folder has no I/O error, and is skipped: that folder is already being searched.
            let cause = error.into_io_error()?;
            (path.is_dir() || is_wanted(&path, &folder))
                .then(|| Err(InputError { name: shown(&path).display().to_string(), cause }))
        }
    }))
}
