//! A whole fourth front end: `cargo run -p buscaminas-core --example tiny`.
//!
//! Type `p ROW COL` to probe, `m ROW COL` to mark, `n` for a new game, or `h` for a hint. The rules,
//! both languages, saving and the records come from the core, and the other programs can resume
//! the game.

use std::error::Error;
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::store::Store;
use buscaminas_core::ui::{Action, Effect, Play};

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::start(Store::locate(), Launch::new(FrontEnd::Console), now())?;
    let mut play = Play::default();
    draw(&mut play, &mut app);
    for line in std::io::stdin().lines() {
        if let Some(action) = action(&line?) {
            tell(play.perform(action, &mut app, now()));
        }
        draw(&mut play, &mut app);
    }
    app.close(now());
    Ok(())
}

fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}

fn action(line: &str) -> Option<Action> {
    let cell = |row: &str, col: &str| Coord::from_one_based(row.parse().ok()?, col.parse().ok()?);
    Some(match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["p", row, col] => Action::Move(Move::Probe(cell(row, col)?)),
        ["m", row, col] => Action::Move(Move::Mark(cell(row, col)?)),
        ["n"] => Action::NewGame,
        ["h"] => Action::Hint,
        _ => return None,
    })
}

fn tell(effects: Vec<Effect>) {
    for effect in effects {
        if let Effect::Tell(message) = effect {
            println!("{}", message.words);
        }
    }
}

fn draw(play: &mut Play, app: &mut App) {
    while app.work().is_some() {
        app.wait(Duration::from_millis(50), now());
    }
    tell(play.update(app, now()));
    let mut lines = app.view(now()).rows();
    // The status words a hint for a board that shows its marks, and this one shows none.
    let hint = app.tip().map(|tip| app.text().say(tip));
    lines.extend(hint.or(play.status(app, now()).map(|status| status.words)));
    lines.extend(play.ending(app, now()).map(|card| card.headline.words));
    println!("{}\n", lines.join("\n"));
}
