//! `convert`: one format to another.

use std::path::{Path, PathBuf};

use buscaminas_core::store::{self, Store};
use buscaminas_core::text::Say;
use buscaminas_core::tr;
use serde_json::json;

use crate::failure::Result;
use crate::force::Force;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(crate) struct Convert {
    #[arg(value_name = "IN")]
    input: PathBuf,
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Convert {
    pub(super) fn run(&self, store: &Store, out: &mut Output) -> Result {
        let opened = super::open(&self.input, store, out)?;
        store.make_library_folder_for(&self.output)?;
        let losses = store::convert(&opened, &self.output, self.force.overwrite())?;
        report_written(&self.output, &losses, out)
    }
}

/// Says that `path` was written, and what its format left out.
pub(super) fn report_written(path: &Path, losses: &[impl Say], out: &mut Output) -> Result {
    super::warn_about(path, losses, out);
    if out.look.json {
        out.json(&json!({ "file": path.to_string_lossy() }))
    } else {
        out.line(&tr!(out.text, "written", path = path.display()))
    }
}
