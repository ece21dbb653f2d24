//! The frame of every screen but the game, and the parts that such screens are laid out with.

use egui::{
    Align, Align2, Frame, Layout, Margin, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, Vec2,
    pos2, vec2,
};

use super::{Button, line, row_from_left, row_from_right, scroll_by_keys};
use crate::art::Icon;
use crate::theme::{self, Theme};

/// A window narrower than this has no room for a side panel, or for a header in one row.
pub(crate) const WIDE: f32 = 760.0;
const MARGIN: Vec2 = vec2(14.0, 8.0);
const BAR: f32 = 46.0;

/// A bar with the way back, a title and buttons, over a body.
pub(crate) struct Page {
    bar: Rect,
    pub body: Rect,
    pub is_narrow: bool,
}

impl Page {
    pub(crate) fn of(ui: &Ui) -> Self {
        let window = ui.max_rect();
        let inside = window.shrink2(MARGIN);
        let bar = inside.with_max_y(inside.top() + BAR);
        let body = inside.with_min_y(bar.bottom() + 6.0).with_max_y(inside.bottom() - 6.0);
        Self { bar, body, is_narrow: window.width() < WIDE }
    }

    /// The middle of the page, no wider than is easy to read across.
    pub(crate) fn at_reading_width(self) -> Self {
        self.no_wider_than(1100.0)
    }

    pub(crate) fn no_wider_than(self, width: f32) -> Self {
        let spare = vec2(((self.body.width() - width) / 2.0).max(0.0).floor(), 0.0);
        Self { bar: self.bar.shrink2(spare), body: self.body.shrink2(spare), ..self }
    }

    /// Lets cards scroll in `rect` and on to the window's foot, with room for their shadows.
    pub(crate) fn scroll<R>(&self, ui: &mut Ui, rect: Rect, cards: impl FnOnce(&mut Ui) -> R) -> R {
        let area = rect.expand2(vec2(10.0, 4.0)).with_max_y(ui.max_rect().bottom());
        let mut ui = column(ui, area);
        ui.spacing_mut().scroll.floating_allocated_width = 0.0;
        let margin = Margin { left: 10, right: 10, top: 4, bottom: 14 };
        let shown =
            ScrollArea::vertical().id_salt("cards").auto_shrink(false).show(&mut ui, |ui| {
                scroll_by_keys(ui);
                Frame::new().inner_margin(margin).show(ui, cards).inner
            });
        shown.inner
    }

    /// The row for the bar's buttons, which fills from the right and leaves `title` points free.
    pub(crate) fn buttons(&self, ui: &mut Ui, title: f32) -> Ui {
        let mut row = row_from_right(ui, self.bar.with_min_x(self.bar.left() + 42.0 + title));
        row.spacing_mut().item_spacing.x = 6.0;
        row
    }

    /// Fills what `buttons` left of the bar, and says whether `back` was clicked.
    pub(crate) fn title(
        &self,
        ui: &mut Ui,
        buttons: &Ui,
        back: Button,
        title: &str,
        aside: &str,
    ) -> bool {
        let room = self.bar.with_max_x(buttons.min_rect().left() - 8.0);
        let clicked = row_from_left(ui, room).add(back.icon_only(true).quiet()).clicked();
        let (theme, words) = (Theme::of(ui), room.with_min_x(room.left() + 42.0));
        if aside.is_empty() {
            line(ui, words, title, theme::bold(19.0), theme.ink);
        } else {
            let (top, bottom) = words.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.56);
            line(ui, top, title, theme::bold(16.0), theme.ink);
            line(ui, bottom, aside, theme::body(12.0), theme.faint_ink);
        }
        clicked
    }
}

/// Controls stacked from the top of `rect`.
pub(crate) fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// As [`column()`], with each control in the middle.
pub(crate) fn centred_column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)))
}

/// A card that fills `rect`, with a [`column()`] inside it.
pub(crate) fn panel(ui: &mut Ui, rect: Rect) -> Ui {
    super::paint_card(ui.painter(), rect, Theme::of(ui).card);
    column(ui, rect.shrink(14.0))
}

/// Says in the middle of `rect` why there is nothing there, and whether `way_on` was clicked.
pub(crate) fn empty_state(
    ui: &mut Ui,
    rect: Rect,
    icon: Icon,
    [title, words]: [String; 2],
    way_on: Button,
) -> bool {
    let theme = Theme::of(ui);
    let size = vec2(rect.width().min(360.0), 250.0);
    let middle = Align2::CENTER_CENTER.align_size_within_rect(size, rect);
    let mut ui = centred_column(ui, middle);
    let (badge, _) = ui.allocate_exact_size(vec2(96.0, 100.0), Sense::hover());
    let centre = pos2(badge.center().x, badge.top() + 44.0);
    ui.painter().circle_filled(centre, 44.0, theme.accent.gamma_multiply(0.14));
    icon.paint(ui.painter(), centre, 42.0, theme.accent);
    super::heading(&mut ui, title);
    ui.label(RichText::new(words).color(theme.faint_ink));
    ui.add_space(8.0);
    ui.add(way_on.primary()).clicked()
}
