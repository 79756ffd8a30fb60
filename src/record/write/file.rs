//! Replaces a file in one step, so that a failed write leaves the old file whole.
//!
//! A link stays a link, and the file that it points to is replaced and keeps its permissions.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// A file's next contents, while they are being made. They have no name until `commit`, so a
/// program that is interrupted leaves nothing behind.
pub struct Replacement {
    path: PathBuf,
    spool: File,
}

/// Fails at once if the file cannot be replaced, before long work is spent on it.
pub fn begin_replacing(path: &Path) -> io::Result<Replacement> {
    probe_file(path)?;
    let path = target(path)?;
    let spool = tempfile::tempfile_in(path.parent().unwrap_or(&path))?;
    Ok(Replacement { path, spool })
}

impl Replacement {
    pub fn commit(mut self) -> io::Result<()> {
        self.spool.rewind()?;
        replace(&self.path, self.spool)
    }
}

impl Deref for Replacement {
    type Target = File;

    fn deref(&self) -> &File {
        &self.spool
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.spool.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.spool.flush()
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(&target(path)?, bytes)
}

/// Finds out whether a file could be replaced, and leaves it as it is.
pub fn probe_file(path: &Path) -> io::Result<()> {
    AtomicWriteFile::open(target(path)?)?.discard()
}

fn replace(target: &Path, mut contents: impl Read) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(target)?;
    io::copy(&mut contents, file.as_file_mut())?;
    file.commit()
}

/// Where a path's links lead. Unlike `canonicalize`, this follows one to a file not yet made.
fn target(path: &Path) -> io::Result<PathBuf> {
    match path.metadata() {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        // Links that run in a circle end here.
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut path = std::path::absolute(path)?;
    while let Ok(next) = path.read_link() {
        path.pop();
        path.push(next);
    }
    Ok(path)
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_is_written_through_and_its_file_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [link, hop, file] = ["link", "hop", "file"].map(|name| folder.path().join(name));
        symlink("hop", &link).and_then(|()| symlink(&file, &hop)).unwrap();
        let mode = || file.metadata().unwrap().permissions().mode() & 0o777;
        write_file(&link, b"first").unwrap();
        assert_eq!((fs::read(&file).unwrap(), mode() & 0o111), (b"first".into(), 0));
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        let mut next = begin_replacing(&link).unwrap();
        next.write_all(b"second").unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
        next.commit().unwrap();
        assert_eq!((fs::read(&file).unwrap(), mode()), (b"second".into(), 0o640));
        assert!(link.is_symlink() && hop.is_symlink());
    }

    #[test]
    fn what_is_not_a_file_is_refused_and_nothing_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let circle = folder.path().join("circle");
        symlink("circle", &circle).unwrap();
        for path in [folder.path(), &circle, &folder.path().join("no/file")] {
            assert!(probe_file(path).is_err() && write_file(path, b"").is_err(), "{path:?}");
        }
        probe_file(&folder.path().join("new")).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
