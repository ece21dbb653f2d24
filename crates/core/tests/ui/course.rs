//! The course: every lesson is true, asks for what it teaches, and leads to the next.

use buscaminas_core::rules::{Level, Move};
use buscaminas_core::session::Title;
use buscaminas_core::solver::{Form, Pattern};
use buscaminas_core::text::{Label, Language, Naming, Text};
use buscaminas_core::ui::learn::{
    Content, Diagram, Learn, LearnAction, LessonId, Menu, Page, Standing, Topic, rules,
};
use buscaminas_core::ui::{Action, Effect, Role, Screen, Tone, ViewerAction};

use crate::learner::{answer, risks};
use crate::screen::{FrontEnd, WALL, shown, told, viewer};
use crate::support::{Home, map, random};

/// A front end with Learn in view.
pub(crate) struct Student<'a> {
    pub(crate) screen: FrontEnd<'a>,
    learn: Learn,
}

impl<'a> Student<'a> {
    pub(crate) fn at(home: &'a Home, topic: Topic) -> Self {
        let mut screen = FrontEnd::on(home, random(9, 9, 10));
        Self { learn: Learn::new(topic, &mut screen, home.now()), screen }
    }

    /// On the page of a lesson with this number, from 1.
    pub(crate) fn on_page(home: &'a Home, lesson: &str, page: usize) -> Self {
        let mut student = Self::at(home, Topic::Lesson(LessonId::from_id(lesson).unwrap()));
        (1..page).for_each(|_| drop(student.perform(LearnAction::Next)));
        student
    }

    pub(crate) fn perform(&mut self, action: LearnAction) -> Vec<Effect> {
        let now = self.screen.now();
        self.learn.perform(action, &mut self.screen, now)
    }

    pub(crate) fn page(&self) -> Page {
        self.page_with(Naming::Marks)
    }

    fn page_with(&self, naming: Naming) -> Page {
        let Content::Page(page) = self.learn.content(naming, &self.screen) else {
            panic!("a menu")
        };
        *page
    }

    fn menu(&self) -> Menu {
        let Content::Menu(menu) = self.learn.content(Naming::Marks, &self.screen) else {
            panic!("a page")
        };
        menu
    }

    pub(crate) fn board(&self) -> Diagram {
        self.page().board.unwrap()
    }

    /// Gives right answers for as long as the page takes any.
    pub(crate) fn solve(&mut self) {
        while self.page().takes_answers() {
            let played = answer(&self.board());
            self.perform(LearnAction::Move(played));
            assert_eq!(self.page().reply.unwrap().tone, Tone::Good, "{}: {played:?}", self.place());
        }
    }

    fn place(&self) -> String {
        format!("{}, page {}", self.page().title, self.page().steps.unwrap().current)
    }
}

