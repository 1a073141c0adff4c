use super::{
    reshape::reshaped,
    review::with_obvious_crosses,
    slots::{mark_slots, set_mark},
    *,
};
use crate::{
    Mark,
    Place::{self, Cell, Horizontal, Vertical},
    base::{job::Job, rng::Rng},
    slitherlink::{Puzzle, check::pieces, puzzle::Clue},
};

const RIM: &str = "212/1.1/212";
const FIRST_CELL: [Place; 4] = [Horizontal(0, 0), Vertical(0, 1), Horizontal(1, 0), Vertical(0, 0)];

fn play(game: &mut Game, places: &[Place], mark: Mark) {
    let grid = game.draft.grid;
    for place in places {
        set_mark(&mut game.draft, place.slot(grid.rows, grid.cols), mark);
    }
    assert!(game.commit());
}

fn random_edit(game: &mut Game, rng: &mut Rng) {
    let puzzle = &mut game.draft;
    match rng.below(10) {
        0 => *puzzle = reshaped(puzzle, Reshape::Rotate).unwrap(),
        1 => {
            puzzle.clues[rng.below(6)] = Clue::from_symbol(b"01234.?"[rng.below(7)].into()).unwrap()
        }
        _ => {
            let mark = [Mark::Unknown, Mark::Line, Mark::Cross][rng.below(3)];
            set_mark(puzzle, rng.below(mark_slots(puzzle)), mark);
        }
    }
}

#[test]
fn every_edit_undoes_and_redoes_even_after_a_save() {
    let (mut game, mut rng) = (Game::new(Puzzle::drawn("3.2/.?1")), Rng::new(7));
    let mut boards = vec![game.draft.clone()];
    while boards.len() < 300 {
        random_edit(&mut game, &mut rng);
        if game.commit() {
            boards.push(game.draft.clone());
        }
    }
    for board in boards.iter().rev().skip(1) {
        game = Game::restore(&game.save()).unwrap();
        game.undo();
        assert_eq!(&game.draft, board);
    }
    for board in &boards[1..] {
        game.redo();
        assert_eq!(&game.draft, board);
    }
}

#[test]
fn a_trial_of_any_length_is_discarded_exactly_after_a_save() {
    let (mut game, mut rng) = (Game::new(Puzzle::drawn("3.2/.?1")), Rng::new(8));
    play(&mut game, &[Horizontal(0, 0)], Mark::Line);
    let before = game.draft.clone();
    game.begin_trial();
    play(&mut game, &[Horizontal(0, 0), Vertical(1, 3)], Mark::Cross);
    assert_eq!(game.trial_places(), [Horizontal(0, 0), Vertical(1, 3)]);
    for _ in 0..20_000 {
        random_edit(&mut game, &mut rng);
        game.commit();
    }
    let mut game = Game::restore(&game.save()).unwrap();
    game.discard_trial();
    assert_eq!(game.draft, before);
}

#[test]
fn the_first_format_of_positions_and_saves_still_opens() {
    let text = "3/2/82g.b/19c\n< 8:0\ntrial\n<=2/2/3/1\n> 0:1";
    let mut game = Game::restore(text).unwrap();
    assert_eq!(game.draft.clue_rows(), ["3.2", ".?1"]);
    assert_eq!(game.trial_places(), [Horizontal(0, 2)]);
    game.redo();
    assert_eq!(game.draft.shades[0], Mark::Inside);
    game.discard_trial();
    let lines = game.draft.grid.edges().filter(|&edge| game.draft.edges[edge] == Mark::Line);
    assert_eq!(lines.map(|edge| edge.0).collect::<Vec<_>>(), [4, 5]);
    game.undo();
    assert_eq!(game.draft.clue_rows(), ["3.", ".."]);
}

