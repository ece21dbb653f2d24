//! Replies for people. The words are the same whether the board is drawn or spoken.

use buscaminas_core::app::Tip;
use buscaminas_core::session::Title;
use buscaminas_core::tr;

use super::obey::{Change, Kept, Reply};
use super::{Console, Manner, drawn, ending, overlay, spoken, words};
use crate::failure::Outcome;
use crate::now;
use crate::output::{Table, palette};

impl Console<'_, '_, '_> {
    pub(super) fn narrate(&mut self, reply: &Reply) -> Outcome {
        let text = self.out.text;
        match reply {
            Reply::Began => self.begin(),
            Reply::Board => self.show_game(None),
            Reply::Changed(change) => self.show_game(Some(*change)),
            Reply::Hinted => self.show_hint(),
            Reply::Peeked => self.show_peek(),
            Reply::Paused if self.hides_the_screen() => Ok(()),
            Reply::Paused => self.out.say(&tr!(text, "paused")),
            Reply::Help => self.help(),
            Reply::Told(sentences) => self.out.say(sentences),
            Reply::Position(copy) | Reply::Code(copy) => self.out.line(copy.trim_end()),
            Reply::Refused(why) => self.out.say_in(palette::CAUTION, why),
            Reply::Left(Kept::Saved(_)) => self.out.say(&tr!(text, "left-saved")),
            Reply::Left(Kept::Untouched) => self.out.say(&tr!(text, "left-untouched")),
            Reply::Left(Kept::NotSaved) => {
                self.out.say_in(palette::BAD, &tr!(text, "left-not-saved"))
            }
            Reply::Left(Kept::Over) => Ok(()),
        }
    }

    pub(super) fn help(&mut self) -> Outcome {
        let (text, look) = (self.out.text, self.out.look);
        let mut table = Table::default();
        for [typed, effect] in words::help(text) {
            table.add([look.paint(palette::ACCENT.bold(), &typed), effect]);
        }
        table.print(self.out)?;
        if self.manner == Manner::Drawn {
            self.out.say(&tr!(text, "help-signs", covered = look.pick("■", ".")))?;
        }
        Ok(())
    }

    fn begin(&mut self) -> Outcome {
        let (text, view) = (self.out.text, self.app.view(now()));
        let start = view.start();
        if let Title::Map(_) = view.title()
            && let Some(blurb) = self.app.map().and_then(|map| text.map_blurb(&map))
        {
            self.out.say(&blurb)?;
        }
        if self.manner == Manner::Spoken {
            self.out.say(&spoken::introduction(view, text))?;
        }
        self.show_game(None)?;
        start.map_or(Ok(()), |start| self.out.say(&text.say(&Tip::Start(start))))
    }

    /// Shows how the game stands, after `change` if there has just been one.
    fn show_game(&mut self, change: Option<Change>) -> Outcome {
        let text = self.out.text;
        if self.manner == Manner::Spoken {
            self.out.say(&spoken::report(change, self.app.view(now()), text))?;
        } else {
            drawn::show(&self.app, self.focus, self.out)?;
        }
        for (style, sentences) in ending::sentences(&self.app, text) {
            self.out.say_in(style, &sentences)?;
        }
        if self.offers_another_game() {
            self.out.say_in(palette::ACCENT, &tr!(text, "another-game"))?;
        }
        Ok(())
    }

    fn show_hint(&mut self) -> Outcome {
        if self.manner == Manner::Drawn {
            drawn::show(&self.app, self.focus, self.out)?;
        }
        self.app.tip().map_or(Ok(()), |tip| self.out.say(&self.out.text.say(tip)))
    }

    fn show_peek(&mut self) -> Outcome {
        // One moment for the whole picture, so that the peek cannot run out halfway through it.
        let view = self.app.view(now());
        if self.manner == Manner::Spoken {
            self.out.say(&spoken::peek(view, self.out.text))
        } else if self.out.look.terminal {
            overlay::peek(view, self.focus, self.out)?;
            self.show_game(None)
        } else {
            drawn::show_patch(view, self.out)
        }
    }
}
