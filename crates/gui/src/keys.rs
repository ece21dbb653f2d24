//! Key tables. One table feeds a screen's input, its tooltips and its help sheet.

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::art::Icon;
use crate::widgets::{Button, MenuItem, is_covered};

/// Actions with their keys. The first of an action's keys is the one that menus show.
pub(crate) type Bindings<A> = &'static [(A, &'static [KeyboardShortcut])];

/// A screen's keys: its own, and those that it shares with others.
pub(crate) struct Keymap<A>(Vec<(A, &'static [KeyboardShortcut])>);

pub(crate) const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub(crate) const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// With Ctrl, or ⌘ on a Mac.
pub(crate) const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// With Ctrl or ⌘, and Shift.
pub(crate) const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

impl<A: Copy + PartialEq + Say> Keymap<A> {
    /// The button for `action`, which names its key in a tooltip.
    pub(crate) fn button(&self, text: Text, action: A, icon: Icon) -> Button {
        Button::new(text.say(&action)).icon(icon).key(self.name(text, action))
    }

    /// The row of a menu for `action`, which shows its key.
    pub(crate) fn item(&self, text: Text, action: A, icon: Icon) -> MenuItem {
        MenuItem::new(icon, text.say(&action)).detail(self.name(text, action))
    }
}

impl<A: Copy + PartialEq> Keymap<A> {
    pub(crate) fn new(own: Bindings<A>) -> Self {
        Self(own.to_vec())
    }

    /// Puts `shared` keys first. `wrap` turns their actions into the screen's.
    pub(crate) fn preceded_by<S: Copy>(mut self, shared: Bindings<S>, wrap: fn(S) -> A) -> Self {
        self.0.splice(..0, shared.iter().map(|&(action, keys)| (wrap(action), keys)));
        self
    }

    /// Puts `shared` keys last.
    pub(crate) fn followed_by<S: Copy>(mut self, shared: Bindings<S>, wrap: fn(S) -> A) -> Self {
        self.0.extend(shared.iter().map(|&(action, keys)| (wrap(action), keys)));
        self
    }

    /// Every action that has a key, in the order of the help sheet.
    pub(crate) fn actions(&self) -> Vec<A> {
        self.0.iter().map(|&(action, _)| action).collect()
    }

    /// What this frame's keys ask for, unless a menu or a sheet has them. Holding a key down asks
    /// again only for an action that `repeats`.
    pub(crate) fn pressed(&self, ctx: &Context, repeats: impl Fn(A) -> bool) -> Vec<A> {
        if is_covered(ctx) {
            return Vec::new();
        }
        let asked = |event| {
            let is_repeat = matches!(event, &Event::Key { repeat: true, .. });
            self.action(event).filter(|&action| !is_repeat || repeats(action))
        };
        ctx.input(|input| input.events.clone()).iter().filter_map(asked).collect()
    }

    /// The action that `event` asks for.
    pub(crate) fn action(&self, event: &Event) -> Option<A> {
        let (key, held) = match *event {
            Event::Key { key, modifiers, pressed: true, .. } => (key, modifiers),
            Event::Copy => (Key::C, Modifiers::COMMAND),
            _ => return None,
        };
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits = |bound: &KeyboardShortcut| {
                bound.logical_key == key && matches(&held, bound.modifiers)
            };
            self.0.iter().find(|(_, keys)| keys.iter().any(fits)).map(|&(action, _)| action)
        };
        // Keyboards differ in which signs, such as + and ?, need Shift.
        find(Modifiers::matches_exact).or_else(|| find(Modifiers::matches_logically))
    }

    /// A key that has two actions, if there is one.
    #[cfg(test)]
    pub(crate) fn bound_twice(&self) -> Option<KeyboardShortcut> {
        let keys: Vec<_> = self.0.iter().flat_map(|(_, keys)| *keys).collect();
        (0..keys.len())
            .find(|&index| keys[..index].contains(&keys[index]))
            .map(|index| *keys[index])
    }

    /// The names of every key for `action`.
    pub(crate) fn names(&self, text: Text, action: A) -> impl Iterator<Item = String> {
        let bound = self.0.iter().filter(move |(other, _)| *other == action);
        bound.flat_map(|(_, keys)| *keys).map(move |&shortcut| name(text, shortcut))
    }

    /// The name of the main key for `action`, or nothing.
    pub(crate) fn name(&self, text: Text, action: A) -> String {
        self.names(text, action).next().unwrap_or_default()
    }
}

fn name(text: Text, KeyboardShortcut { modifiers, logical_key }: KeyboardShortcut) -> String {
    let key = match logical_key {
        Key::ArrowLeft => "←".into(),
        Key::ArrowUp => "↑".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowDown => "↓".into(),
        Key::Escape => "Esc".into(),
        Key::Delete => tr!(text, "key-delete"),
        Key::Space => tr!(text, "key-space"),
        Key::Enter => tr!(text, "key-enter"),
        Key::Home => tr!(text, "key-home"),
        Key::End => tr!(text, "key-end"),
        Key::PageUp => tr!(text, "key-page-up"),
        Key::PageDown => tr!(text, "key-page-down"),
        other => other.symbol_or_name().into(),
    };
    let key = if modifiers.shift { tr!(text, "key-shift", key = key) } else { key };
    match (modifiers.command, cfg!(target_os = "macos")) {
        (false, _) => key,
        (true, true) => format!("⌘{key}"),
        (true, false) => format!("Ctrl+{key}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: Bindings<&str> =
        &[("hint", &[plain(Key::H)]), ("nudge", &[shift(Key::H)]), ("zoom", &[plain(Key::Plus)])];

    fn press(modifiers: Modifiers, key: Key) -> Option<&'static str> {
        Keymap::new(KEYS).action(&Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        })
    }

    #[test]
    fn shift_counts_only_where_it_is_bound() {
        assert_eq!(press(Modifiers::NONE, Key::H), Some("hint"));
        assert_eq!(press(Modifiers::SHIFT, Key::H), Some("nudge"));
        assert_eq!(press(Modifiers::SHIFT, Key::Plus), Some("zoom"));
        assert_eq!(press(Modifiers::COMMAND, Key::H), None);
    }
}
