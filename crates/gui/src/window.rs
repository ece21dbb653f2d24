//! The shell: the program's clock, look and size, and its ties to eframe.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, Launch, Now, StartError};
use buscaminas_core::editor::Editor;
use buscaminas_core::job::Waker;
use buscaminas_core::replay::Playback;
use buscaminas_core::rules::Coord;
use buscaminas_core::session::View;
use buscaminas_core::store::{self, Store};
use buscaminas_core::text::Text;
use buscaminas_core::ui::learn::Content;
use egui::{Context, Pos2, RawInput, Ui, Vec2, ViewportCommand, pos2, vec2};

use crate::env::Env;
use crate::screens::Screens;
use crate::theme;
use crate::widgets::Messages;

/// What a title bar and the desktop's own bars take from a screen, in points.
const DESKTOP: Vec2 = vec2(0.0, 90.0);

/// The whole program, less the system's window around it, so that tests can drive it.
///
/// ```
/// use buscaminas_core::app::{FrontEnd, Launch};
/// use buscaminas_core::store::Store;
/// use buscaminas_gui::Window;
/// use egui_kittest::{Harness, kittest::Queryable};
///
/// # let folder = tempfile::tempdir()?;
/// let mut launch = Launch::new(FrontEnd::FullScreen);
/// launch.language = Some(buscaminas_core::text::Language::English);
/// let window = Window::new(Store::at(folder.path()), launch)?;
/// let mut harness = Harness::new_ui_state(|ui, window: &mut Window| window.show(ui), window);
/// harness.get_by_label("Row 1, column 1: covered").click_secondary();
/// harness.step();
/// assert_eq!(harness.state().view().flags(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Window {
    env: Env,
    screens: Screens,
    /// Known only once the system's window is open.
    context: Arc<OnceLock<Context>>,
    /// The moment that egui's clock counts from.
    started: Instant,
    /// The window's size in the system's points, while it is neither maximised nor full screen.
    size: Option<[u16; 2]>,
    /// Whether it has been made to fit its screen. Wayland names that only after some frames.
    is_fitted: bool,
}

impl Window {
    /// Starts the game that `launch` asks for.
    pub fn new(store: Store, mut launch: Launch) -> Result<Self, StartError> {
        let context = Arc::new(OnceLock::<Context>::new());
        let sleeper = Arc::clone(&context);
        let waker =
            Waker::new(move || sleeper.get().into_iter().for_each(|ctx| ctx.request_repaint()));
        launch.waker = waker.clone();
        let started = Instant::now();
        let now = Now::new(started, SystemTime::now());
        let app = App::start(store, launch, now)?;
        let mut env = Env { app, now, waker, messages: Messages::default(), effects: Vec::new() };
        Ok(Self {
            screens: Screens::new(&mut env),
            env,
            context,
            started,
            size: None,
            is_fitted: false,
        })
    }

    /// The core's side of the program.
    pub fn app(&self) -> &App {
        &self.env.app
    }

