//! A position from anywhere: its advice, its contradictions, and correcting it.

use buscaminas_core::text::Language;
use buscaminas_core::ui::{self, Action, Analysis, AnalysisAction, Effect, Role, Screen, Tone};

use crate::screen::{FrontEnd, WALL, shown, told};
use crate::support::{Home, cell, map};

struct Desk<'a> {
    front_end: FrontEnd<'a>,
    analysis: Analysis,
}

impl<'a> Desk<'a> {
    fn pasting(home: &'a Home, pasted: &str) -> Self {
        let mut front_end = FrontEnd::new(home, home.open());
        let effects = paste(&mut front_end, pasted);
        Self::showing(front_end, effects)
    }

    fn showing(front_end: FrontEnd<'a>, effects: Vec<Effect>) -> Self {
        let Some(Screen::Analysis(analysis)) = shown(effects) else { panic!("no position") };
        let mut desk = Self { front_end, analysis: *analysis };
        desk.settle();
        desk
    }

    fn settle(&mut self) {
        self.analysis.update();
        while self.analysis.is_thinking() {
            std::thread::yield_now();
            self.analysis.update();
        }
    }

    fn perform(&mut self, action: AnalysisAction) -> Vec<Effect> {
        let now = self.front_end.now();
        let effects = self.analysis.perform(action, &mut self.front_end, now);
        self.settle();
        effects
    }

    fn answer(&mut self, typed: &str) -> Result<(), String> {
        let now = self.front_end.now();
        let outcome = self.analysis.answer(typed, &mut self.front_end, now);
        self.settle();
        outcome
    }

    fn words(&self) -> String {
        self.analysis.spoken(self.front_end.text())
    }

    fn copied(&mut self) -> String {
        match self.perform(AnalysisAction::Copy).pop() {
            Some(Effect::CopyPosition(position)) => position,
            other => panic!("{other:?}"),
        }
    }
}

fn paste(front_end: &mut FrontEnd, pasted: &str) -> Vec<Effect> {
    let now = front_end.now();
    ui::open(front_end.store().open_text(pasted), front_end, now).unwrap()
}

#[test]
fn the_hint_skips_the_mines_for_a_cell_to_probe_and_takes_the_cursor_there() {
    let home = Home::new();
    let mut desk = Desk::pasting(&home, "1x6/2\n01.1..");
    assert_eq!(desk.analysis.cursor(), cell(1, 5));
    assert!(desk.words().contains("(1,5) is safe"), "{}", desk.words());
    assert!(desk.analysis.odds().unwrap().is_mine(cell(1, 6)));

    desk.perform(AnalysisAction::Hint);
    desk.perform(AnalysisAction::Odds);
    assert!(desk.analysis.highlight().is_none() && desk.analysis.odds().is_none());
}

#[test]
fn with_no_safe_cell_it_gives_the_best_guess_or_says_that_nothing_is_left() {
    let home = Home::new();
    assert!(Desk::pasting(&home, "2x3/1\n01.\n01.").words().contains("risk of 50%"));
    assert!(Desk::pasting(&home, "1x3/1\n01.").words().contains("nothing is left"));
}

#[test]
fn a_missing_total_is_asked_for_until_one_fits() {
    let home = Home::new();
    let mut desk = Desk::pasting(&home, "01##\n01##");
    let text = desk.front_end.text();
    assert!(desk.analysis.question(text).unwrap().words.contains("does not say"));
    assert!(desk.answer("lots").unwrap_err().contains("whole number"));
    assert!(desk.answer("9").unwrap_err().contains("cannot hold 9"));
    assert!(desk.analysis.question(text).is_some() && desk.analysis.odds().is_none());

    desk.answer("4").unwrap();
    assert!(desk.words().contains("room for 3 at most"), "{}", desk.words());
    desk.perform(AnalysisAction::Total);
    assert_eq!(desk.analysis.question(text).unwrap().suggestion, "4");
    desk.answer(" 1 ").unwrap();
    assert!(desk.analysis.question(text).is_none());
    assert!(desk.analysis.odds().unwrap().is_safe(cell(1, 4)));
}

