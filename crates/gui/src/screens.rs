//! Which screen is in view, and carrying out what the screens ask for.

use buscaminas_core::replay::Playback;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::EditorAction;
use buscaminas_core::ui::{Effect, History, Message, Screen, Tone};
use egui::{CentralPanel, Context, Frame, Key, Modifiers, Ui, ViewportCommand};

use crate::analysis::AnalysisScreen;
use crate::editor::EditorScreen;
use crate::env::Env;
use crate::keys::{COMMON_KEYS, is_covered};
use crate::learn::LearnScreen;
use crate::library::LibraryScreen;
use crate::open::Intent;
use crate::play::{PlayScreen, open_luck_menu};
use crate::records::{RecordsScreen, Tab};
use crate::sheets::{CustomSheet, ExportSheet, HelpSheet, OpenSheet, Sheet};
use crate::sound::{NoDevice, Speaker};
use crate::theme::Theme;
use crate::viewer::ViewerScreen;
use crate::widgets;

/// The game and the editor last as long as the window. Other screens are made when they open.
pub(crate) struct Screens {
    pub play: PlayScreen,
    pub editor: EditorScreen,
    /// What lies over the game. The last is in view.
    stack: Vec<Layer>,
    sheet: Option<Sheet>,
    speaker: Speaker,
}

enum Layer {
    Analysis(Box<AnalysisScreen>),
    Editor,
    Learn(Box<LearnScreen>),
    Library(Box<LibraryScreen>),
    Records(Box<RecordsScreen>),
    Viewer(Box<ViewerScreen>),
}

impl Screens {
    pub(crate) fn new(env: &mut Env) -> Self {
        let editor = EditorScreen::recover(env);
        let speaker = Speaker::new(env.app.settings().sound, &env.waker);
        Self { play: PlayScreen::default(), editor, stack: Vec::new(), sheet: None, speaker }
    }

    /// What the screen in view does with a board that is opened.
    pub(crate) fn intent(&self) -> Intent {
        if let Some(Layer::Editor) = self.stack.last() { Intent::Edit } else { Intent::Play }
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        if let Layer::Viewer(viewer) = self.stack.last()? { Some(viewer.playback()) } else { None }
    }

    pub(crate) fn learn(&self) -> Option<&LearnScreen> {
        if let Layer::Learn(learn) = self.stack.last()? { Some(learn) } else { None }
    }

    /// Takes in finished work.
    pub(crate) fn update(&mut self, ctx: &Context, env: &mut Env) {
        self.play.update(env);
        self.editor.update(env);
        if let Err(NoDevice) = self.speaker.update(env.app.settings().sound, &env.waker) {
            env.messages.push(Message::new(Tone::Caution, tr!(env.text(), "sound-no-device")));
        }
        self.carry_out_effects(ctx, env);
    }

    /// Reads one frame's input and draws it.
    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        env.messages.clear_on_input(ui);
        self.intent().open_dropped_or_pasted(ui, env);
        self.read_common_keys(ui, env);
        self.carry_out_effects(ui, env);

