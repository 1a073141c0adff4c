use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    Mark,
    Place::{self, Cell, Horizontal, Vertical},
    base::job::Job,
    game::{self, CheckJob, Standing},
    genre::Genre,
    slitherlink::{Puzzle, check::pieces, puzzle::AnyPuzzle},
    testkit::seeded,
};

type Game = game::Game<AnyPuzzle>;

fn game_on(rows: &str) -> Game {
    Game::new(Puzzle::drawn(rows).into())
}

fn board(game: &Game) -> Puzzle {
    game.draft.clone().on_shape().unwrap()
}

fn slots(game: &Game, places: &[Place]) -> Vec<usize> {
    let (rows, cols) = game.draft.size();
    places.iter().map(|place| place.slot(rows, cols)).collect()
}

const RIM: &str = "212/1.1/212";
const FIRST_CELL: [Place; 4] = [Horizontal(0, 0), Vertical(0, 1), Horizontal(1, 0), Vertical(0, 0)];

fn play(game: &mut Game, places: &[Place], mark: Mark) {
    slots(game, places).into_iter().for_each(|slot| game.set_mark(slot, mark));
    assert!(game.commit());
}

#[derive(Clone, Debug)]
enum Command {
    Rotate,
    Clue(usize, char),
    Mark(usize, Mark),
    Begin,
    Keep,
    Discard,
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let symbol = select(&['0', '3', '.', '?'][..]);
    let mark = select(&[Mark::Unknown, Mark::Line, Mark::Cross][..]);
    let command = prop_oneof![
        6 => (0..23_usize, mark).prop_map(|(slot, mark)| Command::Mark(slot, mark)),
        1 => (0..6_usize, symbol).prop_map(|(cell, symbol)| Command::Clue(cell, symbol)),
        4 => select(&[Command::Rotate, Command::Begin, Command::Keep, Command::Discard][..]),
    ];
    vec(command, 0..60)
}

fn moves(game: &Game) -> usize {
    game.save().matches("\n<").count()
}

fn obey(game: &mut Game, command: &Command) {
    match *command {
        Command::Rotate => game.draft = reshaped(&board(game), Reshape::Rotate).unwrap().into(),
        Command::Clue(cell, symbol) => _ = game.draft.swap_given(cell, symbol).unwrap(),
        Command::Mark(slot, mark) => game.set_mark(slot, mark),
        Command::Begin => game.begin_trial(),
        Command::Keep => game.keep_trial(),
        Command::Discard => game.discard_trial(),
    }
    game.commit();
}

proptest! {
    #![proptest_config(seeded::config(100))]

    #[test]
    fn every_command_undoes_and_redoes_even_after_a_save(commands in commands()) {
        let seen = |game: &Game| (game.draft.clone(), game.in_trial(), game.settled());
        let mut game = game_on("3.2/.?1");
        let mut states = vec![seen(&game)];
        for command in &commands {
            obey(&mut game, command);
            states.resize(moves(&game) + 1, seen(&game));
        }
        for state in states.iter().rev().skip(1) {
            game = Game::restore(&game.save()).unwrap();
            game.undo();
            prop_assert_eq!(&seen(&game), state);
        }
        for state in &states[1..] {
            game.redo();
            prop_assert_eq!(&seen(&game), state);
        }
    }

    #[test]
    fn discarding_a_trial_never_touches_a_clue(commands in commands()) {
        let mut game = game_on("3.2/.?1");
        commands.iter().for_each(|command| obey(&mut game, command));
        let clues = game.draft.without_marks();
        game.discard_trial();
        prop_assert_eq!(game.draft.without_marks(), clues);
    }
}

#[test]
fn a_trial_of_any_length_is_discarded_exactly_after_a_save() {
    let mut game = game_on("3.2/.?1");
    play(&mut game, &[Horizontal(0, 0)], Mark::Line);
    let before = game.draft.clone();
    game.begin_trial();
    play(&mut game, &[Horizontal(0, 0), Vertical(1, 3)], Mark::Cross);
    assert_eq!(game.trial_slots(), slots(&game, &[Horizontal(0, 0), Vertical(1, 3)]));
    for turn in 0..20_000 {
        obey(&mut game, &Command::Mark(turn % 23, [Mark::Line, Mark::Cross][turn % 2]));
    }
    let mut game = Game::restore(&game.save()).unwrap();
    game.discard_trial();
    assert_eq!(game.draft, before);
}

#[test]
fn the_first_format_of_positions_and_saves_still_opens() {
    let text = "3/2/82g.b/19c\n< 8:0\ntrial\n<=2/2/3/1\n> 0:1";
    let mut game = Game::restore(text).unwrap();
    assert_eq!(board(&game).clue_rows(), ["3.2", ".?1"]);
    assert_eq!(game.trial_slots(), slots(&game, &[Horizontal(0, 2)]));
    game.redo();
    assert_eq!(board(&game).shades[0], Mark::Inside);
    game.discard_trial();
    let lines = board(&game).grid.edges().filter(|&edge| board(&game).edges[edge] == Mark::Line);
    assert_eq!(lines.map(|edge| edge.0).collect::<Vec<_>>(), [4, 5]);
    while game.next_undo().is_some() {
        game.undo();
    }
    assert_eq!(board(&game).clue_rows(), ["3.", ".."]);
}