#[test]
fn a_board_of_a_levels_size_suggests_its_total() {
    let home = Home::new();
    let desk = Desk::pasting(&home, &format!("1########\n{}", "#########\n".repeat(8)));
    assert_eq!(desk.analysis.question(desk.front_end.text()).unwrap().suggestion, "10");
}

#[test]
fn a_mistyped_number_is_marked_and_corrections_can_be_undone() {
    let home = Home::new();
    let mut desk = Desk::pasting(&home, "3x6/2\n000000\n113111\n......");
    let marked = desk.analysis.highlight().unwrap().reason.clone();
    assert_eq!(Vec::from_iter(marked), [(cell(2, 3), Role::Wrong)]);
    assert_eq!(desk.analysis.message(desk.front_end.text()).tone, Tone::Bad);

    desk.perform(AnalysisAction::Number(1));
    assert!(!desk.words().contains("impossible"), "{}", desk.words());
    desk.perform(AnalysisAction::Cover);
    assert_eq!(desk.copied(), "3x6/2\n000000\n11.111\n......\n");
    desk.perform(AnalysisAction::Undo);
    desk.perform(AnalysisAction::Undo);
    assert!(desk.words().contains("(2,3)") && desk.analysis.check(AnalysisAction::Undo).is_err());
    desk.perform(AnalysisAction::Redo);
    assert_eq!(desk.copied(), "3x6/2\n000000\n111111\n......\n");
}

#[test]
fn a_number_with_too_little_room_still_opens_whatever_covers_the_cells() {
    let home = Home::new();
    for covered in ["#", ".", "?", "x"] {
        let mut desk = Desk::pasting(&home, &"071..\n001..\n111..\n.....".replace('.', covered));
        desk.answer("3").unwrap();
        assert!(desk.words().contains("the 7 at (1,2)"), "{covered}: {}", desk.words());
        assert_eq!(desk.analysis.cursor(), cell(1, 2));
    }
}

#[test]
fn a_reason_that_spans_a_large_board_is_marked_only_near_its_cell() {
    let home = Home::new();
    let desk = Desk::pasting(&home, &format!("1x500/1\n.1{}", ".".repeat(498)));
    assert!(desk.analysis.odds().unwrap().is_safe(cell(1, 500)));
    assert!((2..100).contains(&desk.analysis.highlight().unwrap().reason.len()));
}

#[test]
fn what_the_reader_had_to_assume_is_told() {
    let home = Home::new();
    let mut front_end = FrontEnd::new(&home, home.open());
    assert!(told(&paste(&mut front_end, "-1#\n12#\n###")).contains("'-'"));
}

#[test]
fn the_action_gives_a_covered_board_that_invites_a_paste() {
    let home = Home::new();
    let mut front_end = FrontEnd::on(&home, map(WALL));
    let effects = front_end.script("probe 1 1").perform(Action::Analyze);
    let mut desk = Desk::showing(front_end, effects);
    desk.front_end.set_language(Some(Language::Spanish));
    assert!(desk.words().contains("Pega aquí"));
    assert_eq!(desk.copied(), format!("5x5/3\n{}", ".....\n".repeat(5)));
}

#[test]
fn analyzing_the_game_in_hand_is_help_and_another_position_is_not() {
    let home = Home::new();
    let mut front_end = FrontEnd::on(&home, map(WALL));
    let own = front_end.script("probe 1 1").seen().position().to_string();
    front_end.cover();
    paste(&mut front_end, "5x5/3\n00000\n12221\n.....\n.....\n.....");
    assert_eq!(front_end.seen().aid(), None);
    paste(&mut front_end, &own);
    assert!(front_end.seen().aid().is_some());
}
