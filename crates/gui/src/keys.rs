//! Key tables. One table feeds a screen's input, its tooltips and its help sheet.

use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, CursorMove};
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

/// Actions with their keys, in the order of the help sheet. The first key is the one that menus show.
pub(crate) struct Keymap<A: 'static>(pub &'static [(A, &'static [KeyboardShortcut])]);

/// A line of a help sheet: what is done, and the ways to do it.
pub(crate) type HelpLine = (String, Vec<String>);

/// The keys that work on every screen.
pub(crate) const COMMON_KEYS: Keymap<Action> = Keymap(&[
    (Action::Sound, &[plain(Key::F9)]),
    (Action::Menu, &[plain(Key::F10)]),
    (Action::Quit, &[command(Key::Q)]),
]);

/// The keys of every board that has a cursor.
pub(crate) const CURSOR_KEYS: Keymap<CursorMove> = Keymap(&[
    (CursorMove::Step(Way::Left), &[plain(Key::ArrowLeft)]),
    (CursorMove::Step(Way::Up), &[plain(Key::ArrowUp)]),
    (CursorMove::Step(Way::Down), &[plain(Key::ArrowDown)]),
    (CursorMove::Step(Way::Right), &[plain(Key::ArrowRight)]),
    (CursorMove::Leap(Way::Left), &[plain(Key::Home)]),
    (CursorMove::Leap(Way::Right), &[plain(Key::End)]),
    (CursorMove::Leap(Way::Up), &[plain(Key::PageUp)]),
    (CursorMove::Leap(Way::Down), &[plain(Key::PageDown)]),
    (CursorMove::Edge(Way::Left), &[shift(Key::Home)]),
    (CursorMove::Edge(Way::Right), &[shift(Key::End)]),
    (CursorMove::Edge(Way::Up), &[shift(Key::PageUp)]),
    (CursorMove::Edge(Way::Down), &[shift(Key::PageDown)]),
]);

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

/// Whether a menu or a sheet is open, so that clicks and keys are not for the screen.
pub(crate) fn is_covered(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

impl<A: Copy + PartialEq + Say> Keymap<A> {
    /// What this frame's keys ask for, unless a menu or a sheet has them.
    pub(crate) fn pressed(&self, ctx: &Context, repeats: fn(A) -> bool) -> Vec<A> {
        if is_covered(ctx) {
            return Vec::new();
        }
        ctx.input(|input| {
            input.events.iter().filter_map(|event| self.action(event, repeats)).collect()
        })
    }

    /// The action that `event` asks for. A key that is held asks again only for one that `repeats`.
    pub(crate) fn action(&self, event: &Event, repeats: fn(A) -> bool) -> Option<A> {
        let (key, held, is_repeat) = match *event {
            Event::Key { key, modifiers, pressed: true, repeat, .. } => (key, modifiers, repeat),
            Event::Copy => (Key::C, Modifiers::COMMAND, false),
            _ => return None,
        };
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits = |bound: &KeyboardShortcut| {
                bound.logical_key == key && matches(&held, bound.modifiers)
            };
            self.0.iter().find(|(_, keys)| keys.iter().any(fits)).map(|&(action, _)| action)
        };
        // Keyboards differ in which signs, such as + and ?, need Shift. No arrow does.
        let is_arrow =
            matches!(key, Key::ArrowLeft | Key::ArrowUp | Key::ArrowDown | Key::ArrowRight);
        find(Modifiers::matches_exact)
            .or_else(|| find(Modifiers::matches_logically).filter(|_| !is_arrow))
            .filter(|&action| !is_repeat || repeats(action))
    }

    /// The main key for `action`, if it has one.
    pub(crate) fn key(&self, action: A) -> Option<KeyboardShortcut> {
        self.0.iter().find(|(other, _)| *other == action)?.1.first().copied()
    }

    /// The name of the main key for `action`, or nothing.
    pub(crate) fn name(&self, text: Text, action: A) -> String {
        self.key(action).map(|key| name(text, key)).unwrap_or_default()
    }

    /// Every binding. Neighbours with the same words share a line.
    pub(crate) fn help(&self, text: Text) -> Vec<HelpLine> {
        let groups = self.0.chunk_by(|(a, _), (b, _)| text.say(a) == text.say(b));
        let line = |group: &[(A, &[KeyboardShortcut])]| {
            let names = group.iter().flat_map(|(_, keys)| *keys).map(|&key| name(text, key));
            (text.say(&group[0].0), abridge(names.collect()))
        };
        groups.map(line).collect()
    }

    #[cfg(test)]
    pub(crate) fn keys(&self) -> Vec<KeyboardShortcut> {
        self.0.iter().flat_map(|(_, keys)| *keys).copied().collect()
    }
}

/// `Shift+←`, `Shift+→` and so on become `Shift + ← →`.
fn abridge(names: Vec<String>) -> Vec<String> {
    let split: Option<Vec<_>> = names.iter().map(|name| name.split_once('+')).collect();
    match split.as_deref() {
        Some(all @ [(held, _), _, _, ..]) if all.iter().all(|(other, _)| other == held) => {
            let keys: Vec<_> = all.iter().map(|&(_, key)| key).collect();
            vec![format!("{held} + {}", keys.join(" "))]
        }
        _ => names,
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

/// Fails if a key is in the `tables` of one screen twice.
#[cfg(test)]
#[track_caller]
pub(crate) fn assert_distinct(tables: &[Vec<KeyboardShortcut>]) {
    let keys = [tables.concat(), COMMON_KEYS.keys()].concat();
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{key:?} is bound twice");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: Keymap<Action> = Keymap(&[
        (Action::Hint, &[plain(Key::H)]),
        (Action::LightHint, &[shift(Key::H)]),
        (Action::Help, &[plain(Key::Questionmark)]),
        (Action::Undo, &[plain(Key::ArrowLeft)]),
    ]);

    fn press(modifiers: Modifiers, key: Key) -> Option<Action> {
        let event = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        KEYS.action(&event, |_| false)
    }

    #[test]
    fn shift_counts_only_where_it_is_bound_and_with_an_arrow() {
        assert_eq!(press(Modifiers::NONE, Key::H), Some(Action::Hint));
        assert_eq!(press(Modifiers::SHIFT, Key::H), Some(Action::LightHint));
        assert_eq!(press(Modifiers::SHIFT, Key::Questionmark), Some(Action::Help));
        assert_eq!(press(Modifiers::SHIFT, Key::ArrowLeft), None);
        assert_eq!(press(Modifiers::COMMAND, Key::H), None);
    }
}
