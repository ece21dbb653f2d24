//! The languages, and which one the player speaks.

use std::env;

use serde::{Deserialize, Serialize};

/// A language that every message exists in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    #[cfg_attr(feature = "clap", value(name = "en"))]
    English,
    /// Spanish.
    #[serde(rename = "es")]
    #[cfg_attr(feature = "clap", value(name = "es"))]
    Spanish,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Spanish];

    /// The first of the system's preferred languages that we speak, or else English.
    pub fn of_system() -> Self {
        preferred_locales().iter().find_map(|locale| Self::from_locale(locale)).unwrap_or_default()
    }

    /// The language of a locale such as `es`, `es-MX` or `es_ES.UTF-8`. `C` and `POSIX` are English.
    pub(crate) fn from_locale(locale: &str) -> Option<Self> {
        match locale.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" | "c" | "posix" => Some(Self::English),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }

    /// The two-letter code.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language's name for itself, so that its speakers can find it in any menu.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
        }
    }
}

/// The locales to try, best first, as POSIX and gettext have it: the first of three variables is
/// the locale, and the list in `LANGUAGE` comes before it unless it is `C`. `sys_locale` would let
/// every variable vote, so it is asked only where none of the three is set.
fn preferred_locales() -> Vec<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let Some(locale) = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) else {
        return sys_locale::get_locales().collect();
    };
    let is_c = matches!(locale.split('.').next(), Some("C" | "POSIX"));
    let list = variable("LANGUAGE").filter(|_| !is_c).unwrap_or_default();
    list.split(':').map(String::from).chain([locale]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_known_by_its_first_part() {
        assert_eq!(Language::from_locale("es_AR.UTF-8"), Some(Language::Spanish));
        assert_eq!(Language::from_locale("C.UTF-8"), Some(Language::English));
        assert_eq!(Language::from_locale("est"), None);
    }
}
