//! The start of a new puzzle: a random solution, and for each region a thin path through its stars.

use std::collections::VecDeque;

use crate::{
    Mark,
    base::rng::Rng,
    stars::{
        Puzzle, Solution,
        exact::quick_solution,
        puzzle::{Cell, NO_REGION},
    },
};

/// How many positions the search for a solution may see before it starts afresh.
const PATIENCE: u64 = 200;

/// Solves a board whose regions are its rows, with some cells crossed at random.
fn random_solution(side: usize, stars: u8, rng: &mut Rng) -> Option<Solution> {
    let mut blank = Puzzle::striped(side, stars.into()).ok()?;
    let slack = side - 4 * usize::from(stars);
    for _ in 0..side * side * slack / (slack + 6) + 1 {
        blank.marks[rng.below(side * side)] = Mark::Cross;
    }
    quick_solution(&blank, PATIENCE)?
}

/// Joins a region to the nearest star that is in none, through cells that are in none.
fn reach_star(puzzle: &mut Puzzle, region: u8, is_star: &[bool], rng: &mut Rng) -> Option<()> {
    let mut waiting: VecDeque<Cell> =
        puzzle.cells().filter(|&it| puzzle.regions[it] == region).collect();
    let mut came_from = vec![None; is_star.len()];
    let mut end = loop {
        let cell = waiting.pop_front()?;
        if is_star[cell] && puzzle.regions[cell] == NO_REGION {
            break cell;
        }
        let mut free: Vec<Cell> =
            puzzle.beside(cell).filter(|&it| puzzle.regions[it] == NO_REGION).collect();
        rng.shuffle(&mut free);
        for next in free {
            if came_from[next].is_none() {
                came_from[next] = Some(cell);
                waiting.push_back(next);
            }
        }
    };
    while let Some(before) = came_from[end] {
        puzzle.regions[end] = region;
        end = before;
    }
    Some(())
}

/// Most of its cells are in no region yet. `None` if chance was against it.
pub(super) fn skeleton(side: usize, stars: u8, rng: &mut Rng) -> Option<(Puzzle, Solution)> {
    let solution = random_solution(side, stars, rng)?;
    let is_star: Vec<bool> = solution.marks().iter().map(|&mark| mark == Mark::Star).collect();
    let mut puzzle = Puzzle::with_regions(side, stars, vec![NO_REGION; side * side]);
    // Working inwards from the corners leaves no star stranded in one.
    let mut starts = solution.stars.clone();
    rng.shuffle(&mut starts);
    let from_middle = |line: usize| (2 * line + 1).abs_diff(side);
    starts.sort_by_key(|&cell| {
        std::cmp::Reverse(from_middle(cell / side) + from_middle(cell % side))
    });
    for region in 0..side as u8 {
        let &start = starts.iter().find(|&&cell| puzzle.regions[cell] == NO_REGION)?;
        puzzle.regions[start] = region;
        (1..stars).try_for_each(|_| reach_star(&mut puzzle, region, &is_star, rng))?;
    }
    Some((puzzle, solution))
}
