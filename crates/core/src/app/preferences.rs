//! Settings and game options: changed in one place, in force at once, and remembered.

use super::{App, FrontEnd, Now, Round};
use crate::session::{Command, Options, Session, Setup};
use crate::store::Settings;
use crate::text::{Language, Text};

impl App {
    /// The saved preferences.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the preferences and saves them. `change` runs twice: here, and on the settings as
    /// they are on disk. Game options go through [`App::set_options`] instead.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.sync_pointer();
        if self.saves
            && let Err(error) = self.store.change_settings(change)
        {
            self.notices.settings_fail(error);
        }
    }

    /// The core's messages in the player's language: the one asked for on the command line, or
    /// else the saved one, or else the system's.
    pub fn text(&self) -> Text {
        Text::new(self.language)
    }

    /// Switches to `language`, or to the system's for `None`, and remembers the choice.
    pub fn set_language(&mut self, language: Option<Language>) {
        self.language = language.unwrap_or_else(Language::of_system);
        self.change_settings(|settings| settings.language = language);
    }

    /// The options that the next game will have.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Changes the options and remembers those that changed. A game that has no move yet takes
    /// them at once. One that has takes only the question marks: see [`App::options_wait`].
    pub fn set_options(&mut self, options: Options, now: Now) {
        let old = std::mem::replace(&mut self.options, options);
        self.remember(old, options);
        if self.is_untouched() {
            let Setup { board, seed, aid, .. } = self.round.session.setup().clone();
            let round = Round::new(Session::new(Setup::new(board, options, seed).aided(aid)));
            self.begin(Round { is_play_test: self.is_play_test(), ..round }, now);
        } else if self.view(now).options().question_marks != options.question_marks {
            let outcome = self.apply(Command::QuestionMarks(options.question_marks), now);
            debug_assert_eq!(outcome, Ok(()), "question marks can be switched at any time");
        }
    }

    /// Changes an option and remembers it, even where the command line had put it in force.
    pub(crate) fn choose_option(&mut self, change: impl Fn(&mut Options), now: Now) {
        let saved = FrontEnd::FullScreen.options(&self.settings);
        let [to_save, to_use] = [saved, self.options].map(|mut options| {
            change(&mut options);
            options
        });
        self.remember(saved, to_save);
        if to_use != self.options {
            self.set_options(to_use, now);
        }
    }

    fn remember(&mut self, old: Options, options: Options) {
        self.change_settings(|settings| {
            keep_if_changed(&mut settings.first_probe, old.first_probe, options.first_probe);
            keep_if_changed(&mut settings.no_guess, old.no_guess, options.no_guess);
            keep_if_changed(&mut settings.logic, old.logic, options.logic);
            keep_if_changed(&mut settings.guesses, old.guesses, options.guesses);
            keep_if_changed(&mut settings.win, Some(old.win), Some(options.win));
            keep_if_changed(&mut settings.expansion, old.expansion, options.expansion);
            keep_if_changed(
                &mut settings.question_marks,
                old.question_marks,
                options.question_marks,
            );
        });
    }

    /// Whether [`App::options`] differ from the current game's, and so wait for the next one.
    pub fn options_wait(&self) -> bool {
        let Setup { board, options: current, .. } = self.round.session.setup();
        Options { question_marks: current.question_marks, ..self.options.on(board) } != *current
    }
}

/// Options from the command line are in force but were never chosen here, so they are not saved.
fn keep_if_changed<T: PartialEq>(saved: &mut T, old: T, new: T) {
    if old != new {
        *saved = new;
    }
}
