//! Whether an [`Action`] is enabled, and what it does.

use super::loss::Telling;
use super::{Action, Mode, Play};
use crate::app::{App, NoBoardChoice, Now, Tip};
use crate::rules::{Coord, Grid, IllegalMove, Tile};
use crate::session::{Board, Command, Phase, Refusal, Title, View};
use crate::solver::HintKind;
use crate::tr;
use crate::ui::learn::Topic;
use crate::ui::{Analysis, Disabled, Effect, Figure, Luck, Screen, Tone, Viewer};

impl Play {
    /// Whether `action` is enabled, or why not. It is cheap enough for every control in a frame.
    pub fn check(&self, action: Action, app: &App, now: Now) -> Result<(), Disabled> {
        let view = app.view(now);
        let (is_over, is_paused) = (view.ending().is_some(), view.phase() == Phase::Paused);
        let not_over = Disabled::from(IllegalMove::GameOver).unless(!is_over);
        let not_paused = Disabled::from(Refusal::Paused).unless(!is_paused);
        let may_show_mines = || is_over || matches!(view.title(), Title::Map(_));
        match action {
            Action::Probe | Action::Pause | Action::GiveUp => not_over,
            Action::Mark
            | Action::Chord
            | Action::Bot
            | Action::NextNumber
            | Action::Hint
            | Action::LightHint
            | Action::Odds => not_over.and(not_paused),
            Action::Move(played) if !app.cells_to_flag(played).is_empty() => Ok(()),
            Action::Move(played) => Ok(view.check_move(played)?),
            Action::Undo => {
                not_paused.and(Disabled::from(Refusal::NothingToUndo).unless(view.can_undo()))
            }
            Action::Peek => Ok(view.check_peek()?),
            Action::PeekAt(at) => {
                view.check_peek()?;
                Disabled::from(IllegalMove::OffBoard(view.size())).unless(view.size().contains(at))
            }
            Action::Choose(_) => {
                Disabled::NothingToDo.unless(matches!(view.phase(), Phase::NoBoard(_)))
            }
            Action::ChooseLuck => {
                Disabled::MinesAreFixed.unless(matches!(view.title(), Title::Random(_)))
            }
            Action::NextMap => Disabled::NoNextMap.unless(app.next_map().is_some()),
            Action::Lesson => self.highlight(app, now).lesson().map(drop),
            Action::FindSafeMove => Disabled::NoMissedMove
                .unless(app.postmortem().is_some_and(|loss| loss.safe_move_to_find().is_some())),
            Action::Review => Disabled::ReviewTooEarly.unless(is_over),
            Action::Figures => Disabled::FiguresTooEarly.unless(is_over),
            Action::EditBoard => Disabled::EditTooEarly.unless(may_show_mines()),
            Action::CopyCode => Disabled::CodeTooEarly.unless(may_show_mines()),
            Action::CopyPosition => not_paused,
            Action::Cancel => Disabled::NothingToDo.unless(
                self.mode == Mode::Aiming
                    || matches!(view.phase(), Phase::NoBoard(_))
                    || app.is_bot_playing()
                    || app.work().is_some()
                    || app.tip().is_some(),
            ),
            _ => Ok(()),
        }
    }

    /// Performs `action`. If it is disabled or refused, the effects tell the player why.
    pub fn perform(&mut self, action: Action, app: &mut App, now: Now) -> Vec<Effect> {
        let mut effects = self.follow_events(app, now);
        match self.try_perform(action, app, now) {
            Ok(more) => effects.extend(more),
            Err(reason) if reason.is_obvious() => {}
            Err(reason) => effects.push(Effect::refusal(&reason, app)),
        }
        effects
    }

    /// As [`Play::perform`], for a front end that answers every refusal as an error. Call
    /// [`Play::update`] first.
    pub fn try_perform(
        &mut self,
        action: Action,
        app: &mut App,
        now: Now,
    ) -> Result<Vec<Effect>, Disabled> {
        self.check(action, app, now)?;
        let effect = self.execute(action, app, now)?;
        Ok(effect.into_iter().chain(self.follow_events(app, now)).collect())
    }

