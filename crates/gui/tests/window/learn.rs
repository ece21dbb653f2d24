//! Learn, with the mouse and with the keys.

use buscaminas_core::rules::{Level, Move};
use buscaminas_core::session::Title;
use buscaminas_core::text::Language;
use buscaminas_core::ui::learn::{Content, LessonId, Page};
use egui::{Key, Modifiers, PointerButton, Pos2, Rect};
use egui_kittest::kittest::Queryable;

use crate::learner::answer;
use crate::player::{Player, SIZES, click, tap};

fn page(player: &Player) -> Option<Page> {
    if let Content::Page(page) = player.harness.state().learning()? { Some(*page) } else { None }
}

fn click_on(player: &mut Player, words: &str) {
    player.send(click(PointerButton::Primary, player.place_of(words).center()));
}

#[test]
fn a_learner_finishes_the_whole_course_with_the_mouse() {
    let mut player = Player::new();
    assert!(player.sees("New to Minesweeper?"));
    player.choose("Learn");
    click_on(&mut player, "Start: Numbers");
    while let Some(page) = page(&player) {
        let (button, place) = match page.board.as_ref().filter(|_| page.takes_answers()).map(answer)
        {
            Some(played) => {
                let is_mine = matches!(played, Move::Mark(_));
                let button =
                    if is_mine { PointerButton::Secondary } else { PointerButton::Primary };
                (button, player.harness.state().cell_centre(played.cell()).unwrap())
            }
            None => {
                player.harness.step();
                let way_on = player.harness.get_by_label(&page.buttons.last().unwrap().label);
                (PointerButton::Primary, way_on.rect().center())
            }
        };
        player.harness.input_mut().events.extend(click(button, place));
        player.harness.run_steps(if page.takes_answers() { 1 } else { 2 });
    }
    assert_eq!(player.view().title(), Title::Random(Level::Expert.spec()));
    assert_eq!(player.harness.state().app().finished_lessons().len(), LessonId::all().len());
    assert!(!player.sees("New to Minesweeper?"));
}

#[test]
fn the_keys_reach_a_lesson_answer_it_and_lead_back_to_the_game() {
    let mut player = Player::new();
    [Key::T, Key::Enter, Key::Enter, Key::Enter].into_iter().for_each(|key| player.press(key));
    assert!(player.sees("Step 3 of 5"));
    player.press(Key::Space);
    assert!(player.sees("(2,3) is not certain"));
    [Key::ArrowLeft, Key::Space].into_iter().for_each(|key| player.press(key));
    assert!(player.sees("Right. 2 more to find."));
    player.press(Key::H);
    assert!(player.sees("Pattern: all safe"));
    [Key::Escape; 2].into_iter().for_each(|key| player.press(key));
    assert!(player.harness.state().learning().is_none());
}

#[test]
fn a_hint_that_names_a_pattern_offers_its_lesson_and_the_game_waits() {
    let mut player = Player::on_map("..... ..... .*.*. ..... ....*");
    player.click(1, 1);
    let (board, hint) = (player.board(), player.harness.get_by_label("Hint").rect());
    (0..2).for_each(|_| player.choose("Hint"));
    assert_eq!(player.harness.get_by_label("Hint").rect(), hint);
    player.choose("Lesson");
    assert_eq!(page(&player).unwrap().title, "The 1-2-1");
    player.choose("Back");
    assert_eq!(player.board(), board);
}

#[test]
fn how_to_play_has_the_rules_on_one_page_and_the_keys_on_another() {
    let mut player = Player::new();
    player.press(Key::F1);
    assert!(player.sees("A number tells how many") && !player.sees("Move eight cells"));
    player.choose("Keyboard");
    assert!(player.sees("Move eight cells"));
    player.choose("Rules");
    player.choose("Take the course");
    assert!(player.sees("Counting mines"));
}

#[test]
fn the_words_of_every_page_clear_its_board_and_its_buttons() {
    for size in &SIZES[..2] {
        let mut player = Player::launch(|launch| launch.language = Some(Language::Spanish));
        player.resize(*size);
        [Key::T, Key::Enter].into_iter().for_each(|key| player.press(key));
        while let Some(page) = page(&player) {
            // The frame that turns a page still draws it.
            player.harness.input_mut().events.extend(tap(Modifiers::NONE, Key::N));
            player.harness.step();
            let words = player.place_of(&page.sentences[0].words);
            let board = player.place_of("Tablero, ");
            let way_on = player.harness.get_by_label(&page.buttons.last().unwrap().label).rect();
            assert!(!words.intersects(board) && !words.intersects(way_on), "{page:?}");
            assert!(Rect::from_min_size(Pos2::ZERO, (*size).into()).contains_rect(way_on));
        }
    }
}

#[test]
fn a_loss_leads_to_the_safe_move_and_shows_in_the_progress() {
    let mut player = Player::on_map(".*.*. ..... .....");
    player.click(3, 1);
    player.click(1, 2);
    player.until(|player| player.sees("Can you find a safe move?"));
    player.choose("Find the safe move");
    player.until(|player| player.sees("Find a cell that is certainly safe."));
    player.click(1, 5);
    player.choose("Back to the game");
    assert!(player.sees("You could have opened"));

    player.press(Key::T);
    click_on(&mut player, "Progress");
    player.until(|player| player.sees("Mistakes put right: 0/1"));
}
