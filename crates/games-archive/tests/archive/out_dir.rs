use std::{fs, path::Path};

use games_archive::{Archive, sgf::ExportOptions};

use crate::{stream, write};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_file_has_its_name_only_when_it_is_whole() {
    let (folder, games) = (tempfile::tempdir().unwrap(), "(;B[aa])".repeat(2000));
    let (path, options) = (folder.path().join("in.sgf"), ExportOptions::default());
    let interrupted = Archive::sgf(stream(&*games)).export_to_dir(&folder, options, |report| {
        assert!(!path.exists());
        if report.game() == Some(1500) { Err("interrupted") } else { Ok(()) }
    });
    assert_eq!((interrupted, names(folder.path())), (Err("interrupted"), vec![]));

    let summary = Archive::sgf(stream(games)).export_to_dir(&folder, options, |_| Ok::<(), ()>(()));
    assert_eq!((summary.unwrap().kept(), names(folder.path())), (2000, vec!["in.sgf".into()]));
    assert_eq!(fs::read_to_string(path).unwrap().lines().count(), 2000);
}

#[test]
fn a_file_that_appears_meanwhile_is_not_overwritten() {
    let (folder, mut errors) = (tempfile::tempdir().unwrap(), Vec::new());
    let summary =
        Archive::sgf(stream("(;B[aa])")).export_to_dir(&folder, <_>::default(), |report| {
            if report.error().is_none() {
                write(folder.path(), "in.sgf", "theirs");
            }
            errors.extend(report.error().map(ToString::to_string));
            Ok::<_, ()>(())
        });
    assert_eq!(summary.map(|it| (it.kept(), it.file_errors())), Ok((0, 1)));
    assert!(matches!(&errors[..], [why] if why.ends_with("exists, and is not overwritten")));
    assert_eq!(names(folder.path()), ["in.sgf"]);
    assert_eq!(fs::read_to_string(folder.path().join("in.sgf")).unwrap(), "theirs");
}

#[test]
fn one_cause_is_told_once() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    for name in ["from/a.sgf", "from/b.sgf", "from/c.sgf", "to/b.sgf"] {
        write(folder.path(), name, &"(;B[aa])".repeat(300));
    }
    // First one file is in the way, and then the folder cannot be made.
    for (to, kept) in [("to", 600), ("to/b.sgf/deeper", 0)] {
        let mut reports = 0;
        let count = |_| {
            reports += 1;
            Ok::<_, ()>(())
        };
        let summary =
            Archive::sgf([at("from")]).export_to_dir(at(to), <_>::default(), count).unwrap();
        assert_eq!((summary.errors(), summary.file_errors()), (1, 1));
        assert_eq!((summary.kept(), summary.games(), reports), (kept, 900, kept + 1));
    }
}
