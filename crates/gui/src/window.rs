//! The shell: it runs each frame, and shows the screen in view with what lies above it.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, Launch, Notice, Now, StartError};
use buscaminas_core::editor::Editor;
use buscaminas_core::job::Waker;
use buscaminas_core::replay::Playback;
use buscaminas_core::rules::Coord;
use buscaminas_core::session::View;
use buscaminas_core::store::{self, Store};
use buscaminas_core::text::Text;
use egui::{CentralPanel, Context, Frame, Key, Modifiers, Pos2, RawInput, Ui, ViewportCommand};

use crate::editor::EditorScreen;
use crate::env::{Env, Screen};
use crate::open::{self, Intent};
use crate::play::Play;
use crate::sheets::Sheets;
use crate::theme::{self, Theme};
use crate::widgets::is_covered;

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
    screen: Screen,
    /// Apart from `screen`, so that its zoom and cursor outlive a visit to another screen.
    play: Play,
    editor: EditorScreen,
    sheets: Sheets,
    /// Known only once the system's window is open.
    context: Arc<OnceLock<Context>>,
    /// The moment that egui's clock counts from.
    started: Instant,
    /// The window's size in the system's points, while it is neither maximised nor full screen.
    size: Option<[u16; 2]>,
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
        let mut env = Env::new(App::start(store, launch, now)?, now, waker);
        Ok(Self {
            editor: EditorScreen::recover(&mut env),
            env,
            screen: Screen::Play,
            play: Play::default(),
            sheets: Sheets::default(),
            context,
            started,
            size: None,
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

    /// Where the play screen last drew the middle of `at`, if in view.
    pub fn cell_centre(&self, at: Coord) -> Option<Pos2> {
        self.play.cell_centre(at)
    }

    /// The map being made.
    pub fn editor(&self) -> &Editor {
        self.editor.state.editor()
    }

    /// The replay in view, if one is.
    pub fn playback(&self) -> Option<&Playback> {
        if let Screen::Viewer(viewer) = &self.screen { Some(viewer.playback()) } else { None }
    }

    /// Opens a file as if it had been dropped on the window.
    pub fn open_file(&mut self, path: &Path) {
        open::file(&mut self.env, path);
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
        self.env.app.update(self.env.now);
        if ctx.input(|input| input.viewport().close_requested())
            && !self.editor.state.request_quit()
        {
            // The question must be seen to be answered.
            use ViewportCommand::{CancelClose, Focus, Minimized};
            for command in [CancelClose, Minimized(false), Focus] {
                ctx.send_viewport_cmd(command);
            }
            self.env.go(Screen::Editor(None));
        }
        self.editor.update(ctx, &mut self.env);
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
        self.note_size(ui);
        self.env.messages.move_on(ui);
        open::dropped_or_pasted(ui, &mut self.env);
        self.change_screen(ui);

        if !matches!(self.screen, Screen::Play) {
            self.read_common_keys(ui);
        }

        let backdrop = Frame::new().fill(Theme::of(ui).window);
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| match &mut self.screen {
            Screen::Play => self.play.show(ui, &mut self.env),
            Screen::Editor(incoming) => self.editor.show(ui, &mut self.env, incoming.take()),
            Screen::Library(library) => library.show(ui, &mut self.env),
            Screen::Records(records) => records.show(ui, &mut self.env),
            Screen::Viewer(viewer) => viewer.show(ui, &mut self.env),
        });

        if let Some(sheet) = self.env.next_sheet.take() {
            self.sheets.open(sheet, &mut self.env);
        }
        self.sheets.show(ui, &mut self.env);
        self.change_screen(ui);
        self.tell(ui);
        self.wake_in_time(ui);
    }

    /// Two keys of the play screen that work on the others too.
    fn read_common_keys(&mut self, ctx: &Context) {
        let is_escape = ctx.input(|input| input.key_pressed(Key::Escape));
        if is_escape && !is_covered(ctx) && self.env.messages.dismiss() {
            ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        }
        if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Q)) {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn change_screen(&mut self, ctx: &Context) {
        if let Some(screen) = self.env.next_screen.take() {
            if !matches!(screen, Screen::Play) {
                self.env.pause();
            }
            let is_editor = matches!(screen, Screen::Editor(_));
            if !is_editor {
                self.editor.state.leave();
            }
            self.env.intent = if is_editor { Intent::Edit } else { Intent::Play };
            self.screen = screen;
            ctx.request_repaint();
        }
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

    fn note_size(&mut self, ctx: &Context) {
        let fills_screen =
            |info: &egui::ViewportInfo| [info.maximized, info.fullscreen].contains(&Some(true));
        if !ctx.input(|input| fills_screen(input.viewport())) {
            let size = ctx.content_rect().size() * ctx.zoom_factor();
            self.size = Some([size.x, size.y].map(|points| points.round() as u16));
        }
    }

    fn tell(&mut self, ctx: &Context) {
        let text = self.env.text();
        for notice in self.env.app.take_notices() {
            match notice {
                // These are about one game, and must not stay to be read beside another.
                Notice::DailyRepeated
                | Notice::CaughtUp
                | Notice::MapIsFixed
                | Notice::OptionsWait => {
                    self.env.messages.remark(text.say(&notice));
                }
                _ => self.env.messages.warn(text.say(&notice)),
            }
        }
        self.env.messages.show(ctx, text);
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
        self.editor.state.close(&self.env.app);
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
