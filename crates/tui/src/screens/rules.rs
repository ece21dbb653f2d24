//! How to play: each rule with its picture, and the way to the keys and to the course.

use buscaminas_core::rules::Coord;
use buscaminas_core::tr;
use buscaminas_core::ui::Action;
use buscaminas_core::ui::learn::{self, Rule};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Offset, Rect};

use super::list::{NAVIGATION, Navigation};
use crate::bindings::play::{Binding, KEYS};
use crate::board::{Scale, Scene, Viewport};
use crate::canvas::{Canvas, dialog_width, extent};
use crate::context::Context;
use crate::keys::{ESC, Key, TAB};
use crate::look::Tone;
use crate::screen::{Mode, Reply, Screen};

const WIDTH: u16 = 72;
/// Those of a column: a picture in its border, and the words under it.
const PICTURE_ROWS: u16 = 8;
const WORD_ROWS: u16 = 7;

pub(crate) struct RulesPage;

impl Screen for RulesPage {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, _: &mut Context<'_>) -> Reply {
        match (KEYS.action(key), NAVIGATION.action(key)) {
            _ if key == TAB => Reply::Perform(Binding::Keys),
            (Some(Binding::Keys | Binding::Ui(Action::Help)), _) => Reply::Perform(Binding::Keys),
            (Some(learn @ Binding::Ui(Action::Learn)), _) => Reply::Perform(learn),
            (_, Some(Navigation::Back | Navigation::Choose)) => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let (rules, controls) =
            (learn::rules(text), canvas.wrap(Tone::Faint, &controls(canvas), width));
        let height = PICTURE_ROWS + WORD_ROWS + extent(controls.len());
        let inside = canvas.dialog(area, &text.say(&Action::Help), width, height);
        let parts = Layout::vertical([Fill(1), Length(extent(controls.len()))]);
        let [list, below] = inside.layout(&parts);
        let has_columns = inside.width == WIDTH && inside.height == height;
        let shares = vec![Fill(1); rules.len()];
        let places =
            if has_columns { Layout::horizontal(shares) } else { Layout::vertical(shares) };
        for (rule, &place) in
            rules.iter().zip(places.spacing(2 * u16::from(has_columns)).split(list).iter())
        {
            if has_columns {
                above_its_words(canvas, place, rule);
            } else {
                beside_its_words(canvas, place, rule);
            }
        }
        canvas.lines(below, controls);
        canvas.remind(KEYS.key(Action::Help), tr!(text, "bar-all-keys"));
        canvas.remind(KEYS.key(Action::Learn), tr!(text, "bar-course"));
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}

fn above_its_words(canvas: &mut Canvas<'_>, area: Rect, rule: &Rule) {
    let [top, words] = area.layout(&Layout::vertical([Length(PICTURE_ROWS), Fill(1)]));
    let width = extent(rule.picture.size().cols()) * Scale::Medium.width() + 3;
    let frame = Rect { width, ..top };
    canvas.put(frame, canvas.border(width, Tone::Line, ""));
    paint(canvas, frame.inner(Margin::new(1, 1)).offset(Offset::new(1, 0)), Scale::Medium, rule);
    canvas.write(words, Tone::Plain, &rule.words);
}

fn beside_its_words(canvas: &mut Canvas<'_>, area: Rect, rule: &Rule) {
    let width = extent(rule.picture.size().cols()) * Scale::Small.width();
    let [picture, words] = area.layout(&Layout::horizontal([Length(width), Fill(1)]).spacing(1));
    paint(canvas, picture, Scale::Small, rule);
    canvas.write(words, Tone::Plain, &rule.words);
}

fn paint(canvas: &mut Canvas<'_>, area: Rect, scale: Scale, Rule { picture, .. }: &Rule) {
    let viewport = Viewport::new(area, scale, picture.size(), Coord::default());
    Scene::new(|at| picture[at]).paint(canvas, &viewport);
}

fn controls(canvas: &Canvas<'_>) -> String {
    let [probe, flag] = [Action::Probe, Action::Mark].map(|it| canvas.text.say(&KEYS.key(it)));
    tr!(canvas.text, "rules-controls", probe = probe, flag = flag)
}
