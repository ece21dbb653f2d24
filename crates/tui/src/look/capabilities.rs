//! What a terminal can show, as its environment tells.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub depth: Depth,
    pub background: Background,
    pub ascii: bool,
}

/// How many colours there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Depth {
    #[default]
    True,
    /// 256.
    Indexed,
    /// 16.
    Basic,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Background {
    #[default]
    Dark,
    Light,
}

impl Capabilities {
    /// Reads the environment through `variable`.
    pub(crate) fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let [term, colorterm, no_color, colours] = ["TERM", "COLORTERM", "NO_COLOR", "COLORFGBG"]
            .map(|name| variable(name).unwrap_or_default());
        let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
        let depth = if !no_color.is_empty() || term.starts_with("vt") && !term_has(&["vte"]) {
            Depth::None
        } else if matches!(colorterm.as_str(), "truecolor" | "24bit")
            || term_has(&["direct", "kitty", "ghostty", "alacritty", "foot", "wezterm"])
            || cfg!(windows) && term.is_empty()
        {
            Depth::True
        } else if term_has(&["256"]) {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        let is_light = matches!(colours.rsplit(';').next(), Some("7" | "15"));
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(variable);
        let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
        Self {
            depth,
            background: if is_light { Background::Light } else { Background::Dark },
            ascii: matches!(term.as_str(), "linux" | "vt100" | "vt102" | "vt220")
                || rules_out_utf8(&locale),
        }
    }

    pub(crate) fn has_colour(self) -> bool {
        self.depth != Depth::None
    }
}

/// A locale that names no character set says nothing, since most terminals take UTF-8.
fn rules_out_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, charset)) => !charset.to_lowercase().replace('-', "").starts_with("utf8"),
        None => matches!(locale, "C" | "POSIX"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Capabilities {
        Capabilities::detect(|wanted| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(name, _)| name == wanted).map(|(_, value)| value.into())
        })
    }

    #[test]
    fn the_environment_sets_the_depth() {
        assert_eq!(detect("TERM=xterm").depth, Depth::Basic);
        assert_eq!(detect("TERM=tmux-256color NO_COLOR=").depth, Depth::Indexed);
        assert_eq!(detect("TERM=xterm COLORTERM=truecolor").depth, Depth::True);
        assert_eq!(detect("TERM=xterm COLORTERM=truecolor NO_COLOR=1").depth, Depth::None);
    }

    #[test]
    fn the_linux_console_gets_ascii() {
        assert!(detect("TERM=linux").ascii && !detect("TERM=xterm").ascii);
    }

    #[test]
    fn a_locale_without_utf8_gets_ascii() {
        for plain in
            ["LC_ALL=C LANG=es_ES.UTF-8", "LC_ALL= LANG=POSIX", "LC_CTYPE=es_ES.ISO-8859-1"]
        {
            assert!(detect(plain).ascii, "{plain}");
        }
        for wide in ["", "LC_ALL=C.UTF-8 LANG=C", "LANG=ca_ES.utf8@valencia", "LC_CTYPE=UTF-8"] {
            assert!(!detect(wide).ascii, "{wide}");
        }
    }

    #[test]
    fn a_terminal_that_names_a_white_background_is_light() {
        assert_eq!(detect("COLORFGBG=0;default;15").background, Background::Light);
        assert_eq!(detect("COLORFGBG=15;0").background, Background::Dark);
    }
}
