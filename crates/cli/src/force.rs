//! `--force`, for every command that writes a file.

use buscaminas_core::store::Overwrite;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args)]
pub(crate) struct Force {
    #[arg(long)]
    force: bool,
}

impl Force {
    pub(crate) fn overwrite(self) -> Overwrite {
        if self.force { Overwrite::Allow } else { Overwrite::Refuse }
    }
}