    /// The game as of the last frame.
    pub fn view(&self) -> View<'_> {
        self.env.view()
    }

    /// Where the game, or a page under Learn, last drew the middle of `at`, if in view.
    pub fn cell_centre(&self, at: Coord) -> Option<Pos2> {
        match self.screens.learn() {
            Some(learn) => learn.cell_centre(at),
            None => self.screens.play.cell_centre(at),
        }
    }

    /// What is shown under Learn, if that is in view.
    pub fn learning(&self) -> Option<Content> {
        self.screens.learn().map(|learn| learn.content(&self.env))
    }

    /// The map being made.
    pub fn editor(&self) -> &Editor {
        self.screens.editor.state.editor()
    }

    /// The replay in view, if one is.
    pub fn playback(&self) -> Option<&Playback> {
        self.screens.playback()
    }

    /// Opens a file as if it had been dropped on the window.
    pub fn open_file(&mut self, path: &Path) {
        self.screens.intent().open_file(path, &mut self.env);
    }

    pub(crate) fn text(&self) -> Text {
        self.env.text()
    }

    pub(crate) fn attach(&self, ctx: &Context) {
        self.context.get_or_init(|| ctx.clone());
        ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
        theme::install_fonts(ctx);
    }

    /// Reads one frame's input and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        self.set_clock(ui.time());
        self.update(ui);
        self.draw(ui);
    }

    /// Takes the present from egui's clock, which is in `seconds`.
    fn set_clock(&mut self, seconds: f64) {
        self.env.now = Now::new(self.started + Duration::from_secs_f64(seconds), SystemTime::now());
    }

    /// What must go on while the window is minimised, and so is not drawn.
    fn update(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && let Some(question) = self.screens.editor.state.confirm_quit(self.text())
        {
            use ViewportCommand::{CancelClose, Focus, Minimized};
            // The question must be seen to be answered.
            for command in [CancelClose, Minimized(false), Focus] {
                ctx.send_viewport_cmd(command);
            }
            self.env.effects.push(question);
        }
        self.screens.update(ctx, &mut self.env);
        self.wake_in_time(ctx);
    }

    fn wake_in_time(&self, ctx: &Context) {
        if let Some(delay) = self.env.app.next_wake(self.env.now) {
            ctx.request_repaint_after(delay);
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        if self.context.get().is_none() {
            // The typefaces arrive with the next frame.
            self.attach(ui);
            return ui.request_repaint();
        }
        self.apply_theme(ui);
        self.fit_screen(ui);
        self.note_size(ui);
        self.screens.show(ui, &mut self.env);
        self.wake_in_time(ui);
    }

    fn apply_theme(&self, ctx: &Context) {
        let settings = self.env.app.settings();
        let system =
            ctx.system_theme().unwrap_or_else(|| ctx.options(|options| options.fallback_theme));
        let theme = match (settings.theme, system) {
            (store::Theme::Classic, _) => &theme::CLASSIC,
            (store::Theme::Light, _) => &theme::LIGHT,
            (store::Theme::Dark, _) | (_, egui::Theme::Dark) => &theme::DARK,
            (_, egui::Theme::Light) => &theme::LIGHT,
        };
        theme.install(ctx);
        theme::allow_motion(ctx, settings.animations);
    }

    /// eframe would let the window be as tall as the screen, with its dock off the bottom.
    fn fit_screen(&mut self, ctx: &Context) {
        let (screen, frame) =
            ctx.input(|it| (it.viewport().monitor_size, it.viewport().outer_rect));
        let Some(screen) = screen.filter(|_| !self.is_fitted) else { return };
        self.is_fitted = true;
        let size = ctx.content_rect().size();
        let fitting = size.min(screen - DESKTOP);
        if fitting != size {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitting));
            if let Some(frame) = frame {
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(pos2(frame.left(), 0.0)));
            }
        }
    }

    fn note_size(&mut self, ctx: &Context) {
        let fills_screen =
            |info: &egui::ViewportInfo| [info.maximized, info.fullscreen].contains(&Some(true));
        if !ctx.input(|input| fills_screen(input.viewport())) {
            let size = ctx.content_rect().size() * ctx.zoom_factor();
            let size = Some([size.x, size.y].map(|points| points.round() as u16));
            // Sheets and messages are placed by the size that they had a frame before.
            if std::mem::replace(&mut self.size, size) != size {
                ctx.request_repaint();
            }
        }
    }
}

impl eframe::App for Window {
    // While the window is hidden, the context's own clock stands at the last frame that was drawn.
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.time.into_iter().for_each(|seconds| self.set_clock(seconds));
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.update(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.draw(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.screens.editor.state.close(&self.env.app);
        let app = &mut self.env.app;
        app.close(self.env.now);
        if self.size.is_some() && self.size != app.settings().window {
            app.change_settings(|settings| settings.window = self.size);
        }
        for notice in app.take_notices() {
            // A closed pipe leaves nobody to tell.
            let _ = writeln!(std::io::stderr(), "{}", app.text().say(&notice));
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Window").field("view", &self.view()).finish_non_exhaustive()
    }
}
