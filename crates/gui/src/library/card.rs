//! One map of the library.

use std::sync::Arc;
use std::time::Duration;

use buscaminas_core::job::Answer;
use buscaminas_core::map::Map;
use buscaminas_core::rules::{Coord, Grid, Tile};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::solver::{self, Fairness};
use buscaminas_core::store::{LibraryMap, Origin};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{CursorIcon, Galley, Rect, Sense, Ui, UiBuilder, vec2};

use crate::art::Icon;
use crate::board::{self, Mark};
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, Chip, row_from_left, row_from_right};

const PICTURE: f32 = 138.0;
const MARGIN: f32 = 14.0;

pub(super) struct Card {
    pub entry: LibraryMap,
    /// Both are worked out when the card first comes into view.
    fairness: Answer<Fairness>,
    first_sight: Option<Grid<Tile>>,
}

#[derive(Clone, Copy)]
pub(super) enum Request {
    Play,
    Edit,
    CopyCode,
    Delete,
}

impl Card {
    pub(super) fn new(entry: LibraryMap) -> Self {
        Self { entry, fairness: Answer::None, first_sight: None }
    }

    pub(super) fn is_saved(&self) -> bool {
        self.entry.origin != Origin::Bundled
    }

    /// The height that it needs at this `width`.
    pub(super) fn height(&self, ui: &Ui, text: Text, width: f32) -> f32 {
        (PICTURE + 132.0 + self.blurb(ui, text, width - 2.0 * MARGIN).size().y).round()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        rect: Rect,
        shows_mines: bool,
    ) -> Option<Request> {
        let (theme, text) = (Theme::of(ui), env.text());
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(&self.entry.id).max_rect(rect));
        widgets::paint_card(ui.painter(), rect, theme.card);
        let picture = rect.with_max_y(rect.top() + PICTURE + 12.0).shrink(6.0);
        let is_picked = ui.is_rect_visible(rect) && self.picture(ui, env, picture, shows_mines);

        let inside = rect.with_min_y(picture.bottom()).shrink2(vec2(MARGIN, 0.0));
        let band = |top: f32, height: f32| {
            Rect::from_min_size(inside.min + vec2(0.0, top), vec2(inside.width(), height))
        };
        let (map, name) = (&self.entry.map, text.map_name(&self.entry.map));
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
        self.buttons(ui, text, buttons, &name).or(is_picked.then_some(Request::Play))
    }

    /// Draws the thumbnail, and says whether it was clicked.
    fn picture(&mut self, ui: &Ui, env: &Env, rect: Rect, shows_mines: bool) -> bool {
        let (theme, map) = (Theme::of(ui), &self.entry.map);
        if let (Answer::None, Some(start)) = (&self.fairness, map.start()) {
            let layout = map.layout().clone();
            self.fairness = Answer::ask(&env.waker, move |progress| {
                solver::verdict(&layout, start, progress).fairness()
            });
        }
        self.fairness.update_or(Duration::ZERO, Fairness::Unknown);

        // The Play button is the way in for the keyboard.
        let response = ui.interact(rect, ui.scope_id().with("picture"), Sense::CLICK);
        let glow = if response.hovered() { 0.24 } else { 0.14 };
        ui.painter().rect_filled(
            rect,
            theme.radius(9),
            theme.card.lerp_to_gamma(theme.accent, glow),
        );
        let (area, size) = (rect.shrink(10.0), map.layout().size());
        let first_sight = self.first_sight.get_or_insert_with(|| first_sight(map));
        let tile = |at: Coord| match shows_mines {
            true if map.layout().is_mine(at) => Tile::UnfoundMine,
            true => Tile::Open(0),
            false => first_sight[at],
        };
        board::thumbnail(ui, response.id, area, size, tile).mark(Mark::Start, map.start());
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    fn chip(&self, theme: &Theme, text: Text) -> Chip {
        match (self.entry.map.start(), self.fairness.get()) {
            (None, _) => Chip::new(Icon::TARGET, tr!(text, "map-no-start"), theme.faint_ink),
            (_, None) => Chip::new(Icon::CLOCK, tr!(text, "map-checking"), theme.faint_ink),
            (_, Some(&fairness)) => Chip::fairness(theme, text, fairness),
        }
    }

    /// What a bundled map is about, or who made a saved one.
    fn blurb(&self, ui: &Ui, text: Text, width: f32) -> Arc<Galley> {
        let map = &self.entry.map;
        let words = text.map_blurb(map).unwrap_or_else(|| match map.author() {
            "" => tr!(text, "library-anonymous"),
            author => tr!(text, "library-by", author = author),
        });
        ui.painter().layout(words, theme::body(12.5), Theme::of(ui).faint_ink, width)
    }

    fn buttons(&self, ui: &mut Ui, text: Text, rect: Rect, name: &str) -> Option<Request> {
        let tool = |request, icon, words| (request, Button::tool(icon, words).about(name));
        let tools = [
            self.is_saved()
                .then(|| tool(Request::Delete, Icon::TRASH, tr!(text, "library-delete"))),
            Some(tool(Request::CopyCode, Icon::SHARE, tr!(text, "do-copy-code"))),
            Some(tool(Request::Edit, Icon::PENCIL, tr!(text, "library-edit"))),
        ];
        let play = Button::new(tr!(text, "custom-play")).icon(Icon::PLAY).primary().about(name);
        let played = row_from_left(ui, rect).add(play).clicked().then_some(Request::Play);
        let mut row = row_from_right(ui, rect.translate(vec2(4.0, 0.0)));
        row.spacing_mut().item_spacing.x = 0.0;
        widgets::fitted_buttons(&mut row, tools.into_iter().flatten().collect()).or(played)
    }
}

/// The board after a probe of its start cell: all that a player is given, so it spoils nothing.
fn first_sight(map: &Map) -> Grid<Tile> {
    let mut session = Session::new(Setup::new(Board::Map(map.clone()), Options::default(), 0));
    let is_open = map
        .start()
        .is_some_and(|start| session.apply(Command::Probe(start), Duration::ZERO).is_ok());
    let view = session.view(Duration::ZERO);
    Grid::from_fn(view.size(), |at| match view.tile(at) {
        open @ Tile::Open(_) if is_open => open,
        _ => Tile::Covered,
    })
}
