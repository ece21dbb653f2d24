//! Replies for people. The words are the same whether the board is drawn or spoken.

use buscaminas_core::app::Tip;
use buscaminas_core::session::Title;
use buscaminas_core::tr;

use super::banner::BannerArt;
use super::message::{self, Message};
use super::reply::{Change, Reply, SaveState};
use super::{Console, Mode, drawn, ending, overlay, spoken, words};
use crate::clock::now;
use crate::failure::Outcome;
use crate::output::{Table, palette};

impl Console<'_, '_, '_> {
    pub(super) fn print(&mut self, reply: &Reply) -> Outcome {
        let text = self.out.text;
        match reply {
            Reply::Began => self.show_new_game(),
            Reply::Board => self.show_board(),
            Reply::Changed(change) => self.show_change(Some(*change), None),
            Reply::Hinted => self.show_hint(),
            Reply::Peeked => self.show_peek(),
            Reply::Paused if self.hides_the_screen() => Ok(()),
            Reply::Paused => self.out.say(&tr!(text, "paused")),
            Reply::Help => self.help(),
            Reply::Text(sentences) => self.out.say(sentences),
            Reply::Position(copy) | Reply::Code(copy) => self.out.line(copy.trim_end()),
            Reply::Error(why) => self.out.say_in(palette::CAUTION, why),
            Reply::Left(SaveState::Saved(_)) => self.out.say(&tr!(text, "left-saved")),
            Reply::Left(SaveState::Untouched) => self.out.say(&tr!(text, "left-untouched")),
            Reply::Left(SaveState::NotSaved) => {
                self.out.say_in(palette::BAD, &tr!(text, "left-not-saved"))
            }
            Reply::Left(SaveState::Over) => Ok(()),
        }
    }

    pub(super) fn help(&mut self) -> Outcome {
        let (text, look) = (self.out.text, self.out.look);
        self.list_words("", words::help(text))?;
        if self.mode == Mode::Drawn {
            self.out.say(&tr!(text, "help-signs", covered = look.pick("■", ".")))?;
        }
        Ok(())
    }

    /// Prints what can be typed beside what it does.
    pub(super) fn list_words(&mut self, indent: &'static str, rows: Vec<[String; 2]>) -> Outcome {
        let mut table = Table::labelled(indent, palette::TARGET);
        rows.into_iter().for_each(|row| table.add(row));
        table.print(self.out)
    }

    fn show_new_game(&mut self) -> Outcome {
        let (text, view) = (self.out.text, self.app.view(now()));
        let start = view.start();
        if let Title::Map(_) = view.title()
            && let Some(blurb) = self.app.map().and_then(|map| text.map_blurb(&map))
        {
            self.out.say(&blurb)?;
        }
        if self.mode == Mode::Spoken {
            self.spoken_status = None;
            self.out.say(&spoken::introduction(view, text))?;
        }
        self.show_change(None, start.map(Tip::Start))
    }

    /// Shows a game that has just begun or changed, with its ending if it has one.
    fn show_change(&mut self, change: Option<Change>, tip: Option<Tip>) -> Outcome {
        let (text, look, view) = (self.out.text, self.out.look, self.app.view(now()));
        let mut messages = ending::messages(&self.app, text);
        messages.extend(tip.map(|tip| Message::plain(text.say(&tip))));
        if self.mode == Mode::Spoken {
            let status = view.ending().is_none().then(|| spoken::status(view, text));
            let is_news = status != std::mem::replace(&mut self.spoken_status, status.clone());
            let change = change.and_then(|change| spoken::change(change, view, text));
            let before = change.into_iter().chain(status.filter(|_| is_news));
            let after = spoken::revealed(view, text);
            let all = before.map(Message::plain).chain(messages).chain(after.map(Message::plain));
            let mut all: Vec<_> = all.collect();
            if all.is_empty() {
                all.push(Message::plain(tr!(text, "spoken-unchanged")));
            }
            return self.out.lines(&message::lines(&all, look));
        }
        let art = view.ending().and_then(|ending| BannerArt::of(ending, look, text));
        drawn::show(&self.app, self.focus, art.as_ref(), &messages, self.out)
    }

    fn show_board(&mut self) -> Outcome {
        if self.mode == Mode::Spoken {
            return self.show_change(None, None);
        }
        drawn::show(&self.app, self.focus, None, &[], self.out)
    }

    fn show_hint(&mut self) -> Outcome {
        let reason = self.app.tip().map(|tip| self.out.text.say(tip)).unwrap_or_default();
        if self.mode == Mode::Spoken {
            return self.out.say(&reason);
        }
        drawn::show(&self.app, self.focus, None, &[Message::plain(reason)], self.out)
    }

    fn show_peek(&mut self) -> Outcome {
        // One moment for the whole picture, so that the peek cannot run out halfway through it.
        let view = self.app.view(now());
        if self.mode == Mode::Spoken {
            self.out.say(&spoken::peek(view, self.out.text))
        } else if self.out.look.terminal {
            overlay::peek(view, self.focus, self.out)?;
            self.show_board()
        } else {
            drawn::show_patch(view, self.out)
        }
    }
}
