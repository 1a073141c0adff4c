//! Programs that compiled against the release, and leave their types to be inferred.
//! A new type parameter would break them, even with a default.

use gridtrace::slitherlink::{Puzzle, Solution, Verdict};

#[test]
fn a_bare_verdict_needs_no_type() {
    let none = Verdict::None;
    assert_eq!(format!("{none:?}"), "None");
}

#[test]
fn the_variants_can_be_imported() {
    use Verdict::*;
    let count = |verdict| match verdict {
        None => 0,
        Unique(_) => 1,
        Multiple(..) => 2,
    };
    let solve = |clues| Puzzle::parse(clues).unwrap().solve();
    assert_eq!(["0", "4", "32/23"].map(solve).map(count), [0, 1, 2]);
}

#[test]
fn methods_can_be_passed_by_their_paths() {
    let puzzles = ["4"].map(Puzzle::parse).map(Result::unwrap);
    let puzzles = puzzles.each_ref().map(Puzzle::without_marks);
    let [Verdict::Unique(only)] = puzzles.each_ref().map(Puzzle::solve) else { panic!() };
    assert_eq!([&only].map(Solution::inside_rows), [["1"]]);
}

#[test]
fn the_path_of_a_method_fixes_its_types() {
    let puzzles = [].map(Puzzle::without_marks);
    assert_eq!(format!("{puzzles:?}"), "[]");
}
