//! One map of the library.

use std::sync::Arc;

use buscaminas_core::store::Win;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{MapAction, MapItem, MapList};
use egui::{CursorIcon, Galley, Rect, Sense, Ui, UiBuilder, vec2};

use crate::art::Icon;
use crate::board::{self, Mark};
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, Chip, row_from_left, row_from_right};

const PICTURE: f32 = 138.0;
const MARGIN: f32 = 14.0;

pub(super) struct Card<'a> {
    maps: &'a MapList,
    item: &'a MapItem,
}

impl<'a> Card<'a> {
    pub(super) fn of(maps: &'a MapList, index: usize) -> Self {
        Self { maps, item: &maps.items()[index] }
    }

    /// The height that it needs at this `width`.
    pub(super) fn height(&self, ui: &Ui, text: Text, width: f32) -> f32 {
        (PICTURE + 132.0 + self.blurb(ui, text, width - 2.0 * MARGIN).size().y).round()
    }

    pub(super) fn show(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<MapAction> {
        let (theme, map) = (Theme::of(ui), &self.item.entry().map);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(&self.item.entry().id).max_rect(rect));
        widgets::paint_card(ui.painter(), rect, theme.card);
        let picture = rect.with_max_y(rect.top() + PICTURE + 12.0).shrink(6.0);
        let is_picked = ui.is_rect_visible(rect) && self.picture(ui, picture);

        if let Some(win) = self.item.win() {
            let corner = picture.with_max_y(picture.top() + 36.0).shrink(6.0);
            let colour = if win == Win::Unassisted { theme.good } else { theme.faint_ink };
            row_from_right(ui, corner)
                .add(Chip::new(Icon::CHECK, text.say(&win), colour).solid(theme));
        }

        let inside = rect.with_min_y(picture.bottom()).shrink2(vec2(MARGIN, 0.0));
        let band = |top: f32, height: f32| {
            Rect::from_min_size(inside.min + vec2(0.0, top), vec2(inside.width(), height))
        };
        let name = text.map_name(map);
        widgets::line(ui, band(8.0, 22.0), &name, theme::bold(15.5), theme.ink);
        let chip = row_from_left(ui, band(33.0, 24.0)).add(self.chip(theme, text));
        let (size, mines) = (text.say(&map.layout().size()), map.layout().mines());
        let spec = tr!(text, "board-spec", size = &size, count = mines);
        let room = band(33.0, 24.0).with_min_x(chip.rect.right() + 8.0);
        let width =
            ui.painter().layout_no_wrap(spec.clone(), theme::body(12.0), theme.ink).size().x;
        let spec = if width <= room.width() { spec } else { size };
        widgets::line(ui, room, &spec, theme::body(12.0), theme.faint_ink);
        let blurb = self.blurb(ui, text, inside.width());
        widgets::column(ui, band(64.0, blurb.size().y)).label(blurb);
        let buttons = inside
            .with_min_y(rect.bottom() - 12.0 - CONTROL_HEIGHT)
            .with_max_y(rect.bottom() - 12.0);
        self.buttons(ui, text, buttons, &name).or(is_picked.then_some(MapAction::Play))
    }

    /// Draws the thumbnail, and says whether it was clicked.
    fn picture(&self, ui: &Ui, rect: Rect) -> bool {
        let (theme, map) = (Theme::of(ui), &self.item.entry().map);
        // The Play button is the way in for the keyboard.
        let response = ui.interact(rect, ui.scope_id().with("picture"), Sense::CLICK);
        let glow = if response.hovered() { 0.24 } else { 0.14 };
        ui.painter().rect_filled(
            rect,
            theme.radius(9),
            theme.card.lerp_to_gamma(theme.accent, glow),
        );
        let (area, size) = (rect.shrink(10.0), map.layout().size());
        let tile = |at| self.maps.preview(self.item, at);
        board::thumbnail(ui, response.id, area, size, tile).mark(Mark::Start, map.start());
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    fn chip(&self, theme: &Theme, text: Text) -> Chip {
        if let Some(verdict) = self.item.verdict() {
            return Chip::verdict(theme, text, verdict);
        }
        let map = &self.item.entry().map;
        let has_beginning = map.start().is_some() || !map.given().is_empty();
        let icon = if has_beginning { Icon::CLOCK } else { Icon::TARGET };
        let message = self.item.fairness(text);
        Chip::new(icon, message.words, theme.tone(message.tone))
    }

    fn blurb(&self, ui: &Ui, text: Text, width: f32) -> Arc<Galley> {
        ui.painter().layout(
            self.item.blurb(text),
            theme::body(12.5),
            Theme::of(ui).faint_ink,
            width,
        )
    }

    fn buttons(&self, ui: &mut Ui, text: Text, rect: Rect, name: &str) -> Option<MapAction> {
        let tool = |action, icon| (action, Button::tool(icon, text.say(&action)).about(name));
        let delete = self.item.is_saved().then(|| tool(MapAction::Delete, Icon::TRASH));
        let tools = [tool(MapAction::CopyCode, Icon::SHARE), tool(MapAction::Edit, Icon::PENCIL)];
        let play = Button::new(text.say(&MapAction::Play)).icon(Icon::PLAY).primary().about(name);
        let played = row_from_left(ui, rect).add(play).clicked().then_some(MapAction::Play);
        let mut row = row_from_right(ui, rect.translate(vec2(4.0, 0.0)));
        row.spacing_mut().item_spacing.x = 0.0;
        widgets::fitted_buttons(&mut row, delete.into_iter().chain(tools).collect()).or(played)
    }
}
