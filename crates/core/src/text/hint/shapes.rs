//! Words for the deductions that can be seen at a glance.

use super::Teacher;
use crate::rules::Coord;
use crate::solver::{Clue, Overlap, Wall};
use crate::tr;

impl Teacher<'_> {
    pub(super) fn one_number(self, clue: &Clue) -> String {
        let (text, name) = (self.text, self.name(clue));
        let (count, known) = (clue.cells.len(), clue.known.len());
        if clue.missing() > 0 {
            let mines = self.either(
                tr!(text, "hint-are-mines", cells = text.list(&clue.cells), count = count),
                tr!(text, "hint-all-are-mines", count = clue.number),
            );
            tr!(text, "hint-one-tight", clue = name, count = clue.number, mines = mines)
        } else if known == 0 {
            let cells = self.cells(&clue.cells, tr!(text, "hint-cells-marked", count = count));
            let safe = tr!(text, "hint-are-safe", cells = cells, count = count);
            tr!(text, "hint-one-zero", clue = name, safe = safe)
        } else {
            let place = tr!(text, "hint-one-full-at", mines = text.list(&clue.known));
            let (place, safe) = (self.either(place, String::new()), self.safe(&clue.cells, 1));
            tr!(text, "hint-one-full", clue = name, known = known, place = place, safe = safe)
        }
    }

    pub(super) fn overlap(self, overlap: &Overlap) -> Vec<String> {
        let text = self.text;
        let (heavy, light) = (self.names(overlap.heavy()), self.names(overlap.light()));
        let (heavies, lights) = (overlap.heavy().len(), overlap.light().len());
        let (mines, safe) = (overlap.mines(), overlap.safe());
        let shared = overlap.shared_mines();
        let are_safe = self.safe(&safe, lights);
        if mines.is_empty() {
            return vec![
                tr!(
                    text,
                    "hint-inside",
                    heavy = heavy,
                    count = heavies,
                    need = shared,
                    light = &light
                ),
                tr!(text, "hint-inside-safe", light = light, count = lights, safe = are_safe),
            ];
        }
        let cells = self.other_cells(&mines, heavies);
        let are_mines = tr!(text, "hint-are-mines", cells = cells, count = mines.len());
        let need = shared + mines.len();
        let mut sentences = vec![
            tr!(text, "hint-limit", light = &light, count = lights, most = shared, heavy = &heavy),
            tr!(
                text,
                "hint-limit-mines",
                heavy = heavy,
                count = heavies,
                need = need,
                mines = are_mines
            ),
        ];
        if !safe.is_empty() {
            sentences.push(tr!(
                text,
                "hint-limit-safe",
                shared = shared,
                light = light,
                count = lights,
                safe = are_safe
            ));
        }
        sentences
    }

    /// One number has its mines, and that leaves the other no cell to spare.
    pub(super) fn two_steps(self, overlap: &Overlap) -> Vec<String> {
        let (text, heavy, mines) = (self.text, self.names(overlap.heavy()), overlap.mines());
        let cells = self.other_cells(&mines, 1);
        let mines = tr!(text, "hint-are-mines", cells = cells, count = mines.len());
        let complete = overlap.light().iter().map(|clue| self.one_number(clue));
        complete.chain([tr!(text, "hint-no-spare", heavy = heavy, mines = mines)]).collect()
    }

    pub(super) fn wall(self, wall: &Wall) -> Vec<String> {
        let (text, [[one, two, next], [last, _, mirror]]) = (self.text, wall.ends());
        let mines = wall.mines();
        let [first, second] =
            [(mines.first(), next), (mines.last(), mirror)].map(|(mine, clue)| {
                self.either(
                    tr!(text, "hint-wall-at", cell = text.list(mine)),
                    tr!(text, "hint-wall-facing", clue = self.name(clue)),
                )
            });
        let (ends, safe) = (self.names([one, last]), self.safe(&wall.safe(), 2));
        vec![
            tr!(text, "hint-wall", one = self.name(one), two = self.name(two), place = first),
            tr!(text, "hint-wall-mirror", place = second),
            tr!(text, "hint-wall-safe", ends = ends, safe = safe),
        ]
    }

    /// Says that the other `cells` of so many `owners` are safe.
    fn safe(self, cells: &[Coord], owners: usize) -> String {
        let named = self.other_cells(cells, owners);
        tr!(self.text, "hint-are-safe", cells = named, count = cells.len())
    }
}
