//! `set`: the remembered settings, by their words.

use buscaminas_core::app::App;
use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Choice, Luck, Program, Setting};

use super::reply::Reply;
use super::{Console, Mode};
use crate::clock::now;
use crate::commands::filter;
use crate::output::{Look, Table, palette, text_in};

impl Console<'_, '_, '_> {
    /// Gives `setting` its `choice`, if there is one, and says where it stands.
    pub(super) fn set(&mut self, setting: Setting, choice: Option<usize>) -> Reply {
        let mode = self.mode();
        if let Some(index) = choice {
            setting.choose(index, &mut self.app, now());
            self.out.text = text_in(self.app.text().language());
            // A game with no move begins again under the new option, and looks the same.
            self.follow(Vec::new());
        }
        let (text, app) = (self.out.text, &self.app);
        let value = &setting.choices(text)[setting.chosen(app)].label;
        let sentences = [
            Some(tr!(text, "setting-is", label = text.say(&setting), value = value)),
            choice.is_none().then(|| usage(setting, text)),
            Setting::caveat(app).filter(|_| setting.is_game_option()).map(|caveat| caveat.words),
            (mode == Mode::Drawn && self.mode() == Mode::Spoken)
                .then(|| tr!(text, "how-to-listen")),
        ];
        Reply::Text(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

/// The console's settings with their values, and then the names of the other programs'.
pub(super) fn page(app: &App, look: Look, text: Text) -> Vec<String> {
    let (language, ours) = (text.language(), Setting::of(Program::Console));
    let mut table = Table::labelled("", palette::TARGET);
    for setting in ours.clone() {
        let about = match text.say(&setting) {
            label if Choice::is_switch(&setting.choices(text)) => label,
            label => format!("{label}: {}", filter::words(&setting.choices(text), text)),
        };
        table.add([setting.word(language).into(), value(setting, app, language), about]);
    }
    let others = Setting::all().filter(|setting| ours.clone().all(|ours| ours != *setting));
    let how =
        tr!(text, "settings-how", others = text.list(others.map(|other| other.word(language))));
    [table.lines(look), look.wrap(palette::FAINT, &how)].concat()
}

/// The answers to "how much luck?", each with its line.
pub(super) fn luck(app: &App, look: Look, text: Text) -> Vec<String> {
    let mut table = Table::labelled("  ", palette::TARGET);
    let choices = Setting::named("luck").map(|luck| luck.choices(text)).unwrap_or_default();
    for (luck, choice) in Luck::ALL.iter().zip(choices) {
        table.add([choice.word(text.language()).into(), luck.explain(text)]);
    }
    let question = look.wrap(palette::STRONG, &text.say(&Action::ChooseLuck));
    let how = tr!(text, "luck-how", luck = Luck::label(app.options(), text));
    [question, table.lines(look), look.wrap(palette::FAINT, &how)].concat()
}

/// What is typed for the present value of `setting`.
pub(super) fn value(setting: Setting, app: &App, language: Language) -> String {
    setting.choices(app.text())[setting.chosen(app)].word(language).into()
}

/// How to change `setting`.
pub(super) fn usage(setting: Setting, text: Text) -> String {
    tr!(
        text,
        "setting-usage",
        name = setting.word(text.language()),
        values = filter::words(&setting.choices(text), text)
    )
}
