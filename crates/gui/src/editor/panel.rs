//! The card beside the board: the draft's figures, the solver's verdict, and its words.

use buscaminas_core::editor::Edit;
use buscaminas_core::map::MAX_DESCRIPTION;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{DraftStatus, EditorAction as Action, MapEditor, Tool};
use egui::{Rect, Response, RichText, ScrollArea, Ui, vec2};

use super::{EditorScreen, KEYS};
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets::{self, Button, CONTROL_HEIGHT, Chip};

/// Room for the longest verdict, so that the buttons under it stand still.
const VERDICT_HEIGHT: f32 = 66.0;

impl EditorScreen {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        text: Text,
        rect: Rect,
        is_narrow: bool,
    ) -> Option<Action> {
        let ui = &mut widgets::panel(ui, rect);
        let status = self.state.status();
        let (chip, sentence) = (chip(status, Theme::of(ui), text), status.explanation(text));
        // A narrow window has no status bar, so its figures make way while a tool needs explaining.
        if is_narrow && (self.state.tool() != Tool::Mines || self.editor().mines() == 0) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
            widgets::prose(ui, row, &[(self.advice(text), Theme::of(ui).ink)], &[]);
        } else {
            let figures = self.state.figures(text);
            widgets::tiles(ui, if is_narrow { 4 } else { 2 }, figures);
        }
        if is_narrow {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
            let chip = widgets::row_from_left(ui, row).add(chip).on_hover_text(sentence);
            let mut row = widgets::row_from_right(ui, row.with_min_x(chip.rect.right() + 8.0));
            return widgets::fitted_buttons(
                &mut row,
                self.remedies(text).into_iter().rev().collect(),
            );
        }
        widgets::menu_rule(ui);
        let rest = ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            ui.add(chip);
            ui.vertical(|ui| {
                ui.set_min_height(VERDICT_HEIGHT);
                widgets::announce(&ui.label(RichText::new(sentence).size(13.0)));
            });
            let width = ui.available_width();
            let clicked = |(action, button): (_, Button)| {
                ui.add(button.stretched(width)).clicked().then_some(action)
            };
            let asked = self.remedies(text).into_iter().filter_map(clicked).last();
            widgets::menu_rule(ui);
            labels(ui, text, &mut self.state);
            asked
        });
        rest.inner
    }

    fn remedies(&self, text: Text) -> [(Action, Button); 3] {
        [
            (Action::FindStart, Icon::TARGET),
            (Action::MakeSolvable, Icon::WAND),
            (Action::MoveMines, Icon::MOVE),
        ]
        .map(|(action, icon)| {
            (action, KEYS.button(text, action, icon).checked(self.state.check(action), text))
        })
    }
}

fn chip(status: DraftStatus, theme: &Theme, text: Text) -> Chip {
    let (icon, colour) = match status {
        DraftStatus::Searching | DraftStatus::Checking => (Icon::CLOCK, theme.faint_ink),
        DraftStatus::Unplayable(_) => (Icon::WARNING, theme.bad),
        DraftStatus::NoStart => (Icon::TARGET, theme.faint_ink),
        DraftStatus::Judged(verdict) => return Chip::verdict(theme, text, verdict),
        _ => (Icon::QUESTION, theme.faint_ink),
    };
    Chip::new(icon, text.say(&status), colour)
}

/// The fields for the name, the author and the description, which change the draft as they are typed in.
pub(super) fn labels(ui: &mut Ui, text: Text, state: &mut MapEditor) -> [Response; 3] {
    let draft = state.editor().draft();
    let (mut name, mut author) = (draft.name.clone(), draft.author.clone());
    let mut description = draft.description.clone();
    let [name_field, author_field] = label_fields(ui, text, &mut name, &mut author);
    let label = tr!(text, "editor-description");
    let fields = [
        name_field,
        author_field,
        widgets::paragraph_field(ui, label, &mut description, MAX_DESCRIPTION),
    ];
    let edits = [Edit::Name(name), Edit::Author(author), Edit::Description(description)];
    for (field, edit) in fields.iter().zip(edits) {
        if field.changed() {
            state.edit(edit);
            ui.request_repaint();
        }
    }
    fields
}

pub(super) fn label_fields(
    ui: &mut Ui,
    text: Text,
    name: &mut String,
    author: &mut String,
) -> [Response; 2] {
    [
        widgets::field(ui, tr!(text, "editor-name"), name),
        widgets::field(ui, tr!(text, "editor-author"), author),
    ]
}
