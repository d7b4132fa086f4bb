use std::fmt::{self, Write};
use std::path::Path;

use games_archive::{Archive, Report, Summary, Threads};

use crate::{stream, write};

fn describe<T>(text: &mut String, report: &Report<T>) {
    let (file, game) = (Path::new(report.file()).file_name().unwrap(), report.game());
    writeln!(text, "{file:?} {game:?} {:?} {:?}", report.error(), report.warnings()).unwrap();
}

/// Many small files around a large one, each with a whole game, a repair and an error, and last a
/// file with no game.
fn folder_of(ending: &str, games: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for index in 0..150 {
        let copies = if index == 70 { 1000 } else { 1 };
        write(folder.path(), &format!("{}/{index:03}.{ending}", index / 50), &games.repeat(copies));
    }
    write(folder.path(), &format!("z.{}", ending.to_uppercase()), "");
    write(folder.path(), "notes.txt", games);
    write(folder.path(), &format!("._a.{ending}"), "\0\x05");
    folder
}

#[track_caller]
fn check_on_any_threads(run: impl Fn(Threads, &mut String) -> Result<Summary, fmt::Error>) {
    let mut alone = String::new();
    let summary = run(Threads::new(1), &mut alone).unwrap();
    let (copies, kept) = (1149, summary.kept());
    assert_eq!((summary.files(), summary.games(), kept), (151, 3 * copies, 2 * copies));
    assert_eq!((summary.errors(), summary.file_errors()), (copies + 1, 1));
    assert_eq!(summary.warnings(), copies);
    let files = alone.lines().map(|line| line.split(' ').next());
    assert!(files.is_sorted());
    for threads in [2, 7] {
        let mut shared = String::new();
        assert_eq!(run(Threads::new(threads), &mut shared).as_ref(), Ok(&summary));
        assert!(shared == alone, "{threads} threads differ");
    }
}

#[test]
fn pgn_reports_are_the_same_on_any_number_of_threads() {
    let folder = folder_of("pgn", "1. e4 e5 *\n\n1. e2-e4 *\n\n1. e4 e4 *\n\n");
    check_on_any_threads(|threads, all| {
        let archive = Archive::pgn([folder.path()]).with_threads(threads);
        archive.check(|text, it| describe(text, &it), |text: String| all.write_str(&text))
    });
}

#[test]
fn sgf_reports_are_the_same_on_any_number_of_threads() {
    let folder = folder_of("sgf", "(;B[aa])\n(;PB[dark[2k]];B[aa])\n(;B[aa];W[aa]) ");
    check_on_any_threads(|threads, all| {
        let archive = Archive::sgf([folder.path()]).with_threads(threads);
        archive.check(|text, it| describe(text, &it), |text: String| all.write_str(&text))
    });
}

#[test]
fn progress_reaches_the_size() {
    let folder = tempfile::tempdir().unwrap();
    ["a.pgn", "deep/b.pgn"].into_iter().for_each(|name| write(folder.path(), name, "1. e4 *\n"));
    let archive = Archive::pgn([folder.path()]);
    let (control, size) = (archive.control(), archive.size());
    archive.check(|(), _| (), Ok::<(), ()>).unwrap();
    assert_eq!((size, control.bytes_read()), (Some(16), 16));
    assert_eq!(Archive::pgn(stream("1. e4 *")).size(), None);
}

#[test]
fn nothing_is_delivered_after_a_stop() {
    for threads in [1, 3].map(Threads::new) {
        let archive = Archive::sgf(stream("(;B[aa])".repeat(100_000))).with_threads(threads);
        let (control, mut batches) = (archive.control(), 0);
        let stop = |()| {
            batches += 1;
            control.stop();
            Ok::<(), ()>(())
        };
        let summary = archive.check(|(), _| (), stop).unwrap();
        assert_eq!((batches, summary.is_stopped(), summary.errors()), (1, true, 0));
        assert!(control.bytes_read() < 400_000);
    }
}

#[test]
fn slow_work_is_shared_record_by_record_and_delivered_in_order() {
    let (both, mut numbers) = (std::sync::Barrier::new(2), Vec::new());
    let archive = Archive::sgf(stream("(;B[aa])".repeat(4))).with_threads(Threads::new(2));
    let work = |report: Report<_>| {
        both.wait();
        vec![report.game()]
    };
    assert_eq!(archive.map(work, crate::append_to(&mut numbers)).unwrap().games(), 4);
    assert_eq!(numbers, [1, 2, 3, 4].map(Some));
    let archive = Archive::sgf(stream("(;B[aa])".repeat(100_000)));
    assert_eq!(archive.map(drop, |()| Err("enough")), Err("enough"));
}

#[test]
fn the_output_is_never_read() {
    let folder = tempfile::tempdir().unwrap();
    ["a.pgn", "all.pgn"].into_iter().for_each(|name| write(folder.path(), name, "1. e4 *\n"));
    let output = folder.path().join("all.pgn");
    let totals = |input: &Path| {
        let archive = Archive::pgn([input]).with_output(std::fs::File::open(&output).unwrap());
        let summary = archive.check(|(), _| (), Ok::<(), ()>).unwrap();
        (summary.files(), summary.games(), summary.file_errors())
    };
    assert_eq!((totals(folder.path()), totals(&output)), ((1, 1, 0), (1, 0, 1)));
}