#[test]
fn a_damaged_save_is_refused_whole() {
    for text in
        ["", "3/2//2", "3/2//1z", "1/1//1001", "3/2//1\n< 99:1", "3/2//1\n< 0:7", "3/2//1\né"]
    {
        assert_eq!(Game::restore(text), None, "{text}");
    }
}

#[test]
fn reshaping_keeps_clues_and_marks() {
    let mut game = Game::new(Puzzle::drawn("012/3.?"));
    play(&mut game, &[Horizontal(0, 0)], Mark::Line);
    let lines = |puzzle: &Puzzle| puzzle.grid.edge_place(pieces(puzzle)[0][0]);
    for (reshape, rows, line) in [
        (Reshape::Rotate, "30/.1/?2", Vertical(0, 2)),
        (Reshape::Mirror, "210/?.3", Horizontal(0, 2)),
        (Reshape::Grow([1, -1, 0, 2]), "..../..01/..3.", Horizontal(1, 2)),
    ] {
        let result = reshaped(&game.draft, reshape).unwrap();
        assert_eq!((result.clue_rows().join("/").as_str(), lines(&result)), (rows, line));
    }
    assert!(reshaped(&game.draft, Reshape::Grow([0, 0, -2, 0])).is_err());
    assert!(reshaped(&game.draft, Reshape::Grow([0, 254, 0, 0])).is_err());
}

#[test]
fn a_closed_loop_points_out_every_unmet_clue_but_only_in_play() {
    let mut game = Game::new(Puzzle::drawn(RIM));
    assert!(Review::of(&game.draft, true).broken.is_empty());
    play(&mut game, &FIRST_CELL, Mark::Line);
    let review = Review::of(&game.draft, true);
    assert_eq!((review.met.len(), review.broken.len(), review.early_loops.len()), (2, 6, 4));
    assert_eq!(Review::of(&game.draft, false).broken.len(), 1);
}

#[test]
fn any_valid_loop_wins_but_not_while_editing() {
    let mut game = Game::new(Puzzle::drawn(".1./..."));
    play(&mut game, &FIRST_CELL, Mark::Line);
    assert!(Review::of(&game.draft, true).solved);
    assert!(!Review::of(&game.draft, false).solved);
    play(&mut game, &[Vertical(1, 0)], Mark::Line);
    assert_eq!(Review::of(&game.draft, true).bad_dots, [game.draft.grid.vertex(1, 0)]);
}

#[test]
fn obvious_crosses_spread_into_dead_ends() {
    let filled = with_obvious_crosses(&Puzzle::drawn("0../..."));
    assert_eq!(filled.edges.iter().filter(|&&mark| mark == Mark::Cross).count(), 7);
}

#[test]
fn checking_finds_the_first_wrong_move_that_still_stands() {
    let standing = |game: &Game| CheckJob::new(game.clone()).finish();
    let mut game = Game::new(Puzzle::drawn(RIM));
    play(&mut game, &[Cell(1, 1)], Mark::Outside);
    assert_eq!(standing(&game), Standing::Wrong(Some(1)));
    play(&mut game, &[Cell(1, 1)], Mark::Inside);
    assert_eq!(standing(&game), Standing::Right);
    play(&mut game, &[Horizontal(0, 1)], Mark::Cross);
    play(&mut game, &[Horizontal(0, 0)], Mark::Line);
    assert_eq!(standing(&game), Standing::Wrong(Some(2)));
    assert_eq!(standing(&Game::new(game.draft)), Standing::Wrong(None));

    let mut ambiguous = Game::new(Puzzle::drawn(".../..."));
    play(&mut ambiguous, &FIRST_CELL, Mark::Line);
    assert_eq!(standing(&ambiguous), Standing::Right);
    play(&mut ambiguous, &[Vertical(1, 3)], Mark::Line);
    assert_eq!(standing(&ambiguous), Standing::Wrong(Some(1)));
    assert_eq!(standing(&Game::new(Puzzle::drawn("00"))), Standing::Impossible);
}
