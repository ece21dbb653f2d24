//! Packing a folder the way its platform expects.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Writes `FOLDER.tar.gz` beside `folder`.
pub(super) fn tar(folder: &Path) -> Result<PathBuf> {
    let path = folder.with_added_extension("tar.gz");
    let gzip = flate2::write::GzEncoder::new(File::create(&path)?, flate2::Compression::best());
    let mut tar = tar::Builder::new(gzip);
    tar.mode(tar::HeaderMode::Deterministic);
    let name = Path::new(folder.file_name().context("the folder has no name")?);
    for file in super::files_in(folder)? {
        tar.append_path_with_name(folder.join(&file), name.join(&file))?;
    }
    tar.into_inner()?.finish()?;
    Ok(path)
}

/// Writes `FOLDER.zip` beside `folder`.
pub(super) fn zip(folder: &Path) -> Result<PathBuf> {
    let path = folder.with_added_extension("zip");
    let mut zip = zip::ZipWriter::new(File::create(&path)?);
    let name = Path::new(folder.file_name().context("the folder has no name")?);
    for file in super::files_in(folder)? {
        zip.start_file_from_path(name.join(&file), zip::write::SimpleFileOptions::default())?;
        std::io::copy(&mut File::open(folder.join(&file))?, &mut zip)?;
    }
    zip.finish()?;
    Ok(path)
}
