//! What must hold of any bytes at all. The mutation test and the fuzzer both check it.

use std::time::Duration;

use buscaminas_core::job::Progress;
use buscaminas_core::map::{self, Map};
use buscaminas_core::replay::{Format, Outcome, Playback, Replay, Review};
use buscaminas_core::rules::{Census, greedy_zini};
use buscaminas_core::session::Command;
use buscaminas_core::store::{self, Contents, FileFormat};
use buscaminas_core::text::{Language, Say, Text};

/// A few bytes can describe a million cells. Going over those again and again finds nothing new.
const MAX_CELLS_TO_REWRITE: usize = 2500;
const MAX_CELLS_TO_REVIEW: usize = 20;

/// Opens `bytes` as a file called `name`, uses what they hold, and gives their format.
pub(crate) fn check(bytes: &[u8], name: &str) -> Option<FileFormat> {
    match store::open_position(bytes, name.as_ref(), Some(0)) {
        Ok((_, notices)) => notices.iter().for_each(check_words),
        Err(error) => check_words(&error),
    }
    let opened = store::open_bytes(bytes, name.as_ref()).inspect_err(check_words).ok()?;
    opened.notices.iter().for_each(check_words);
    match &opened.contents {
        Contents::Map(map) => check_map(map),
        Contents::Replay(replay) => check_replay(replay),
        Contents::Position(position) => {
            let (again, _) = map::read_position(position.to_string().as_bytes()).unwrap();
            assert_eq!(again.numbers(), position.numbers());
        }
    }
    Some(opened.format)
}

/// Whatever is said is one printable line.
pub(crate) fn check_words(subject: &impl Say) {
    for &language in Language::ALL {
        let words = Text::new(language).say(subject);
        assert!(words.ends_with('.') && !words.contains(char::is_control), "{words:?}");
    }
}

fn check_map(map: &Map) {
    let layout = map.layout();
    if layout.size().cells() > MAX_CELLS_TO_REWRITE {
        return;
    }
    assert!((1..=Census::of(layout).bbbv).contains(&greedy_zini(layout)));
    let files = map::Format::WRITABLE.iter().map(|(format, _)| format.write(map));
    for file in files.flatten().chain([map.share_code().into()]) {
        let again = store::open_bytes(&file, "again".as_ref()).unwrap();
        assert_eq!(again.map().unwrap().layout(), layout);
    }
}

/// Under any rule for guesses, a game that goes on can still be told from its last layout.
fn check_playing_on(replay: &Replay) {
    let (mut session, now) = (replay.session(), replay.duration());
    for at in session.view(now).size().coords() {
        let _ = session.apply(Command::Probe(at), now);
    }
    let again = Replay::of(&session).session();
    assert_eq!(again.view(now).ending(), session.view(now).ending());
}

fn check_replay(replay: &Replay) {
    assert!(!replay.player().contains(char::is_control));
    let Some(stats) = replay.stats() else { return };
    assert!(stats.solved_bbbv <= stats.census.bbbv);
    assert!(stats.efficiency().into_iter().chain(stats.bbbv_per_second()).all(f64::is_finite));

    let mut playback = Playback::new(replay.clone());
    let cells = playback.view().size().cells();
    if cells > MAX_CELLS_TO_REWRITE {
        return;
    }
    playback.seek(Duration::MAX);
    assert_eq!(playback.view().ending(), stats.ending);
    playback.step_back();
    playback.recent_trail(Duration::from_secs(1));
    if cells <= MAX_CELLS_TO_REVIEW {
        assert_eq!(Review::of(replay, &Progress::default()).outcome == Outcome::Won, stats.won());
        check_playing_on(replay);
    }

    assert_eq!(Replay::from_ron(&replay.to_ron()).unwrap().stats(), Some(stats));
    match Format::Evf.write(replay) {
        Ok((evf, _)) => {
            let again = store::open_bytes(&evf, "again".as_ref()).unwrap();
            assert_eq!(again.notices, []);
            let again = again.replay().unwrap().stats().unwrap();
            assert_eq!((again.won(), again.hit_mine()), (stats.won(), stats.hit_mine()));
            assert_eq!((again.solved_bbbv, again.time), (stats.solved_bbbv, stats.time));
        }
        Err(refusal) => check_words(&refusal),
    }
}
