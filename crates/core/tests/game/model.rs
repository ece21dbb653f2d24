//! The rules against a naive model of them: recursive, recounting everything, undoing by copies.

use buscaminas_core::map::Map;
use buscaminas_core::rules::{Grid, Layout, Size, WinRule};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use proptest::prelude::*;

use crate::support::{any_command, options, secs, seeded};

type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Won,
    Blown(Place),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
struct State {
    /// `.`, `+`, `?`, or `o` for open.
    cells: Vec<Vec<char>>,
    end: Option<End>,
}

struct Model {
    mines: Vec<Vec<bool>>,
    options: Options,
    state: State,
    earlier: Vec<State>,
    interactions: usize,
}

impl Model {
    fn places(&self) -> Vec<Place> {
        (0..self.mines.len())
            .flat_map(|row| (0..self.mines[0].len()).map(move |col| (row, col)))
            .collect()
    }

    fn around(&self, (row, col): Place) -> Vec<Place> {
        let touches =
            |&(r, c): &Place| (r, c) != (row, col) && r.abs_diff(row) <= 1 && c.abs_diff(col) <= 1;
        self.places().into_iter().filter(touches).collect()
    }

    fn number(&self, at: Place) -> usize {
        self.around(at).into_iter().filter(|&(row, col)| self.mines[row][col]).count()
    }

    fn sign(&self, (row, col): Place) -> char {
        self.state.cells[row][col]
    }

    fn probe(&mut self, at @ (row, col): Place) {
        if !matches!(self.sign(at), '.' | '?') {
            return;
        }
        if self.mines[row][col] {
            self.state.end.get_or_insert(End::Blown(at));
            return;
        }
        self.state.cells[row][col] = 'o';
        if self.options.expansion && self.number(at) == 0 {
            self.around(at).into_iter().for_each(|next| self.probe(next));
        }
    }

    fn mark(&mut self, at @ (row, col): Place) {
        self.state.cells[row][col] = match self.sign(at) {
            '.' => '+',
            '+' if self.options.question_marks => '?',
            '+' | '?' => '.',
            open => open,
        };
    }

    fn chord(&mut self, at: Place) {
        let flags = self.around(at).into_iter().filter(|&near| self.sign(near) == '+').count();
        if self.sign(at) == 'o' && flags == self.number(at) {
            self.around(at).into_iter().for_each(|next| self.probe(next));
        }
    }

    fn is_won(&self) -> bool {
        let all = |holds: &dyn Fn(bool, char) -> bool| {
            self.places()
                .into_iter()
                .all(|(row, col)| holds(self.mines[row][col], self.sign((row, col))))
        };
        let by_flags = self.options.win == WinRule::Conjecture && !all(&|mine, _| !mine);
        all(&|mine, sign| mine || sign == 'o')
            || by_flags && all(&|mine, sign| mine == (sign == '+'))
    }

    fn apply(&mut self, command: Command) {
        let before = self.state.clone();
        let at = command.as_move().map(|played| (played.cell().row(), played.cell().col()));
        match (command, at.filter(|at| self.places().contains(at))) {
            (Command::QuestionMarks(on), _) => self.options.question_marks = on,
            (Command::Undo, _) => return self.state = self.earlier.pop().unwrap_or(before),
            _ if before.end.is_some() => {}
            (Command::GiveUp, _) => self.state.end = Some(End::Quit),
            (Command::Probe(_), Some(at)) => self.probe(at),
            (Command::Mark(_), Some(at)) => self.mark(at),
            (Command::Chord(_), Some(at)) => self.chord(at),
            _ => {}
        }
        if self.state != before {
            self.earlier.push(before);
            self.interactions += usize::from(command != Command::GiveUp);
            self.state.end = self.state.end.or(self.is_won().then_some(End::Won));
        }
    }

    fn symbol(&self, at @ (row, col): Place) -> char {
        match (self.sign(at), self.mines[row][col], self.state.end) {
            ('o', ..) => char::from_digit(self.number(at) as u32, 10).unwrap(),
            (_, _, Some(End::Blown(fatal))) if fatal == at => '@',
            ('+', true, _) | (_, true, Some(End::Won)) => '+',
            (_, true, Some(_)) => '*',
            ('+', false, Some(_)) => 'x',
            (sign, ..) => sign,
        }
    }
}

fn any_mines() -> impl Strategy<Value = Vec<Vec<bool>>> {
    let grid = |(rows, cols)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.15), cols), rows)
    };
    (1..=5usize, 1..=5usize)
        .prop_flat_map(grid)
        .prop_filter("a safe cell", |mines| mines.concat().contains(&false))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_command_does_what_the_naive_model_does(
        mines in any_mines(),
        switches in any::<[bool; 3]>(),
        commands in prop::collection::vec(any_command(), 0..80),
    ) {
        let options = options(|options| {
            options.win = WinRule::ALL[usize::from(switches[0])];
            (options.expansion, options.question_marks) = (switches[1], switches[2]);
        });
        let size = Size::new(mines.len(), mines[0].len()).unwrap();
        let map = Map::new(Layout::new(&Grid::from_vec(size, mines.concat()).unwrap()), None).unwrap();
        let mut session = Session::new(Setup::new(Board::Map(map), options, 0));
        let state = State { cells: vec![vec!['.'; size.cols()]; size.rows()], end: None };
        let mut model = Model { mines, options, state, earlier: Vec::new(), interactions: 0 };

        for command in commands {
            let _ = session.apply(command, secs(0));
            model.apply(command);

            let view = session.view(secs(0));
            let expected: String = model.places().into_iter().map(|at| model.symbol(at)).collect();
            prop_assert_eq!(view.rows().concat(), expected);
            prop_assert_eq!(view.interactions(), model.interactions);
            prop_assert_eq!(view.flags(), model.state.cells.concat().iter().filter(|&&sign| sign == '+').count());
            prop_assert_eq!(view.ending().map(|ending| ending.is_win()), model.state.end.map(|end| end == End::Won));
        }
    }
}
