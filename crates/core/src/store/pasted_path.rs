//! Paths as file managers and terminals hand them over.

use std::path::{Path, PathBuf};

use directories::BaseDirs;
use percent_encoding::percent_decode_str;

/// The path that `text` names. It may be quoted, have its spaces escaped, begin with `~`, or be a
/// `file://` URI, of which the first is taken. A file of exactly that name comes before all these.
pub fn pasted_path(text: &str) -> PathBuf {
    let bare = unquoted(text.trim());
    let meant = from_uri(bare).or_else(|| from_home(bare)).unwrap_or_else(|| bare.into());
    let escaped = [text.trim(), bare].into_iter().filter_map(unescaped);
    let mut readings = [text.into(), meant.clone()].into_iter().chain(escaped);
    readings.find(|path| path.exists()).unwrap_or(meant)
}

/// As [`pasted_path`], for a file to be written. One with no extension gets that of our own format.
pub fn path_to_write(text: &str) -> PathBuf {
    let path = pasted_path(text);
    if path.extension().is_none() && !path.is_dir() { path.with_extension("ron") } else { path }
}

fn unquoted(text: &str) -> &str {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('<', '>')];
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    quotes.into_iter().find_map(inside).unwrap_or(text)
}

/// What a shell makes of the backslashes in `text`. It comes last, as a Windows path has them too.
fn unescaped(text: &str) -> Option<PathBuf> {
    let path = shell_words::split(text).ok().filter(|_| text.contains('\\'))?.join(" ");
    Some(from_home(&path).unwrap_or(path.into()))
}

fn from_home(text: &str) -> Option<PathBuf> {
    let rest = Path::new(text).strip_prefix("~").ok()?;
    Some(BaseDirs::new()?.home_dir().join(rest))
}

/// Only a URI of this machine names a path.
fn from_uri(text: &str) -> Option<PathBuf> {
    let (scheme, rest) = text.lines().next()?.split_once(':')?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    if !scheme.eq_ignore_ascii_case("file") || !path.starts_with('/') {
        return None;
    }
    let has_drive = cfg!(windows) && path.get(2..3) == Some(":");
    let path = percent_decode_str(&path[usize::from(has_drive)..]).decode_utf8_lossy();
    Some(path.as_ref().into())
}
