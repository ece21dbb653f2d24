//! Reading and writing `settings.ron`. Players edit it, so a slip in it costs only the setting
//! that it is in, and nothing that this release cannot read is ever overwritten.

use std::path::PathBuf;
use std::time::Duration;

use ron::value::RawValue;
use serde::Deserialize;

use super::disk::{make_folder, read_text_if_there, save_versioned};
use super::lock::{Lock, retry};
use super::settings::VERSION;
use super::{DiskFault, Settings, Store, StoreError};
use crate::map::versioned;

/// How long to wait while other programs change the settings.
const TIMEOUT: Duration = Duration::from_secs(2);
/// Far more fields than there are settings. Each costs a reading of the file.
const MAX_FIELDS: usize = 100;

impl Store {
    /// The saved settings, or the defaults if there are none. It fails on any slip in the file:
    /// see [`Store::read_settings`].
    pub fn load_settings(&self) -> Result<Settings, StoreError> {
        self.settings_file()?.parse()
    }

    /// Every setting that can be read, with the defaults for the rest, and what is wrong with the
    /// file: its first slip, and the names in it that are no settings.
    pub fn read_settings(&self) -> (Settings, Vec<StoreError>) {
        let file = match self.settings_file() {
            Ok(file) => file,
            Err(error) => return (Settings::default(), vec![error]),
        };
        let unknown = file.unknown_fields().into_iter().map(|Field { name, line, .. }| {
            StoreError::UnknownSetting { path: file.path.clone(), line, name: name.into() }
        });
        match file.parse() {
            Ok(settings) => (settings, unknown.collect()),
            Err(slip) => (file.salvage(), [slip].into_iter().chain(unknown).collect()),
        }
    }

    /// Applies `change` to the settings as they are on disk now, which keeps what other running
    /// programs save. A file with a slip in it is left for the player to correct.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        make_folder(self.config_folder()?)?;
        let path = self.settings_path()?;
        let _lock = retry(TIMEOUT, || Lock::exclusive(&path), Option::is_none)
            .ok_or_else(|| StoreError::Write(path.clone(), DiskFault::Locked))?;
        let file = self.settings_file()?;
        let mut settings = file.parse()?;
        change(&mut settings);

        let known = versioned::write(&settings);
        let known = known.trim_end().trim_end_matches(')');
        let unknown: String = file.unknown_fields().iter().map(Field::to_line).collect();
        save_versioned(&path, &format!("{known}{unknown})\n"), VERSION)
    }

    fn settings_file(&self) -> Result<SettingsFile, StoreError> {
        let Ok(path) = self.settings_path() else { return Ok(SettingsFile::default()) };
        let text = read_text_if_there(&path)?.unwrap_or_default();
        match versioned::refuse_newer(&text, VERSION) {
            Ok(()) => Ok(SettingsFile { path, text }),
            Err(newer) => Err(StoreError::Ron(path, newer)),
        }
    }

    fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.config_folder()?.join("settings.ron"))
    }
}

#[derive(Default)]
struct SettingsFile {
    path: PathBuf,
    text: String,
}

impl SettingsFile {
    fn parse(&self) -> Result<Settings, StoreError> {
        if self.text.trim().is_empty() {
            return Ok(Settings::default());
        }
        versioned::read(&self.text, VERSION)
            .map(Settings::with_current_version)
            .map_err(|slip| StoreError::Ron(self.path.clone(), slip))
    }

    /// The settings of the fields that make sense.
    fn salvage(&self) -> Settings {
        let (mut settings, mut sound) = (Settings::default(), String::new());
        for line in fields(&self.text).map(|field| field.to_line()) {
            if let Some(more) = parse_lines(&(sound.clone() + &line)) {
                settings = more;
                sound += &line;
            }
        }
        settings
    }

    fn unknown_fields(&self) -> Vec<Field<'_>> {
        let defaults = versioned::write(&Settings::default());
        let known: Vec<_> = fields(&defaults).map(|field| field.name).collect();
        fields(&self.text)
            .filter(|field| !known.contains(&field.name) && parse_lines(&field.to_line()).is_some())
            .collect()
    }
}

fn parse_lines(lines: &str) -> Option<Settings> {
    versioned::read(&format!("({lines})"), VERSION).ok().map(Settings::with_current_version)
}

/// One `name: value`.
struct Field<'a> {
    line: usize,
    name: &'a str,
    value: &'a str,
}

impl Field<'_> {
    fn to_line(&self) -> String {
        format!("    {}: {},\n", self.name, self.value)
    }
}

/// The fields of `text`, found by their colons, so that a slip does not hide those after it.
fn fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    let mut rest = text;
    let next = move || {
        let (before, after) = split_at_colon(rest)?;
        let name = before.trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let line = text[..text.len() - after.len()].matches('\n').count() + 1;
        let value = leading_value(after);
        rest = value.map_or(after, |(_, rest)| rest);
        Some(value.map(|(value, _)| Field { line, name, value }))
    };
    std::iter::from_fn(next).take(MAX_FIELDS).flatten()
}

/// What lies before and after the first colon that is not in a comment.
fn split_at_colon(mut text: &str) -> Option<(&str, &str)> {
    loop {
        let (before, sign) = text.split_at(text.find([':', '/'])?);
        text = match sign.as_bytes() {
            [b':', ..] => return Some((before, &sign[1..])),
            [_, b'/', ..] => sign.split_once('\n')?.1,
            [_, b'*', ..] => sign.split_once("*/")?.1,
            _ => &sign[1..],
        };
    }
}

/// The RON value that `text` starts with, and the rest.
fn leading_value(text: &str) -> Option<(&str, &str)> {
    let mut reader = ron::Deserializer::from_str(text).ok()?;
    let value = <&RawValue>::deserialize(&mut reader).ok()?;
    let rest = reader.remainder();
    // Where the value was left out, this is the next field's name.
    (!rest.trim_start().starts_with(':')).then(|| (value.trim().get_ron(), rest))
}
