//! The order in which a sweep visits the groups of a component.
//!
//! A clue is *active* from the visit to its first group until the visit to its last. The sweep's
//! states multiply with each active clue, so a good route keeps few of them.

use super::frontier::Frontier;

/// Finds the components of a frontier, and a route through each.
#[derive(Debug, Default)]
pub(super) struct Router {
    /// For each clue, its groups that no route has visited.
    unvisited: Vec<u8>,
    visited: Vec<bool>,
    active: Vec<u32>,
    route: Vec<u32>,
}

impl Router {
    pub(super) fn reset(&mut self, frontier: &Frontier) {
        self.unvisited.clear();
        self.unvisited.extend(frontier.clues.iter().map(|clue| clue.groups.len() as u8));
        self.visited.clear();
        self.visited.resize(frontier.groups.len(), false);
    }

    /// The groups of the component of `clue`, unless that component has had its route.
    pub(super) fn route(&mut self, frontier: &Frontier, clue: usize) -> Option<&[u32]> {
        if self.unvisited[clue] == 0 {
            return None;
        }
        self.route.clear();
        let mut next = Some(clue as u32);
        while let Some(clue) = next {
            for &group in &frontier.clues[clue as usize].groups {
                self.visit(frontier, group);
            }
            self.active.retain(|&clue| self.unvisited[clue as usize] > 0);
            let hopeful = self.active.iter().copied().take(64);
            next = hopeful.min_by_key(|&clue| self.unvisited[clue as usize]);
        }
        Some(&self.route)
    }

    fn visit(&mut self, frontier: &Frontier, group: u32) {
        if std::mem::replace(&mut self.visited[group as usize], true) {
            return;
        }
        self.route.push(group);
        for &clue in &frontier.groups[group as usize].clues {
            let unvisited = &mut self.unvisited[clue as usize];
            if usize::from(*unvisited) == frontier.clues[clue as usize].groups.len() {
                self.active.push(clue);
            }
            *unvisited -= 1;
        }
    }
}
