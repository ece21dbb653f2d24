//! The card beside the board: the draft's figures, the solver's verdict, its name and author.

use buscaminas_core::editor::{Edit, Editor};
use buscaminas_core::rules::Census;
use buscaminas_core::solver::Fairness;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Rect, Response, RichText, ScrollArea, Ui, vec2};

use super::{Action, KEYS, MapEditor, Tool};
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets::{self, Button, CONTROL_HEIGHT, Chip, Figure};

/// Room for the longest verdict, so that the buttons under it stand still.
const VERDICT_HEIGHT: f32 = 66.0;

impl MapEditor {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        text: Text,
        rect: Rect,
        is_narrow: bool,
    ) -> Option<Action> {
        let ui = &mut widgets::panel(ui, rect);
        let (chip, sentence) = self.standing(Theme::of(ui), text);
        // A narrow window has no status bar, so its figures make way while a tool needs explaining.
        if is_narrow && (self.tool == Tool::Start || self.editor().mines() == 0) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
            widgets::prose(ui, row, &[(self.tool.advice(text), Theme::of(ui).ink)], &[]);
        } else {
            let figures = figures(text, self.editor(), self.measure.census());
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
            labels(ui, text, &mut self.document.editor);
            widgets::menu_rule(ui);
            let share = KEYS.button(text, Action::CopyCode, Icon::SHARE).stretched(width);
            asked.or(ui.add(share).clicked().then_some(Action::CopyCode))
        });
        rest.inner
    }

    /// Whether the draft is fair, in short and in a sentence.
    fn standing(&self, theme: &Theme, text: Text) -> (Chip, String) {
        let quiet = |icon, words| Chip::new(icon, words, theme.faint_ink);
        let editor = self.editor();
        match (editor.problems().first(), self.check.verdict()) {
            _ if self.check.is_mending() => (
                quiet(Icon::CLOCK, tr!(text, "editor-searching")),
                tr!(text, "editor-searching-explained"),
            ),
            (Some(problem), _) => (
                Chip::new(Icon::WARNING, tr!(text, "editor-unplayable"), theme.bad),
                text.say(problem),
            ),
            _ if editor.draft().start.is_none() => (
                quiet(Icon::TARGET, tr!(text, "map-no-start")),
                tr!(text, "editor-no-start-explained"),
            ),
            (None, Some(verdict)) if verdict.fairness() == Fairness::NeedsGuess => (
                Chip::fairness(theme, text, verdict.fairness()),
                tr!(text, "editor-undecided", count = verdict.undecided().len()),
            ),
            (None, Some(verdict)) => {
                (Chip::fairness(theme, text, verdict.fairness()), text.say(verdict))
            }
            (None, None) => (quiet(Icon::CLOCK, tr!(text, "map-checking")), String::new()),
        }
    }

    fn remedies(&self, text: Text) -> [(Action, Button); 2] {
        let is_fair = self.check.verdict().is_some_and(|verdict| verdict.is_solvable());
        let can_mend = !is_fair && !self.check.is_mending();
        [(Action::FindStart, Icon::TARGET), (Action::MakeSolvable, Icon::WAND)]
            .map(|(action, icon)| (action, KEYS.button(text, action, icon).enabled(can_mend)))
    }
}

fn figures(text: Text, editor: &Editor, census: Option<Census>) -> [Figure; 4] {
    [
        Figure::new(tr!(text, "custom-mines"), editor.mines()),
        Figure::new(tr!(text, "editor-density"), text.percent(editor.density(), 1)),
        Figure::optional("3BV", census.map(|census| census.bbbv))
            .explained(tr!(text, "figure-bbbv-explained")),
        Figure::optional(tr!(text, "figure-openings"), census.map(|census| census.openings))
            .explained(tr!(text, "figure-openings-explained")),
    ]
}

/// The fields for the name and the author, which change the draft as they are typed in.
pub(super) fn labels(ui: &mut Ui, text: Text, editor: &mut Editor) -> [Response; 2] {
    let (mut name, mut author) = (editor.draft().name.clone(), editor.draft().author.clone());
    let fields = label_fields(ui, text, &mut name, &mut author);
    for (field, edit) in fields.iter().zip([Edit::Name(name), Edit::Author(author)]) {
        if field.changed() {
            editor.apply(edit);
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
