//! Replies for people. The words are the same whether the board is drawn or spoken.

use buscaminas_core::app::{App, Tip};
use buscaminas_core::rules::{Coord, Ending, Patch};
use buscaminas_core::session::View;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Figure, Message, Scoreboard, Tone};

use super::banner::BannerArt;
use super::help::{self, Topic};
use super::odds::Odds;
use super::reply::{Change, Reply, SaveState};
use super::{Console, Mode, drawn, ending, overlay, settings, spoken};
use crate::clock::now;
use crate::failure::Result;
use crate::output::{Highlights, Look, message, palette};

impl Console<'_, '_, '_> {
    pub(super) fn print(&mut self, reply: &Reply) -> Result {
        let (text, look) = (self.out.text, self.out.look);
        match reply {
            Reply::Began => self.show_new_game(),
            Reply::Board => self.show_board(),
            Reply::Ending => self.show_change(None, None),
            Reply::Changed(change) => self.show_change(Some(*change), None),
            Reply::Hint => self.show_hint(),
            Reply::Odds(asked) => self.show_odds(*asked),
            Reply::NextNumber => self.show_next_number(),
            Reply::Peeked => self.show_peek(),
            Reply::Paused if self.hides_the_screen() => Ok(()),
            Reply::Paused => self.out.say(&tr!(text, "paused")),
            Reply::Help(topic) => self.show_help(*topic),
            Reply::Settings => self.out.lines(&settings::page(&self.app, look, text)),
            Reply::Text(sentences) => self.out.say(sentences),
            Reply::Page(lines) => self.out.lines(lines),
            Reply::Position(copy) | Reply::Code(copy) => self.out.line(copy.trim_end()),
            Reply::Error(why) => self.out.say_in(palette::CAUTION, why),
            Reply::Left(SaveState::Saved(_)) => self.out.say(&tr!(text, "left-saved")),
            Reply::Left(SaveState::Untouched) => self.out.say(&tr!(text, "left-untouched")),
            Reply::Left(SaveState::NotSaved) => {
                self.out.say_in(palette::BAD, &tr!(text, "left-not-saved"))
            }
            Reply::Visit(_) | Reply::Left(SaveState::Over | SaveState::Off) => Ok(()),
        }
    }

    fn show_help(&mut self, topic: Topic) -> Result {
        let (text, look) = (self.out.text, self.out.look);
        self.out.lines(&help::page(topic, look, text))?;
        if topic == Topic::Overview && self.mode() == Mode::Drawn {
            self.out.line("")?;
            self.out.say(&tr!(text, "help-signs", covered = look.pick("■", ".")))?;
        }
        Ok(())
    }

    fn show_new_game(&mut self) -> Result {
        let (text, view) = (self.out.text, self.app.view(now()));
        let start = view.start();
        if let Some(blurb) = text.board_blurb(view) {
            self.out.say(&blurb)?;
        }
        if self.mode() == Mode::Spoken {
            self.spoken_status = None;
            self.out.say(&spoken::introduction(view, text))?;
        }
        self.show_change(None, start.map(|at| text.say(&Tip::Start(at))))
    }

    /// Shows a game that has just begun or changed, with its ending if it has one.
    fn show_change(&mut self, change: Option<Change>, note: Option<String>) -> Result {
        let (text, look, view) = (self.out.text, self.out.look, self.app.view(now()));
        let card = self.play.ending_with(self.mode().naming(), &self.app, now());
        let mut messages = match card {
            Some(card) => ending::messages(card, view.options().win, text),
            None => Vec::from_iter(scoreboard(view, &self.app, text)),
        };
        if let Some(Change::Bot(count)) = change {
            let words = tr!(text, "bot-played", count = count, cell = self.play.cursor());
            // An ending's headline stays first.
            messages.insert(messages.len().min(1), plain(words));
        }
        // The verdict on a loss tells of its ruling.
        let is_news = change.is_some() && !matches!(view.ending(), Some(Ending::Exploded { .. }));
        let ruling = view.ruling().filter(|_| is_news);
        messages.extend(ruling.map(|ruling| Message::new(ruling.into(), text.say(&ruling))));
        messages.extend(note.map(plain).into_iter().chain(self.lesson_offer()));
        if self.mode() == Mode::Spoken {
            return self.speak_change(change, messages);
        }
        let art = view.ending().and_then(|ending| BannerArt::of(ending, look, text));
        self.draw(art.as_ref(), &messages)
    }

    fn speak_change(&mut self, change: Option<Change>, messages: Vec<Message>) -> Result {
        let (text, view) = (self.out.text, self.app.view(now()));
        let status = view.ending().is_none().then(|| spoken::status(view, text));
        let is_news = status != std::mem::replace(&mut self.spoken_status, status.clone());
        let change = change.and_then(|change| spoken::change(change, view, text));
        let mut all: Vec<_> = change.into_iter().map(plain).chain(messages).collect();
        all.extend(
            status.filter(|_| is_news).into_iter().chain(spoken::revealed(view, text)).map(plain),
        );
        if all.is_empty() {
            all.push(plain(tr!(text, "spoken-unchanged")));
        }
        self.out.lines(&message::lines(&all, self.out.look))
    }

    fn show_board(&mut self) -> Result {
        if self.mode() == Mode::Spoken {
            self.show_change(None, None)
        } else {
            self.draw(None, &[])
        }
    }

    fn show_hint(&mut self) -> Result {
        let Some(tip) = self.app.tip() else { return Ok(()) };
        let words = self.out.text.with_naming(self.mode().naming()).say(tip);
        let messages = Vec::from_iter([plain(words)].into_iter().chain(self.lesson_offer()));
        if self.mode() == Mode::Spoken || self.play.highlight(&self.app, now()).is_empty() {
            return self.out.lines(&message::lines(&messages, self.out.look));
        }
        self.draw(None, &messages)
    }

    /// The way to the lesson on the pattern that a hint or an ending has named, and to the safe
    /// move that an ending keeps back.
    fn lesson_offer(&self) -> Option<Message> {
        self.play.check(Action::Lesson, &self.app, now()).ok()?;
        Some(match self.play.keeps_safe_move_back(&self.app) {
            true => plain(tr!(self.out.text, "find-offer")),
            false => Message::new(Tone::Quiet, tr!(self.out.text, "lesson-offer")),
        })
    }

    fn show_next_number(&mut self) -> Result {
        let (view, at) = (self.app.view(now()), self.play.cursor());
        let words = spoken::describe(at, view, self.out.text);
        if self.mode() == Mode::Spoken {
            return self.out.say(&words);
        }
        drawn::show(view, &Highlights::around(view, at), at, None, &[plain(words)], self.out)
    }

    fn show_odds(&mut self, asked: Option<Coord>) -> Result {
        let (text, view, at) = (self.out.text, self.app.view(now()), self.play.cursor());
        let Some(chances) = self.app.odds() else { return Ok(()) };
        let odds = Odds { view, chances, asked };
        let gist = match asked.and_then(|at| chances.get(at)) {
            Some(chance) => {
                vec![Some(tr!(text, "status-chance", cell = at, chance = text.chance(chance, 1)))]
            }
            None if self.mode() == Mode::Spoken => {
                vec![odds.best(text), odds.mines(text), odds.far(text)]
            }
            None => vec![odds.best(text)],
        };
        let mut messages: Vec<_> = gist.into_iter().flatten().map(plain).collect();
        if !chances.is_exact() {
            messages.push(Message::new(Tone::Caution, tr!(text, "status-odds-estimated")));
        }
        if self.mode() == Mode::Spoken {
            return self.out.lines(&message::lines(&messages, self.out.look));
        }
        drawn::show_odds(odds, at, &messages, self.out)
    }

    fn show_peek(&mut self) -> Result {
        // One moment for the whole picture, so that the peek cannot run out halfway through it.
        let view = self.app.view(now());
        if self.mode() == Mode::Spoken {
            self.out.say(&spoken::peek(view, self.out.text))
        } else if self.out.look.terminal {
            overlay::peek(view, self.play.cursor(), self.out)?;
            self.show_board()
        } else {
            drawn::show_patch(view, self.out)
        }
    }

    fn draw(&mut self, art: Option<&BannerArt>, messages: &[Message]) -> Result {
        let view = self.app.view(now());
        let highlight = self.play.highlight(&self.app, now());
        let focus = highlight.area.map_or(self.play.cursor(), Patch::centre);
        let mut highlights = Highlights::new(view, highlight);
        highlights.numerals = self.play.numerals(&self.app, now());
        drawn::show(view, &highlights, focus, art, messages, self.out)
    }
}

fn plain(words: String) -> Message {
    Message::new(Tone::Plain, words)
}

/// The mines left and the live figures, for a player who has asked for either.
fn scoreboard(view: View<'_>, app: &App, text: Text) -> Option<Message> {
    let Scoreboard { mines_left, live, .. } = Scoreboard::of(view, app.settings(), text);
    let left = mines_left.map(|left| Figure::new(tr!(text, "figure-mines-left"), left));
    let figures = left.into_iter().chain(live).filter(Figure::has_value);
    let figures = figures.map(|it| message::figure(&it, Look::PLAIN));
    let words = figures.collect::<Vec<_>>().join(" · ");
    (!words.is_empty()).then(|| Message::new(Tone::Quiet, words))
}
