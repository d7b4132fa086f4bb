//! Which moment of a record a picture shows, and with which marks.

use crate::record;
use go_sgf::{ErrorKind, Mark, Picture, PictureOptions, limits};

const TREE: &str = "(;SZ[5];B[aa](;W[ba];B[ca](;W[da])(;W[db];B[dc]))(;W[bb]MN[1];B[cb];W[bb]))";

fn options() -> PictureOptions {
    PictureOptions::default()
}

fn picture(sgf: &str, options: PictureOptions) -> Picture {
    record(sgf).picture(&options).unwrap()
}

fn played(picture: &Picture) -> String {
    let game = picture.game();
    Vec::from_iter(game.moves().iter().map(|(_, mv)| mv.vertex(game.size()))).join(" ")
}

fn names(picture: &Picture) -> Vec<&str> {
    picture.marks().iter().map(Mark::name).collect()
}

#[test]
fn a_path_takes_a_branch_at_each_fork() {
    for (path, moves, forks) in [
        ("", "A5 B5 C5 D5", &[2, 4][..]),
        ("1", "A5 B5 C5 D5", &[4]),
        ("1.1.1", "A5 B5 C5 D5", &[]),
        ("1.2", "A5 B5 C5 D4 D3", &[]),
        ("4:2", "A5 B5 C5 D4 D3", &[]),
        ("2:1,4:2", "A5 B5 C5 D4 D3", &[]),
    ] {
        let picture = picture(TREE, options().with_variation(path));
        assert_eq!((played(&picture).as_str(), picture.forks()), (moves, forks), "{path}");
    }
    // The moves before a fault can still be seen.
    let side = options().with_variation("2");
    assert_eq!(record(TREE).picture(&side).unwrap_err().kind(), ErrorKind::Occupied);
    let picture = picture(TREE, side.with_move(3));
    assert_eq!((played(&picture).as_str(), picture.line_length()), ("A5 B4 C4", 4));
}

#[test]
fn what_the_record_lacks_is_refused_with_the_reason() {
    for (options, why) in [
        (options().with_variation("3"), "the fork at move 2 has only 2 branches"),
        (options().with_variation("1.2.2"), "the line has no fork after move 4"),
        (options().with_variation("3:2"), "the line has no fork at move 3"),
        (options().with_variation("0"), "as in 45:2"),
        (options().with_variation("1..2"), "as in 45:2"),
        (options().with_move(5), "the game has only 4 moves"),
        (options().with_variation("4:2").with_numbers(6..), "the variation has only 5 moves"),
        (options().with_numbers(0..3), "moves are numbered from 1"),
        (options().with_numbers(3..3), "move 3 comes after move 2"),
        (options().with_numbers(3..).with_move(2), "move 3 comes after move 2"),
        (options().with_numbers(1..=2).with_move(3), "ends at move 2 cannot show move 3"),
    ] {
        let error = record(TREE).picture(&options).unwrap_err();
        assert!(error.kind() == ErrorKind::NotFound && error.message().ends_with(why), "{error}");
    }
}

#[test]
fn numbers_stop_with_the_line_and_start_where_mn_says() {
    let row =
        |options, row| picture(TREE, options).to_string().lines().nth(row).unwrap().to_owned();
    assert_eq!(row(options().with_numbers(2..=usize::MAX), 1), "5 X  O2 X3 O4 .  5");
    assert_eq!(row(options().with_numbers(..).with_move(2), 1), "5 X1 O2 .  .  .  5");
    let side = || options().with_variation("2");
    assert_eq!(row(side().with_numbers(2..=3), 2), "4 .  O1 X2 .  .  4");
    assert_eq!(row(side().with_numbers(3..=3), 2), "4 .  O  X2 .  .  4");
    assert_eq!(row(side().with_numbers(1..=3), 2), "4 .  O2 X3 .  .  4");
}

#[test]
fn marks_last_until_the_board_changes() {
    let sgf =
        "(;SZ[5]TR[aa:ab];B[cc]SQ[cc]C[one];CR[aa]M[bb]L[dd]C[two];W[dc]LN[aa:bb];AB[ee]AR[aa:bb])";
    assert_eq!(names(&picture(sgf, options().with_move(0))), ["triangle"; 2]);
    let first = picture(sgf, options().with_move(1));
    assert_eq!(names(&first), ["square", "circle", "cross", "label"]);
    assert_eq!(first.comment(), Some("one\ntwo"));
    assert_eq!(names(&picture(sgf, options())), ["arrow"]);
    let record = record(sgf);
    assert_eq!(names(&record.main_line().nth(1).unwrap().picture(&options()).unwrap()), ["square"]);
}

#[test]
fn a_faulty_mark_is_a_warning_at_its_place_and_the_rest_is_drawn() {
    let sgf =
        "(;SZ[5]\nTR[aa][zz][b]\nLB[bb][cc:x][cc:y][ff:z]\nAR[aa][aa:aa][aa:zz][aa:bb]\nVW[aa:tt])";
    let picture = picture(sgf, options().with_crop());
    let places = picture.warnings().iter().map(|it| (it.line(), it.column()));
    let expected = [(2, 8), (2, 12), (3, 1), (3, 14), (3, 20), (4, 1), (4, 8), (4, 15), (5, 1)];
    assert_eq!(Vec::from_iter(places), expected);
    assert!(picture.warnings().iter().all(|warning| warning.kind() == ErrorKind::Mark));
    assert_eq!(names(&picture), ["triangle", "label", "label", "arrow"]);
}

#[test]
fn a_view_holds_until_the_next() {
    let sgf = "(;VW[aa:cb];B[aa];W[ba]VW[ba][da];B[ab]VW[])";
    let columns =
        |options| picture(sgf, options).to_string().lines().next().unwrap().replace(' ', "");
    let cropped = [0, 1, 2, 3].map(|moves| columns(options().with_crop().with_move(moves)));
    assert_eq!(cropped, ["ABC", "ABC", "BCD", "ABCD"]);
    assert_eq!(columns(options().with_move(1)).len(), 19);
}

#[test]
fn many_marks_make_a_picture_of_bounded_size() {
    let node = ";TR[aa:ZZ][!]LB[aa:x]AR[aa:ZZ]";
    let picture = picture(&format!("(;SZ[52]{})", node.repeat(20_000)), options());
    assert_eq!(picture.warnings().len(), limits::WARNINGS + 1);
    assert!(picture.svg().len() < 500_000 && picture.to_string().len() < 20_000);
}
