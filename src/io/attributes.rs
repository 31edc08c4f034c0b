//! Copies a file's owner, mode, access list and extended attributes to the file that replaces it.

use std::ffi::{OsStr, OsString};
use std::fs::{File, Metadata, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use xattr::FileExt;

/// These are valid only for the old contents, and the system drops or renews them on any write.
const TIED_TO_CONTENTS: [&str; 3] = ["security.capability", "security.evm", "security.ima"];

/// Returns a warning for each thing that could not be kept. It fails rather than widen the access to the file.
pub(super) fn copy_metadata(path: &Path, old: &Metadata, new: &File) -> io::Result<Vec<String>> {
    let mut warnings = Vec::new();
    // Only root may change the owner. For anyone else, only the group is kept.
    let has_group = fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid())));
    let mut mode = old.mode();
    if has_group.is_err() && new.metadata()?.gid() != old.gid() {
        mode &= !0o070 | (mode & 0o007) << 3;
        warnings.push("has another group now, with no more rights than anyone has".to_owned());
    }
    // The new file may have some that the old one lacks, such as its folder's default access list.
    let mut names = attribute_names(xattr::list(path))?;
    names.extend(attribute_names(new.list_xattr())?);
    names.sort();
    names.dedup();
    for name in names.iter().filter(|name| !TIED_TO_CONTENTS.iter().any(|tied| name == tied)) {
        match copy_attribute(name, path, new) {
            Ok(()) => {}
            Err(error) if name.as_encoded_bytes().starts_with(b"system.") => {
                return Err(io::Error::new(error.kind(), format!("its access list cannot be kept: {error}")));
            }
            Err(error) => warnings.push(format!("has not kept its attribute {}: {error}", name.display())),
        }
    }
    new.set_permissions(Permissions::from_mode(mode))?;
    if old.nlink() > 1 {
        warnings.push("had other hard links, which keep the old contents".to_owned());
    }
    Ok(warnings)
}

fn attribute_names(names: io::Result<xattr::XAttrs>) -> io::Result<Vec<OsString>> {
    match names {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(Vec::new()),
        names => Ok(names?.collect()),
    }
}

fn copy_attribute(name: &OsStr, old: &Path, new: &File) -> io::Result<()> {
    match xattr::get(old, name)? {
        value if value == new.get_xattr(name)? => Ok(()),
        Some(value) => new.set_xattr(name, &value),
        None => new.remove_xattr(name),
    }
}
