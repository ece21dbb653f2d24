//! Learn, line by line: the `learn` command, and the game's word of that name.

mod board;
mod json;
mod show;
mod words;

use buscaminas_core::app::Launch;
use buscaminas_core::rules::IllegalMove;
use buscaminas_core::store::Store;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{Content, Diagram, Learn, LearnAction, Topic};
use buscaminas_core::ui::{Disabled, Effect};

use self::words::{Input, Word};
use super::input::Part;
use super::reply::{Exit, Place, Reply};
use super::vocabulary::Vocabulary;
use super::{Console, Mode, help, spoken};
use crate::clock::now;
use crate::failure::Result;
use crate::keyboard::Keyboard;
use crate::output::{Output, palette};

#[derive(Debug, clap::Args)]
pub(crate) struct LearnArgs {
    #[arg(long)]
    screen_reader: bool,
}

/// What came of a line.
enum Answer {
    /// A menu or a page, to be shown whole.
    New,
    /// The same page has a new reply. Its board was this before.
    Replied(Option<Box<Diagram>>),
    /// Lines that are already laid out.
    Lines(Vec<String>),
    Error(String),
    Leave(Exit),
}

pub(crate) fn run(
    args: &LearnArgs,
    store: Store,
    mut launch: Launch,
    keyboard: &mut Keyboard,
    out: &mut Output,
) -> Result {
    launch.screen_reader = args.screen_reader;
    let mut console = Console::start(store, launch, keyboard, out)?;
    let outcome = console.converse(Reply::Visit(Place::Learn(Topic::Home)));
    console.finish(outcome)
}

fn board_of(content: &Content) -> Option<&Diagram> {
    if let Content::Page(page) = content { page.board.as_ref() } else { None }
}

/// Why `action` was refused. On a page that has no use for it, the way on is worth telling.
fn refusal(why: Disabled, action: LearnAction, board: Option<&Diagram>, text: Text) -> String {
    let is_answer =
        matches!(action, LearnAction::Move(_)) && board.is_some_and(|it| it.cursor.is_some());
    if why == Disabled::NothingToDo && !is_answer {
        tr!(text, "learn-not-here")
    } else {
        text.say(&why)
    }
}

impl Console<'_, '_, '_> {
    /// Answers lines under Learn until the player leaves it.
    pub(super) fn learn(&mut self, topic: Topic) -> Result<Exit> {
        let (text, mut answer) = (self.out.text, Answer::New);
        let mut learn = Learn::new(topic, &mut self.app, now());
        loop {
            learn.update(&mut self.app, now());
            self.print_notices();
            let content = learn.content(self.mode().naming(), &self.app);
            match (&answer, self.mode()) {
                // The game's own reply answers the line.
                (Answer::Leave(Exit::ToGame), _) => {}
                (_, Mode::Json) => self.out.json(&json::state(&content, &answer, text))?,
                _ => self.show_learning(&content, &answer)?,
            }
            if let Answer::Leave(exit) = answer {
                return Ok(exit);
            }
            let prompt = format!("{} > ", tr!(text, "learn-prompt"));
            let Some(line) = self.keyboard.ask(&prompt, self.out)? else { return Ok(Exit::Quit) };
            answer = (line.map_err(self.error_text()))
                .and_then(|line| Input::parse(&line, &content, text))
                .and_then(|input| self.execute_learning(&mut learn, &content, input))
                .unwrap_or_else(Answer::Error);
        }
    }

    fn execute_learning(
        &mut self,
        learn: &mut Learn,
        content: &Content,
        input: Input,
    ) -> Result<Answer, String> {
        let (text, look) = (self.out.text, self.page_look());
        Ok(match (input, board_of(content)) {
            (Input::Act(action), board) => {
                let effects = (learn.try_perform(action, &mut self.app, now()))
                    .map_err(|why| refusal(why, action, board, text))?;
                let answer = |effect: &Effect| match effect {
                    Effect::Show(_) => Some(Answer::Leave(Exit::ToGame)),
                    Effect::NewBoard => Some(Answer::New),
                    _ => None,
                };
                let replied = || Answer::Replied(board.cloned().map(Box::new));
                effects.iter().rev().find_map(answer).unwrap_or_else(replied)
            }
            (Input::Read(Part::Board), _) if self.mode() == Mode::Drawn => Answer::New,
            (Input::Read(part), Some(board)) => {
                let off_board = || text.say(&IllegalMove::OffBoard(board.tiles.size()));
                let words = spoken::read(part, &board.tiles, text).ok_or_else(off_board)?;
                Answer::Lines(look.wrap(palette::PLAIN, &words))
            }
            (Input::Show | Input::Read(_), _) => Answer::New,
            (Input::Help, _) => Answer::Lines(help::explain(Word::all(), look, text)),
            (Input::Play, _) => Answer::Leave(Exit::ToGame),
            (Input::Exit, _) => Answer::Leave(Exit::Quit),
        })
    }
}
