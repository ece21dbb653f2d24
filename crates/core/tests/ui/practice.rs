//! Puzzles, the player's own mistakes, and the page of progress.

use buscaminas_core::app::{App, FrontEnd as Kind, Launch, Notice};
use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Move, Tile};
use buscaminas_core::solver::{Pattern, probabilities};
use buscaminas_core::text::{Language, Naming};
use buscaminas_core::ui::learn::{Content, Learn, LearnAction, Page, Topic};
use buscaminas_core::ui::{Action, Screen};

use crate::learner::{answer, risks};
use crate::screen::{FrontEnd, shown};
use crate::support::{Home, cell, map, secs};

/// Probing the last row leaves `1 1 2 1 1` under the first.
const WALL: &str = ".*.*. ..... .....";
/// The same wall on the right, and on the left a part of which nothing is known.
const TWO_WALLS: &str = "*..*..*.*. ...*...... ...*......";
const DAY: u64 = 24 * 60 * 60;

/// Someone who sees only the page. The console waits for its jobs, so no test has to.
struct Learner<'a> {
    home: &'a Home,
    app: App,
    learn: Learn,
}

impl<'a> Learner<'a> {
    fn at(topic: Topic, home: &'a Home) -> Self {
        Self::launched(topic, home, |_| {})
    }

    fn launched(topic: Topic, home: &'a Home, change: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::new(Kind::Console);
        (launch.entropy, launch.language) = (5, Some(Language::English));
        change(&mut launch);
        let mut app = App::start(home.store(), launch, home.now()).unwrap();
        Self { home, learn: Learn::new(topic, &mut app, home.now()), app }
    }

    fn perform(&mut self, action: LearnAction) -> &mut Self {
        self.learn.try_perform(action, &mut self.app, self.home.now()).unwrap();
        self.learn.update(&mut self.app, self.home.now());
        self
    }

    fn page(&self) -> Page {
        page(&self.learn, &self.app)
    }

    fn figure(&self, name: &str) -> String {
        self.page().figures.into_iter().find(|figure| figure.name == name).unwrap().value
    }

    fn number(&self, name: &str) -> u32 {
        self.figure(name).trim_start_matches('~').split(' ').next().unwrap().parse().unwrap()
    }

    fn solve(&mut self) -> &mut Self {
        while let Some(board) = self.page().board.filter(|board| board.cursor.is_some()) {
            self.perform(LearnAction::Move(answer(&board)));
        }
        self
    }

    fn slip(&mut self) -> &mut Self {
        let (at, risk) = risks(&self.page().board.unwrap()).pop_first().unwrap();
        self.perform(LearnAction::Move(if risk > 0.0 { Move::Probe(at) } else { Move::Mark(at) }))
    }

    fn next(&mut self) -> &mut Self {
        self.perform(LearnAction::Next)
    }

    fn says(&self, words: &str) -> bool {
        said(&self.page()).contains(words)
    }
}

fn page(learn: &Learn, app: &App) -> Page {
    match learn.content(Naming::Coordinates, app) {
        Content::Page(page) => *page,
        Content::Menu(menu) => panic!("{menu:?}"),
    }
}