        let backdrop = Frame::new().fill(Theme::of(ui).window);
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| match self.stack.last_mut() {
            None => self.play.show(ui, env),
            Some(Layer::Analysis(analysis)) => analysis.show(ui, env),
            Some(Layer::Editor) => self.editor.show(ui, env),
            Some(Layer::Learn(learn)) => learn.show(ui, env),
            Some(Layer::Library(library)) => library.show(ui, env),
            Some(Layer::Records(records)) => records.show(ui, env),
            Some(Layer::Viewer(viewer)) => viewer.show(ui, env),
        });
        self.carry_out_effects(ui, env);

        if self.sheet.take_if(|sheet| sheet.show(ui, env).is_none()).is_some() {
            ui.request_repaint();
        }
        self.carry_out_effects(ui, env);
        if self.stack.is_empty() && self.sheet.is_none() {
            self.play.uncover(env);
        }
        env.messages.show(ui, env.text());
    }

    fn read_common_keys(&mut self, ctx: &Context, env: &mut Env) {
        let is_escape = ctx.input(|input| input.key_pressed(Key::Escape));
        if is_escape && !is_covered(ctx) && env.messages.dismiss() {
            ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        }
        for action in COMMON_KEYS.pressed(ctx, |_| false) {
            self.play.perform(action, env);
        }
    }

    fn carry_out_effects(&mut self, ctx: &Context, env: &mut Env) {
        // Going to a screen can have effects of its own.
        while !env.effects.is_empty() {
            for effect in std::mem::take(&mut env.effects) {
                self.carry_out(effect, ctx, env);
            }
            ctx.request_repaint();
        }
    }

    fn carry_out(&mut self, effect: Effect, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let mut copy = |copied, words| {
            ctx.copy_text(copied);
            env.messages.push(Message::new(Tone::Good, words));
        };
        match effect {
            Effect::CopyPosition(position) => copy(position, tr!(text, "copied-position")),
            Effect::CopyCode(code) => copy(code, tr!(text, "copied-code")),
            Effect::Tell(message) => env.messages.push(message),
            Effect::Retract(message) => env.messages.retract(&message.words),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Show(Screen::Menu) => widgets::open_main_menu(ctx),
            Effect::Show(Screen::Luck) => open_luck_menu(ctx),
            Effect::Show(screen) => self.go_to(screen, env),
            Effect::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            // The others are about a board, and its screen has taken them.
            _ => {}
        }
    }

    fn go_to(&mut self, screen: Screen, env: &mut Env) {
        if !matches!(screen, Screen::Play) {
            self.play.state.cover(&mut env.app, env.now);
        }
        self.sheet = None;
        let records =
            |tab, history, env| vec![Layer::Records(RecordsScreen::load(tab, history, env).into())];
        match screen {
            Screen::Play => self.stack.clear(),
            Screen::Previous => drop(self.stack.pop()),
            Screen::Viewer(viewer) => {
                self.stack.pop_if(|top| matches!(top, Layer::Viewer(_)));
                self.stack.push(Layer::Viewer(ViewerScreen::new(*viewer).into()));
            }
            Screen::Learn(topic) => {
                self.stack.push(Layer::Learn(LearnScreen::new(topic, env).into()));
            }
            Screen::Analysis(analysis) => {
                self.stack.pop_if(|top| matches!(top, Layer::Analysis(_)));
                self.stack.push(Layer::Analysis(AnalysisScreen::new(*analysis).into()));
            }
            Screen::Records => self.stack = records(Tab::Records, History::load, env),
            Screen::History => self.stack = records(Tab::History, History::load, env),
            Screen::ImportedGames => self.stack = records(Tab::History, History::of_imported, env),
            Screen::Library => self.stack = vec![Layer::Library(LibraryScreen::load(env).into())],
            Screen::Editor => self.stack = vec![Layer::Editor],
            Screen::NewMap => {
                self.stack = vec![Layer::Editor];
                self.editor.perform(EditorAction::New, env);
            }
            Screen::EditMap { map, file } => {
                self.stack = vec![Layer::Editor];
                self.editor.open(&map, file.as_deref(), env);
            }
            Screen::EditorDialog(dialog) => {
                self.stack = vec![Layer::Editor];
                self.editor.ask(*dialog);
            }
            Screen::CustomBoard => self.sheet = Some(Sheet::Custom(CustomSheet::new(env))),
            Screen::Open => self.sheet = Some(Sheet::Open(OpenSheet::new(self.intent()))),
            Screen::Export(replay) => self.sheet = Some(Sheet::Export(ExportSheet::new(replay))),
            Screen::Figures(figures) => self.sheet = Some(Sheet::Figures(figures)),
            Screen::Import(import) => self.sheet = Some(Sheet::Import(import)),
            Screen::Settings => self.sheet = Some(Sheet::Settings),
            Screen::Help => self.sheet = Some(Sheet::Help(self.help(env.text()))),
            _ => {}
        }
        match self.stack.last() {
            Some(Layer::Editor) => env.effects.extend(self.editor.state.enter(&env.app)),
            _ => self.editor.state.leave(),
        }
    }

    fn help(&self, text: Text) -> HelpSheet {
        match self.stack.last() {
            None => PlayScreen::help(text),
            Some(Layer::Analysis(_)) => AnalysisScreen::help(text),
            Some(Layer::Editor) => EditorScreen::help(text),
            Some(Layer::Learn(_)) => LearnScreen::help(text),
            Some(Layer::Library(_)) => LibraryScreen::help(text),
            Some(Layer::Records(_)) => RecordsScreen::help(text),
            Some(Layer::Viewer(_)) => ViewerScreen::help(text),
        }
    }
}