/// Calls `visit` on each page of each lesson.
fn for_each_page(mut visit: impl FnMut(LessonId, &mut Student<'_>)) {
    let home = Home::new();
    let mut student = Student::on_page(&home, "numbers", 1);
    for id in LessonId::all() {
        for _ in 0..student.page().steps.unwrap().total {
            visit(id, &mut student);
            student.perform(LearnAction::Next);
        }
    }
}

#[test]
fn a_learner_finishes_the_whole_course_and_is_sent_to_an_expert_board_with_no_guesses() {
    let home = Home::new();
    let mut student = Student::at(&home, Topic::Home);
    while shown(student.perform(LearnAction::Probe)).is_none() {
        student.solve();
    }
    let game = student.screen.seen();
    assert_eq!(
        (game.title(), game.options().no_guess),
        (Title::Random(Level::Expert.spec()), true)
    );
    drop(student);

    let lessons = Student::at(&home, Topic::Course).menu().entries;
    assert_eq!(lessons.len(), LessonId::all().len());
    assert!(lessons.iter().all(|entry| entry.standing == Standing::Done));
    assert_eq!(home.store().games().history_len(), Ok(0));
}

#[test]
fn brute_force_confirms_every_picture_and_every_answer_taken_or_refused() {
    for_each_page(|_, student| {
        let (board, place) = (student.board(), student.place());
        let risks = risks(&board);
        for (at, role) in &board.highlight.reason {
            match role {
                Role::Safe => assert_eq!(risks[at], 0.0, "{place}: {at}"),
                Role::Mine => assert_eq!(risks[at], 1.0, "{place}: {at}"),
                _ => {}
            }
        }
        if !student.page().takes_answers() {
            return;
        }
        let least = risks.values().copied().fold(1.0, f64::min);
        let wrong = risks.iter().flat_map(|(&at, &risk)| {
            [
                (risk > least + 1e-9).then_some(Move::Probe(at)),
                (risk < 1.0).then_some(Move::Mark(at)),
            ]
        });
        for played in wrong.flatten() {
            student.perform(LearnAction::Move(played));
            assert_eq!(student.page().reply.unwrap().tone, Tone::Caution, "{place}: {played:?}");
        }
        assert_eq!((&student.board().tiles, student.board().ticked.len()), (&board.tiles, 0));
        student.solve();
    });
}

#[test]
fn each_exercise_needs_its_lessons_pattern_and_none_that_comes_later() {
    let mut faults = Vec::new();
    for_each_page(|id, student| {
        let mut needed = Vec::new();
        while student.page().takes_answers() {
            (0..3).for_each(|_| drop(student.perform(LearnAction::Hint)));
            let (board, hinted) = (student.board(), student.board().highlight);
            needed.extend(hinted.pattern.and_then(LessonId::on));
            let played = match hinted.target.map(|(at, _)| (at, hinted.reason[&at])) {
                Some((at, Role::Mine)) => Move::Mark(at),
                Some((at, _)) if id.id() != "chords" => Move::Probe(at),
                _ => answer(&board),
            };
            student.perform(LearnAction::Move(played));
        }
        let teaches_a_pattern = Pattern::from_id(id.id()).is_some() || id.id() == "reduction";
        // A zero is the simplest case of a number that has all its mines.
        let known = if id.id() == "numbers" { LessonId::from_id("all-safe").unwrap() } else { id };
        let hardest = needed.iter().max();
        if hardest.is_some_and(|&it| it > known || (teaches_a_pattern && it != id)) {
            let needed: Vec<_> = needed.iter().map(|it| it.id()).collect();
            faults.push(format!("{} takes {needed:?}", student.place()));
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_words_of_a_picture_name_just_the_numbers_that_it_labels_in_both_languages() {
    for_each_page(|_, student| {
        let labels = student.board().highlight.reason.into_values().filter_map(|role| match role {
            Role::Number(label) => label.map(|label| label.to_string()),
            _ => None,
        });
        let labels: Vec<String> = labels.collect();
        for &language in Language::ALL {
            student.screen.set_language(Some(language));
            let words = &student.page().sentences[0].words;
            let mut named = Label::split(words).into_iter().filter(|(_, label)| label.is_some());
            let stray = named.find(|(name, _)| !labels.iter().any(|label| label == name));
            assert_eq!(stray, None, "{}", student.place());
        }
    });
}

#[test]
fn a_picture_spells_its_marks_out_for_someone_who_does_not_see_it() {
    let home = Home::new();
    let student = Student::on_page(&home, "1-1", 2);
    assert_eq!(student.page().sentences.len(), 1);
    assert_eq!(
        student.page_with(Naming::Coordinates).sentences[1].words,
        "1A is at (4,1). 1B is at (4,2). Undecided: (3,1) and (3,2). Safe: (3,3)."
    );
}

#[test]
fn a_lesson_is_finished_by_its_last_board_and_not_by_skipping_it() {
    let home = Home::new();
    let mut student = Student::at(&home, Topic::Course);
    let standings = |student: &Student<'_>| [0, 1].map(|it| student.menu().entries[it].standing);
    student.perform(LearnAction::Probe);
    (0..5).for_each(|_| drop(student.perform(LearnAction::Next)));
    assert_eq!(student.page().title, "Finding mines");
    student.perform(LearnAction::Back);
    assert_eq!(standings(&student), [Standing::Next, Standing::Open]);

    student.perform(LearnAction::Probe);
    (0..4).for_each(|_| drop(student.perform(LearnAction::Next)));
    student.solve();
    student.perform(LearnAction::Previous);
    student.perform(LearnAction::Next);
    assert_eq!(student.page().buttons.last().unwrap().label, "Next: Finding mines");
    student.perform(LearnAction::Back);
    assert_eq!(
        (standings(&student), student.menu().selected),
        ([Standing::Done, Standing::Next], 1)
    );
    assert!(matches!(shown(student.perform(LearnAction::Back)), Some(Screen::Previous)));
}

#[test]
fn every_pattern_has_a_lesson_and_a_reduced_one_has_the_later_of_two() {
    let lesson = |pattern, form| LessonId::on((pattern, form)).map(LessonId::id);
    Pattern::ALL.iter().for_each(|&it| assert_eq!(lesson(it, Form::Plain), Some(it.id())));
    assert_eq!(lesson(Pattern::OneTwoOne, Form::Reduced), Some("reduction"));
    assert_eq!(lesson(Pattern::Chain, Form::Reduced), Some("chain"));
}

fn lesson_shown(effects: Vec<Effect>) -> &'static str {
    let Some(Screen::Learn(Topic::Lesson(lesson))) = shown(effects) else { panic!("no lesson") };
    lesson.id()
}

#[test]
fn a_hint_an_ending_and_a_review_lead_to_the_patterns_lesson() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").perform(Action::Hint);
    assert!(told(&screen.perform(Action::Lesson)).starts_with("No pattern has been named"));
    screen.perform(Action::Hint);
    assert_eq!(lesson_shown(screen.perform(Action::Lesson)), "1-2-1");

    screen.script("probe 3 2");
    assert!(screen.play.ending(&screen, home.now()).unwrap().next.contains(&Action::Lesson));
    assert_eq!(lesson_shown(screen.perform(Action::Lesson)), "1-2-1");

    let mut review = viewer(screen.perform(Action::Review), home.now());
    assert_eq!(
        lesson_shown(review.perform(ViewerAction::Lesson, &mut screen, home.now())),
        "1-2-1"
    );
}

#[test]
fn only_a_first_launch_offers_the_course_and_only_until_a_move() {
    let home = Home::new();
    let is_offered = |screen: &FrontEnd<'_>| screen.play.invitation(screen, home.now()).is_some();
    let mut screen = FrontEnd::on(&home, map(WALL));
    assert!(is_offered(&screen));
    screen.script("probe 3 2").perform(Action::NewGame);
    assert!(!is_offered(&screen));
    drop(screen);
    assert!(!is_offered(&FrontEnd::on(&home, map(WALL))));
}

#[test]
fn each_rule_has_its_picture() {
    let rules = rules(Text::new(Language::Spanish));
    let shown = |rule: usize| rules[rule].picture.as_slice().iter().map(|it| it.symbol());
    assert_eq!(
        [0, 1, 2].map(|it| String::from_iter(shown(it))),
        ["0011012*01*2", "001.012.01+.", "0011012+01+2"]
    );
}