#[test]
fn crosses_or_shading_that_leave_exactly_a_solution_draw_it_in() {
    let wins_with = |places: &[Place], mark| {
        let mut game = game_on("33.");
        places.iter().for_each(|place| game.set_mark(place.slot(1, 3), mark));
        let mut puzzle = board(&game);
        draw_implied_loop(&mut puzzle, false);
        Review::of(&puzzle, true).solved
    };
    let crosses = [Vertical(0, 1), Horizontal(0, 2), Horizontal(1, 2), Vertical(0, 3)];
    assert!(wins_with(&crosses, Mark::Cross));
    assert!(!wins_with(&crosses[..3], Mark::Cross));
    assert!(wins_with(&[Cell(0, 0), Cell(0, 1)], Mark::Inside));
    assert!(!wins_with(&[Cell(0, 0)], Mark::Inside));
    assert!(wins_with(&[Cell(0, 2)], Mark::Outside));
    assert!(!wins_with(&[Cell(0, 1)], Mark::Outside));
}

#[test]
fn a_line_is_carried_on_only_while_it_has_one_way_out() {
    let mut game = game_on(".../...");
    play(&mut game, &[Vertical(0, 1)], Mark::Cross);
    let before = board(&game).edges;
    game.set_mark(Horizontal(0, 0).slot(2, 3), Mark::Line);
    let mut puzzle = board(&game);
    carry_lines_on(&mut puzzle, &before, false);
    let grid = puzzle.grid;
    let lines = grid.edges().filter(|&edge| puzzle.edges[edge] == Mark::Line);
    let places: Vec<_> = lines.map(|edge| grid.edge_place(edge)).collect();
    assert_eq!(places, [Horizontal(0, 0), Horizontal(0, 1), Vertical(0, 0)]);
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
    let mut game = game_on("012/3.?");
    play(&mut game, &[Horizontal(0, 0)], Mark::Line);
    let lines = |puzzle: &Puzzle| puzzle.grid.edge_place(pieces(puzzle)[0][0]);
    for (reshape, rows, line) in [
        (Reshape::Rotate, "30/.1/?2", Vertical(0, 2)),
        (Reshape::Mirror, "210/?.3", Horizontal(0, 2)),
        (Reshape::Grow([1, -1, 0, 2]), "..../..01/..3.", Horizontal(1, 2)),
    ] {
        let result = reshaped(&board(&game), reshape).unwrap();
        assert_eq!((result.clue_rows().join("/").as_str(), lines(&result)), (rows, line));
    }
    assert!(reshaped(&board(&game), Reshape::Grow([0, 0, -2, 0])).is_err());
    assert!(reshaped(&board(&game), Reshape::Grow([0, 254, 0, 0])).is_err());
}

#[test]
fn a_closed_loop_points_out_every_unmet_clue_but_only_in_play() {
    let mut game = game_on(RIM);
    assert!(Review::of(&board(&game), true).broken.is_empty());
    play(&mut game, &FIRST_CELL, Mark::Line);
    let review = Review::of(&board(&game), true);
    assert_eq!((review.met.len(), review.broken.len(), review.early_loops.len()), (2, 6, 4));
    assert_eq!(Review::of(&board(&game), false).broken.len(), 1);
}

#[test]
fn any_valid_loop_wins_but_not_while_editing() {
    let mut game = game_on(".1./...");
    play(&mut game, &FIRST_CELL, Mark::Line);
    assert!(Review::of(&board(&game), true).solved);
    assert!(!Review::of(&board(&game), false).solved);
    play(&mut game, &[Vertical(1, 0)], Mark::Line);
    assert_eq!(Review::of(&board(&game), true).bad_dots, [board(&game).grid.vertex(1, 0)]);
}

#[test]
fn obvious_crosses_spread_into_dead_ends() {
    let filled = with_obvious_crosses(&Puzzle::drawn("0../..."));
    assert_eq!(filled.edges.iter().filter(|&&mark| mark == Mark::Cross).count(), 7);
}

#[test]
fn checking_finds_the_first_wrong_move_that_still_stands() {
    let standing = |game: &Game| CheckJob::new(game.clone()).finish();
    let mut game = game_on(RIM);
    play(&mut game, &[Cell(1, 1)], Mark::Outside);
    assert_eq!(standing(&game), Standing::Wrong(Some(1)));
    play(&mut game, &[Cell(1, 1)], Mark::Inside);
    assert_eq!(standing(&game), Standing::Right);
    play(&mut game, &[Horizontal(0, 1)], Mark::Cross);
    play(&mut game, &[Horizontal(0, 0)], Mark::Line);
    assert_eq!(standing(&game), Standing::Wrong(Some(2)));
    assert_eq!(standing(&Game::new(game.draft)), Standing::Wrong(None));

    let mut ambiguous = game_on(".../...");
    play(&mut ambiguous, &FIRST_CELL, Mark::Line);
    assert_eq!(standing(&ambiguous), Standing::Right);
    play(&mut ambiguous, &[Vertical(1, 3)], Mark::Line);
    assert_eq!(standing(&ambiguous), Standing::Wrong(Some(1)));
    assert_eq!(standing(&game_on("00")), Standing::Impossible);
}
