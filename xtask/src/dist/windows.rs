//! The icon and the version that Windows shows for a program.
//!
//! They are added to the finished files, so that building the programs needs no resource compiler.

use std::path::Path;

use anyhow::Result;
use editpe::constants::{
    CODE_PAGE_ID_EN_US, LANGUAGE_ID_EN_US, VS_FILE_DESCRIPTION, VS_FILE_VERSION,
    VS_LEGAL_COPYRIGHT, VS_ORIGINAL_FILENAME, VS_PRODUCT_NAME, VS_PRODUCT_VERSION,
};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};

use super::{PROGRAMS, VERSION};

/// Gives each program in `tree` the icon that lies there, and its version.
pub(super) fn label(tree: &Path) -> Result<()> {
    let icon = image::open(tree.join("icon.png"))?;
    for program in PROGRAMS {
        let file = format!("{program}.exe");
        let mut image = Image::parse_file(tree.join(&file))?;
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(&icon)?;
        resources.set_version_info(&version_info(&file)?)?;
        image.set_resource_directory(resources)?;
        image.write_file(tree.join(&file))?;
    }
    Ok(())
}

fn version_info(file: &str) -> Result<VersionInfo> {
    let [major, minor, patch] = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ]
    .map(str::parse::<u32>);
    // Each half holds two of Windows's four numbers.
    let version = VersionU32 { major: (major? << 16) | minor?, minor: patch? << 16 };
    let strings = [
        (VS_PRODUCT_NAME, "Buscaminas"),
        (VS_FILE_DESCRIPTION, "Buscaminas"),
        (VS_PRODUCT_VERSION, VERSION),
        (VS_FILE_VERSION, VERSION),
        (VS_ORIGINAL_FILENAME, file),
        (VS_LEGAL_COPYRIGHT, "© The Buscaminas authors"),
    ];
    Ok(VersionInfo {
        info: FixedFileInfo {
            file_version: version,
            product_version: version,
            ..Default::default()
        },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.into_iter().map(|(key, value)| (key.into(), value.into())).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    })
}