fn said(page: &Page) -> String {
    let sentences = page.sentences.iter().chain(&page.reply);
    sentences.map(|message| message.words.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn solving_raises_the_rating_and_the_puzzles_follow_it() {
    let home = Home::new();
    let mut learner = Learner::at(Topic::Puzzles, &home);
    assert_eq!(learner.figure("Your rating"), "~700");
    let mut difficulties = Vec::new();
    for _ in 0..6 {
        let before = learner.number("Your rating");
        assert!(!learner.says("Pattern"), "the name would give it away");
        assert!(learner.solve().number("Your rating") > before && learner.says("Solved! Pattern"));
        difficulties.push(learner.number("Difficulty"));
        learner.perform(LearnAction::Probe);
    }
    assert!(difficulties[5] > difficulties[0], "{difficulties:?}");

    let progress = Learner::at(Topic::Progress, &home);
    let chart = progress.page().chart.unwrap().values;
    assert_eq!((chart.len(), chart[5]), (6, learner.number("Your rating").into()));
    assert_eq!(progress.number("Puzzles solved"), 6);
    assert_eq!(learner.app.games().history_len(), Ok(0));
}

#[test]
fn the_first_slip_or_hint_costs_points_at_once_and_only_once() {
    let home = Home::new();
    let mut learner = Learner::at(Topic::Puzzles, &home);
    assert!(learner.learn.try_perform(LearnAction::Next, &mut learner.app, home.now()).is_err());
    let after = learner.slip().number("Your rating");
    assert!(after < 700 && Learner::at(Topic::Puzzles, &home).number("Your rating") == after);
    assert_eq!(learner.slip().solve().number("Your rating"), after);
    assert!(learner.next().perform(LearnAction::Hint).number("Your rating") < after);
}

#[test]
fn a_drill_keeps_to_its_pattern_and_leaves_the_rating_alone() {
    let home = Home::new();
    let mut learner = Learner::at(Topic::Drill(Pattern::OneOne), &home);
    for round in 0..5 {
        let progress = Learner::at(Topic::Progress, &home).page();
        assert!(progress.table.is_none() && progress.buttons.is_empty(), "too few cases");
        if round < 2 {
            learner.slip();
        }
        assert!(learner.solve().says("Pattern: 1-1."));
        learner.next();
    }
    assert_eq!(learner.figure("Solved"), "3/5");

    let mut progress = Learner::at(Topic::Progress, &home);
    assert_eq!(progress.page().table.unwrap().rows, [["1-1", "–", "–", "60% (3/5)"]]);
    assert_eq!(progress.figure("Your rating"), "–");
    assert_eq!(progress.perform(LearnAction::Probe).learn.topic(), Topic::Drill(Pattern::OneOne));
}

#[test]
fn a_streak_has_no_hints_ends_at_the_first_slip_and_its_best_is_kept() {
    let home = Home::new();
    let mut learner = Learner::at(Topic::Streak, &home);
    assert!(learner.learn.try_perform(LearnAction::Hint, &mut learner.app, home.now()).is_err());
    let first = learner.number("Difficulty");
    for _ in 0..8 {
        learner.solve().next();
    }
    assert!(learner.number("Difficulty") > first + 200);
    assert!(learner.slip().solve().says("The streak is over, at 8."));
    assert_eq!((learner.next().number("Streak"), learner.number("Best streak")), (0, 8));
    assert!(learner.number("Difficulty") < first + 200);
    assert_eq!(Learner::at(Topic::Streak, &home).number("Best streak"), 8);
}

#[test]
fn the_rating_moves_for_the_run_where_nothing_may_or_can_be_saved() {
    let home = Home::new();
    let climbs = |learner: &mut Learner<'_>| {
        let first = learner.solve().number("Your rating");
        first > 700 && learner.next().solve().number("Your rating") > first
    };
    let mut unsaved = Learner::launched(Topic::Puzzles, &home, |launch| launch.saves = false);
    assert!(climbs(&mut unsaved) && unsaved.app.take_notices().is_empty());

    // Only an empty folder can be removed.
    std::fs::remove_dir(home.folder.path()).unwrap();
    std::fs::write(home.folder.path(), "").unwrap();
    let mut failing = Learner::at(Topic::Puzzles, &home);
    failing.app.take_notices();
    assert!(climbs(&mut failing));
    assert!(matches!(failing.app.take_notices()[..], [Notice::ProgressNotSaved(_)]));
}

#[test]
fn a_mistake_returns_every_few_days_until_it_is_solved_twice() {
    let home = Home::new();
    let open = || Learner::at(Topic::Mistakes, &home);
    assert!(open().says("No mistakes to practise"));
    home.play(map(WALL)).moves("probe 3 1, probe 1 2");
    let records = home.store().games().records();

    assert!(open().slip().solve().next().says("One mistake returns"));
    home.wait(secs(2 * DAY));
    assert!(open().page().board.is_none());
    home.wait(secs(DAY));
    assert!(open().solve().says("It will return in 3 days"));
    home.wait(secs(3 * DAY));
    assert!(open().solve().says("it will not return"));
    home.wait(secs(30 * DAY));
    assert!(open().says("every mistake right"));
    assert_eq!(Learner::at(Topic::Progress, &home).figure("Mistakes put right"), "1/1");
    assert_eq!(home.store().games().records(), records);
}

#[test]
fn a_full_screen_takes_in_the_study_of_a_new_game_between_frames() {
    let home = Home::new();
    let mut game = FrontEnd::on(&home, map(WALL));
    game.script("probe 3 1, probe 1 2");
    let mut learn = Learn::new(Topic::Progress, &mut game, home.now());
    while said(&page(&learn, &game)).starts_with("Looking through") {
        learn.update(&mut game, home.now());
    }
    assert_eq!(page(&learn, &game).figures[3].value, "0/1");
    assert_eq!(game.games().overview(std::time::UNIX_EPOCH).unwrap().unstudied, 0);
}

#[test]
fn the_progress_page_tells_of_a_pattern_once_games_have_given_it_ten_cases() {
    let home = Home::new();
    let rows = || Learner::at(Topic::Progress, &home).page().table.map(|table| table.rows);
    let mut player = home.play(map(WALL));
    for _ in 0..9 {
        player.moves("probe 3 1");
        home.wait(secs(2));
        player.moves("probe 1 3, quit").new_game(home.now());
    }
    assert_eq!(rows(), None);
    player.moves("probe 3 1, probe 1 2").new_game(home.now());
    assert_eq!(rows().unwrap(), [["1-2-1", "10% (1/10)", "–", "–"]]);
    player.moves("probe 3 1, probe 1 3, quit");
    assert_eq!(rows().unwrap(), [["1-2-1", "9.1% (1/11)", "2.8 s", "–"]]);
}

/// Opens "Find the safe move" from the ending, and waits for its board.
fn find_safe_move(game: &mut FrontEnd<'_>) -> Learn {
    let Some(Screen::Learn(topic)) = shown(game.perform(Action::FindSafeMove)) else { panic!() };
    let now = game.now();
    let mut learn = Learn::new(topic, game, now);
    while said(&page(&learn, game)).starts_with("Thinking") {
        learn.update(game, now);
    }
    learn
}

fn ending_words(game: &FrontEnd<'_>) -> String {
    let card = game.play.ending_with(Naming::Coordinates, game, game.now()).unwrap();
    card.notes.into_iter().map(|note| note.words).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_ending_keeps_the_safe_move_back_until_the_player_has_looked_for_it() {
    for moves in ["probe 3 10, probe 1 1", "probe 3 10, probe 1 7"] {
        let home = Home::new();
        let mut game = FrontEnd::on(&home, map(TWO_WALLS));
        let is_kept_back = |game: &FrontEnd<'_>| {
            let highlight = game.play.highlight(game, game.now());
            assert_eq!(highlight.pattern.unwrap().0, Pattern::OneTwoOne);
            assert_eq!(highlight.is_empty(), !ending_words(game).contains('('));
            highlight.is_empty()
        };
        assert!(is_kept_back(game.script(moves)));
        assert!(game.play.ending(&game, game.now()).unwrap().next.contains(&Action::FindSafeMove));
        find_safe_move(&mut game);
        assert!(!is_kept_back(&game));
        assert!(is_kept_back(game.script("undo, probe 1 9")));
    }
}

#[test]
fn finding_the_safe_move_takes_any_proven_cell_and_no_lucky_one() {
    let home = Home::new();
    let mut game = FrontEnd::on(&home, map(TWO_WALLS));
    let before = game.script("probe 3 10, mark 3 1").seen().position();
    let stored = game.script("probe 1 1").games().history(0, 9);
    let odds = probabilities(&before, &Progress::default()).unwrap();
    let mut accepted = Vec::new();
    for (at, _) in odds.iter() {
        let mut learn = find_safe_move(&mut game);
        let board = page(&learn, &game).board.unwrap();
        assert_eq!((board.cursor, board.tiles[at]), (Some(cell(1, 1)), Tile::Covered));
        learn.perform(LearnAction::Move(Move::Probe(at)), &mut game, home.now());
        let marks = page(&learn, &game).board.unwrap().highlight.reason;
        assert!(marks.keys().all(|&mark| mark.col() >= 3 || mark == at), "far mines are left out");
        accepted.extend((!page(&learn, &game).takes_answers()).then_some(at));
    }
    assert_eq!(accepted, [cell(1, 5), cell(1, 6), cell(1, 8), cell(1, 10)]);
    assert_eq!(game.games().history(0, 9), stored);
}

#[test]
fn there_is_no_safe_move_to_find_in_play_or_after_bad_luck() {
    let home = Home::new();
    let mut game = FrontEnd::on(&home, map("*. .. .."));
    assert!(!game.script("probe 3 1").is_enabled(Action::FindSafeMove));
    assert!(page(&Learn::new(Topic::SafeMove, &mut game, home.now()), &game).board.is_none());
    assert!(!game.script("probe 1 1").is_enabled(Action::FindSafeMove));
}

#[test]
fn on_a_large_board_the_safe_move_is_looked_for_in_a_part() {
    let home = Home::new();
    let rows = format!(".*.*.{} {}", ".".repeat(55), format!("{} ", ".".repeat(60)).repeat(49));
    let mut game = FrontEnd::on(&home, map(&rows));
    game.script("probe 50 1, probe 1 2");
    let board = page(&find_safe_move(&mut game), &game).board.unwrap();
    assert!(board.tiles.size().cells() <= 12 * 16 && board.cursor.is_some());
}
