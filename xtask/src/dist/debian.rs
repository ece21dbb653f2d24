//! The Debian package, laid out from the archive's folder and packed by Debian's own tools.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{PROGRAMS, VERSION, copy_folder, files_in};

/// The window loads these while it runs, so no tool can find them in the program.
const LOADED_LIBRARIES: &str =
    "libgl1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0";
/// For Wayland, for names in other scripts, for the system's file dialog, and for sound.
const RECOMMENDED: &str = "libegl1, libwayland-client0, libwayland-egl1, libfontconfig1, \
                           libdbus-1-3, xdg-desktop-portal, libpulse0 | libasound2";

/// Where each file of the archive or of `packaging` goes, below `/usr/share`.
const FROM_ARCHIVE: [(&str, &str); 4] = [
    ("README.md", "doc/buscaminas/README.md"),
    ("LICENSE", "doc/buscaminas/copyright"),
    ("THIRD-PARTY-NOTICES.txt", "doc/buscaminas/THIRD-PARTY-NOTICES.txt"),
    ("icon.png", "icons/hicolor/256x256/apps/buscaminas.png"),
];
const FROM_PACKAGING: [(&str, &str); 2] = [
    ("buscaminas.desktop", "applications/buscaminas.desktop"),
    ("buscaminas.xml", "mime/packages/buscaminas.xml"),
];

/// Builds the package in `dist`, or says why not on a system without Debian's tools.
pub(super) fn pack(sh: &Shell, tree: &Path, dist: &Path) -> Result<Option<PathBuf>> {
    let Ok(architecture) = cmd!(sh, "dpkg-architecture --query DEB_HOST_ARCH").read() else {
        eprintln!("No .deb is built: that needs the package dpkg-dev.");
        return Ok(None);
    };
    let scratch = sh.create_temp_dir()?;
    let root = scratch.path().join("root");
    lay_out(sh, tree, &root.join("usr"))?;
    let linked = linked_libraries(sh, scratch.path(), tree)?;
    let sizes = files_in(&root)?
        .into_iter()
        .map(|file| Ok(root.join(file).metadata()?.len().div_ceil(1024)));
    let size = sizes.sum::<Result<u64>>()?;
    let description = sh.read_file("packaging/description.txt")?;
    let control = format!(
        "Package: buscaminas\nVersion: {VERSION}\nArchitecture: {architecture}\n\
         Maintainer: The Buscaminas authors\nInstalled-Size: {size}\nSection: games\nPriority: optional\n\
         Depends: {linked}, {LOADED_LIBRARIES}\nRecommends: {RECOMMENDED}\nDescription: {description}"
    );
    sh.write_file(root.join("DEBIAN/control"), control)?;
    let package = dist.join(format!("buscaminas_{VERSION}_{architecture}.deb"));
    cmd!(sh, "chmod -R u=rwX,go=rX {root}").run()?;
    cmd!(sh, "dpkg-deb --root-owner-group --build {root} {package}").run()?;
    Ok(Some(package))
}

fn lay_out(sh: &Shell, tree: &Path, usr: &Path) -> Result<()> {
    let share = usr.join("share");
    let install =
        |from: PathBuf, to: &str| sh.write_file(share.join(to), sh.read_binary_file(from)?);
    let bin = sh.create_dir(usr.join("bin"))?;
    for program in PROGRAMS {
        sh.copy_file(tree.join(program), &bin)?;
        let completion = |file: String| tree.join("completions").join(file);
        install(
            completion(format!("{program}.bash")),
            &format!("bash-completion/completions/{program}"),
        )?;
        install(
            completion(format!("{program}.fish")),
            &format!("fish/vendor_completions.d/{program}.fish"),
        )?;
        install(completion(format!("_{program}")), &format!("zsh/vendor-completions/_{program}"))?;
    }
    for (from, to) in FROM_ARCHIVE {
        install(tree.join(from), to)?;
    }
    for (from, to) in FROM_PACKAGING {
        install(Path::new("packaging").join(from), to)?;
    }
    for page in files_in(&tree.join("man"))? {
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(&sh.read_binary_file(tree.join("man").join(&page))?)?;
        sh.write_file(share.join("man").join(page).with_added_extension("gz"), gzip.finish()?)?;
    }
    copy_folder(sh, &tree.join("docs"), &share.join("doc/buscaminas/docs"))?;
    copy_folder(sh, &tree.join("maps"), &share.join("buscaminas/maps"))
}

/// The packages, with their least versions, of the libraries that the programs are linked to.
fn linked_libraries(sh: &Shell, scratch: &Path, tree: &Path) -> Result<String> {
    // The tool insists on running in what looks like a source package.
    sh.write_file(scratch.join("debian/control"), "")?;
    let _inside = sh.push_dir(scratch);
    let programs = PROGRAMS.map(|program| tree.join(program));
    let answer = cmd!(sh, "dpkg-shlibdeps -O {programs...}").ignore_stderr().read()?;
    Ok(answer.strip_prefix("shlibs:Depends=").context("dpkg-shlibdeps named no libraries")?.into())
}
