//! A whole fourth front end: `cargo run -p buscaminas-core --example tiny`.
//!
//! Type `p ROW COL` to probe, `m ROW COL` to mark, or `h` for a hint. The rules, both languages,
//! saving and the records come from the core, and the other programs can resume the game.

use std::error::Error;
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::rules::Coord;
use buscaminas_core::session::Command;
use buscaminas_core::store::Store;

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::start(Store::locate(), Launch::new(FrontEnd::Console), now())?;
    draw(&mut app);
    for line in std::io::stdin().lines() {
        let outcome = match command(&line?) {
            Some(command) => app.apply(command, now()),
            None => app.ask_hint(now()),
        };
        if let Err(refusal) = outcome {
            println!("{}", app.text().say(&refusal));
        }
        while app.work().is_some() {
            app.wait(Duration::from_millis(50), now());
        }
        draw(&mut app);
    }
    app.close(now());
    Ok(())
}

fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}

fn command(line: &str) -> Option<Command> {
    let [verb, row, col] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let at = Coord::from_one_based(row.parse().ok()?, col.parse().ok()?)?;
    Some(if verb == "m" { Command::Mark(at) } else { Command::Probe(at) })
}

fn draw(app: &mut App) {
    let text = app.text();
    let mut lines: Vec<String> = app.take_notices().iter().map(|notice| text.say(notice)).collect();
    let view = app.view(now());
    lines.extend(view.rows());
    lines.extend(app.tip().map(|tip| text.say(tip)));
    lines.extend(view.ending().map(|ending| text.say(&ending)));
    println!("{}\n", lines.join("\n"));
}
