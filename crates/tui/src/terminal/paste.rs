//! Telling a paste from typing. On Windows it comes as keys, which would play the game.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use crate::keys::{ENTER, Key, TAB, letter};

/// Nobody types this many letters with less than [`TYPING`] between each and the next.
const SHORTEST: usize = 4;
const TYPING: Duration = Duration::from_millis(8);
/// A long paste comes in pieces, and this much silence ends it.
const PAUSE: Duration = Duration::from_millis(100);

/// `first` and the events that follow it at once, or the paste that they make. `next` gives an
/// event if one comes within the time that it is given.
pub(super) fn gather(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let Some(mut words) = typed(&first).map(String::from) else { return vec![first] };
    let (mut keys, mut others) = (vec![first], Vec::new());
    while let Some(event) = next(if is_paste(&words) { PAUSE } else { TYPING }) {
        match (typed(&event), &event) {
            (Some(letter), _) => {
                words.push(letter);
                keys.push(event);
            }
            (None, &Event::Key(key)) if Key::pressed(key).is_none() => {}
            // The hand on the mouse must not cut a paste in two.
            (None, _) if is_paste(&words) => others.push(event),
            (None, _) => {
                others.push(event);
                break;
            }
        }
    }
    let gathered = if is_paste(&words) { vec![Event::Paste(words)] } else { keys };
    [gathered, others].concat()
}

/// A key that is held down repeats fast too, but gives a single letter.
fn is_paste(words: &str) -> bool {
    let mut letters = words.chars();
    let first = letters.next();
    words.chars().nth(SHORTEST - 1).is_some() && letters.any(|letter| Some(letter) != first)
}

/// The character that `event` types.
fn typed(event: &Event) -> Option<char> {
    match Key::pressed(event.as_key_event()?)? {
        ENTER => Some('\n'),
        TAB => Some('\t'),
        key @ Key { code: KeyCode::Char(typed), .. } if key == letter(typed) => Some(typed),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// What the game gets when Windows sends `pieces`, each the given milliseconds after the last.
    fn received(pieces: &[(u64, &str)]) -> Vec<String> {
        let mut timeline = Vec::new();
        for &(mut delay, piece) in pieces {
            for typed in piece.chars() {
                let code = if typed == '\n' { KeyCode::Enter } else { KeyCode::Char(typed) };
                for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                    let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                    timeline.push((Duration::from_millis(std::mem::take(&mut delay)), key));
                }
            }
        }
        let (mut timeline, mut events) = (timeline.into_iter().peekable(), Vec::new());
        while let Some((_, first)) = timeline.next() {
            let next = |wait| Some(Event::Key(timeline.next_if(|&(delay, _)| delay < wait)?.1));
            events.extend(gather(Event::Key(first), next));
        }
        let words = |event: &Event| match event {
            Event::Paste(words) => Some(format!("paste {words}")),
            _ => typed(event).map(String::from),
        };
        events.iter().filter_map(words).collect()
    }

    #[test]
    fn a_pasted_path_presses_no_key() {
        let path = r"C:\Users\Íñigo\my maps\quiz.ron";
        assert_eq!(received(&[(0, path), (900, "f")]), [&format!("paste {path}"), "f"]);
    }

    #[test]
    fn a_paste_that_comes_in_pieces_stays_whole() {
        assert_eq!(
            received(&[(0, "1 2 1\n"), (40, "? ? ?\n"), (40, "q")]),
            ["paste 1 2 1\n? ? ?\nq"]
        );
    }

    #[test]
    fn fast_fingers_and_a_held_key_still_play() {
        assert_eq!(received(&[(0, "lf"), (25, "j"), (25, " ")]), ["l", "f", "j", " "]);
        assert_eq!(received(&[(0, "jjjjj")]), ["j"; 5]);
    }
}