    fn execute(
        &mut self,
        action: Action,
        app: &mut App,
        now: Now,
    ) -> Result<Option<Effect>, Disabled> {
        let (view, at) = (app.view(now), self.cursor);
        let (is_paused, was_aiming) = (view.phase() == Phase::Paused, self.mode == Mode::Aiming);
        if was_aiming && !action.moves_cursor() {
            self.mode = Mode::Normal;
        }
        let show = |screen| Ok(Some(Effect::Show(screen)));
        match action {
            Action::Cursor(by) => return Ok(Some(self.go_to(by.end(view.size(), at)))),
            Action::Frontier(way) => {
                return Ok(Some(self.go_to(view.next_frontier_cell(at, way).unwrap_or(at))));
            }
            Action::NextNumber => {
                let next = next_number(view, at).ok_or(Disabled::NoNumberWithWork)?;
                return Ok(Some(self.go_to(next)));
            }

            Action::Probe | Action::Pause if is_paused => app.apply(Command::Resume, now)?,
            Action::Probe if was_aiming => return self.command_at(at, Command::Peek(at), app, now),
            // A hint takes the cursor to a mine too, where going along with it must not explode.
            Action::Probe if app.tip().and_then(Tip::target) == Some((at, HintKind::Mine)) => {
                if view.tile(at) == Tile::Question {
                    app.apply(Command::Mark(at), now)?;
                }
                return self.command_at(at, Command::Mark(at), app, now);
            }
            Action::Probe if !matches!(view.tile(at), Tile::Open(_)) => {
                return self.command_at(at, Command::Probe(at), app, now);
            }
            Action::Probe | Action::Chord => {
                return self.command_at(at, Command::Chord(at), app, now);
            }
            Action::Mark => return self.command_at(at, Command::Mark(at), app, now),
            Action::Move(played) => return self.command_at(played.cell(), played.into(), app, now),
            Action::PeekAt(at) => return self.command_at(at, Command::Peek(at), app, now),
            Action::Undo => app.apply(Command::Undo, now)?,
            Action::Pause => app.apply(Command::Pause, now)?,
            Action::GiveUp => app.apply(Command::GiveUp, now)?,

            Action::Hint => app.next_hint(self.place_of_work(app), now)?,
            Action::LightHint => app.ask_light_hint(now)?,
            Action::Odds => app.show_odds(!app.shows_odds(), now)?,
            Action::Peek | Action::Cancel if was_aiming => {}
            Action::Peek => self.start_aiming(app, now),
            Action::Bot => app.start_bot(now)?,

            Action::Learn => return show(Screen::Learn(Topic::Home)),
            Action::Lesson => return show(Screen::Learn(self.highlight(app, now).lesson()?)),
            Action::FindSafeMove => {
                self.set_telling(Telling::Now);
                return show(Screen::Learn(Topic::SafeMove));
            }

            Action::NewGame => app.new_game(now),
            Action::Retry => app.retry(now),
            Action::NextMap => {
                let next = app.next_map().ok_or(Disabled::NoNextMap)?.clone();
                app.play(Board::Map(next), now);
            }
            Action::Level(level) => app.play(Board::Random(level.spec()), now),
            Action::Evil => app.play_evil(now),
            Action::Deal(spec) => app.play(Board::Random(spec), now),
            Action::Daily => app.play(Board::Daily(now.today()), now),
            Action::ChooseLuck => return show(Screen::Luck),
            Action::Luck(luck) => return Ok(Some(set_luck(luck, app, now))),
            Action::Choose(choice) => app.choose(choice, now),

            Action::Review => return Ok(Some(Viewer::of_ending(app, now).shown())),
            Action::Figures => {
                return show(Screen::Figures(Figure::all_of(&app.replay(), app.text())));
            }
            Action::EditBoard if app.is_play_test() => return show(Screen::Editor),
            Action::EditBoard => return Ok(app.map().map(|map| Effect::edit(map, None, app, now))),
            Action::Analyze => {
                let (covered, total) = (Grid::filled(view.size(), None), view.mines());
                return Ok(Some(Analysis::show(covered, Some(total), app, now)));
            }
            Action::CopyPosition => {
                return Ok(Some(Effect::CopyPosition(view.position().to_string())));
            }
            Action::CopyCode => return Ok(app.map().map(|map| Effect::copy_code(&map, app, now))),
            Action::CustomBoard => return show(Screen::CustomBoard),
            Action::Library => return show(Screen::Library),
            Action::Open => return show(Screen::Open),
            Action::Records => return show(Screen::Records),
            Action::History => return show(Screen::History),
            Action::Editor => return show(Screen::Editor),
            Action::Settings => return show(Screen::Settings),
            Action::Sound => return Ok(Some(switch_sound(app))),
            Action::Menu => return show(Screen::Menu),
            Action::Help => return show(Screen::Help),
            Action::Cancel => cancel(app, now),
            Action::Quit => return Ok(Some(Effect::Quit)),
        }
        Ok(None)
    }

    fn command_at(
        &mut self,
        at: Coord,
        command: Command,
        app: &mut App,
        now: Now,
    ) -> Result<Option<Effect>, Disabled> {
        let reveal = self.go_to(at);
        app.apply(command, now)?;
        Ok(Some(reveal))
    }
}

/// The next number after `from`, wrapping round, that touches a cell which can be probed.
fn next_number(view: View<'_>, from: Coord) -> Option<Coord> {
    let size = view.size();
    let has_work = |&at: &Coord| {
        matches!(view.tile(at), Tile::Open(_))
            && size.neighbours(at).any(|near| view.tile(near).can_be_probed())
    };
    (1..=size.cells())
        .map(|step| size.coord((size.index(from) + step) % size.cells()))
        .find(has_work)
}

fn set_luck(luck: Luck, app: &mut App, now: Now) -> Effect {
    app.choose_option(|options| luck.apply(options), now);
    let text = app.text();
    let state = format!("{}. {}", text.say(&luck), luck.explain(text));
    match app.options_wait() {
        true => Effect::tell(Tone::Caution, format!("{state} {}", tr!(text, "options-wait"))),
        false => Effect::tell(Tone::Plain, state),
    }
}

fn switch_sound(app: &mut App) -> Effect {
    let (is_on, text) = (!app.settings().sound, app.text());
    app.change_settings(|settings| settings.sound = is_on);
    Effect::tell(Tone::Plain, if is_on { tr!(text, "sound-on") } else { tr!(text, "sound-off") })
}

fn cancel(app: &mut App, now: Now) {
    if let Phase::NoBoard(_) = app.view(now).phase() {
        app.choose(NoBoardChoice::Cancel, now);
    } else if app.is_bot_playing() || app.work().is_some() {
        app.cancel_work();
    } else {
        app.dismiss_tip();
    }
}
