//! Spans of files, read apart, give what one job gives.

use std::{fs, num::NonZeroU64, path::Path};

use games_archive::{Archive, Encoding, Format, Input, Sample, Span, TableFormat, TableRows};
use games_archive::{Threads, pgn::Pgn, sgf::Sgf};

use crate::{dice, stream, write};

const PGN: &[&[u8]] = &[
    b"[Event \"One\"]\n[White \"Alpha\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n\n",
    b"[Event \"Two\"]\r\n[White \"M\xfcller\"]\r\n\r\n1. d4 {\xe0\xe1} d5 *\r\n\r\n",
    b"[Event \"CR\"]\r[White \"\x95\x5c\x82\xa0\"]\r\r1. c4 *\r",
    "[White \"Пётр 碁 😀\"] 1. e4 e4 0-1 ".as_bytes(),
    "\u{feff}[Event \"Mark\"]\n\n1. g3 *\n".as_bytes(),
    b"[Event \"Quote\"]\n\n1. e4 {see\n[Event \"Old\"]\n1. d4 *\nabove} c5 *\n",
    b"[Event \"Open\"]\n\n1. e4 {never closed\n\n",
    b"[Event \"Three\"]\n[Site \"?\"]\n[Date \"?\"]\n\n1. e4 ; [Event \"No\"]\ne5 *\n",
    b"[Event \"Only tags\"]\n[White \"Beta\"]\n\n",
    b"[Event \"Cut\"]\n[Whi",
    b"1. e4 e5 2. f4\n",
    b"1. Nf3 * ",
    "♘f3 ♞f6 *\n".as_bytes(),
    b"{First.}\n1. b3 (1. b4 *) b6 1/2-1/2 {Last.}\n",
    b"Some prose [with brackets] here.\n",
    b"% A remark\n",
    b"\x1b$B8k\x1b(J\x81\x30",
    b"\xff\xfe1\0.\0 \0a\x003\0 \0*\0\n\0",
];

const SGF: &[&[u8]] = &[
    b"(;GM[1]FF[4]SZ[9]PB[Alpha];B[cc];W[gg])\n",
    b"(;SZ[9]PB[CR]\r\n;B[aa]\r;W[bb](;B[cc])(;B[dd]))\r",
    "(;PB[Пётр 碁 😀];B[dd];W[dd]) ".as_bytes(),
    "\u{feff}(;CA[GBK]PB[围棋];B[pd])".as_bytes(),
    b"(;CA[Shift_JIS]PB[\x95\x5c\x82\xa0];B[qq])",
    b"(;PB[\xce\xe2\xc7\xe5\xd4\xb4]PW[\xc4\xbe\xb9\xc8\xca\xb5];B[dp])\n",
    b"(;PB[\x1b$B8k\x1b(B];B[dp])\n",
    b"(;SZ[9]C[as in\n(;GM[1\\]SZ[9\\];B[aa\\])\n(; so];B[ee])\n",
    b"(;SZ[9]PB[Open];B[ee]\n",
    b"(;SZ[9]PB[Cut];B[ee]C[never closed\n",
    b"(;SZ[9];B[ee](;SZ[9];W[aa])(;W[bb]))\n",
    b"(;SZ[9];B[ee]));W[aa])\n",
    b"()",
    b"Some prose (with brackets) here.\n",
    b"\xff\xfe(\0;\0B\0[\0a\0a\0]\0)\0",
];

/// A table as CSV without its header, and every fault with its place and excerpt.
#[derive(Debug, Default, PartialEq)]
struct Read {
    rows: String,
    faults: Vec<String>,
}

struct Job<F: Format> {
    archive: fn(Vec<Input>) -> Archive<F>,
    columns: [&'static str; 4],
    encoding: Option<Encoding>,
    sample: Option<Sample>,
}

fn pgn() -> Job<Pgn> {
    let columns = ["file", "game", "White", "uci"];
    Job { archive: Archive::pgn, columns, encoding: None, sample: None }
}

fn sgf() -> Job<Sgf> {
    let columns = ["file", "game", "black", "vertices"];
    Job { archive: Archive::sgf, columns, encoding: None, sample: None }
}

impl<F: Format> Job<F> {
    fn of(&self, input: impl Into<Input>) -> Archive<F> {
        let archive = (self.archive)(vec![input.into()]).with_threads(Threads::new(1));
        let archive = self.encoding.into_iter().fold(archive, Archive::with_encoding);
        self.sample.into_iter().fold(archive, Archive::with_sample)
    }

    /// Reads each input in a job of its own.
    fn read(&self, inputs: impl IntoIterator<Item = impl Into<Input>>) -> Read {
        let mut all = Read::default();
        for input in inputs {
            let (table, mut csv) = (self.of(input).table(TableRows::Games, &self.columns), vec![]);
            let written = table.unwrap().write(TableFormat::Csv, &mut csv, |reports| {
                all.faults.extend(reports.iter().map(|report| format!("{report:?}")));
            });
            written.unwrap();
            all.rows += str::from_utf8(&csv).unwrap().split_once('\n').unwrap().1;
        }
        all
    }

    /// The spans of `path`, surveyed in stretches of so many `sizes`, or with zero not at all.
    fn plan(&self, path: &Path, size: u64, sizes: u64) -> Vec<Span> {
        let (stretch, size) = (size * sizes, NonZeroU64::new(size).unwrap());
        let (archive, files) = (self.of(path), self.of(path).spans().map(Result::unwrap));
        let cut = |file: Span| {
            if !file.can_be_cut(size) {
                return vec![file];
            }
            let starts = (0..file.length()).step_by(stretch.max(1) as usize).filter(|_| sizes > 0);
            let survey = |start| archive.survey(&file, size, start..start + stretch);
            archive.cut(&file, size, &starts.map(survey).collect::<Vec<_>>())
        };
        files.flat_map(cut).collect()
    }
}

/// Pieces in any order, some cut short or with a byte changed, and at times in UTF-16 or UTF-32.
fn awkward_file(pieces: &[&[u8]], roll: &mut impl FnMut(usize) -> usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..roll(24) {
        // After the last piece, which is wide, most of the others would be lost.
        let choices = pieces.len() - usize::from(roll(4) > 0);
        let mut piece = pieces[roll(choices)].to_vec();
        let at = roll(piece.len());
        match roll(10) {
            0 => piece.truncate(at),
            1 => piece[at] = b"[](){};\"\\\n\r*\0\xff"[roll(14)],
            _ => {}
        }
        bytes.extend(piece);
    }
    let text = ["", "\u{feff}"][roll(2)].to_owned() + &String::from_utf8_lossy(&bytes);
    match roll(12) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => text.chars().flat_map(|it| u32::from(it).to_le_bytes()).collect(),
        3 => text.into_bytes(),
        _ => bytes,
    }
}

fn holds_for_awkward_files<F: Format>(mut job: Job<F>, pieces: &[&[u8]]) {
    const FILES: usize = 300;
    let (folder, mut roll, mut cuts) = (tempfile::tempdir().unwrap(), dice(1), 0);
    let path = folder.path().join("games");
    let labels = ["windows-1251", "shift_jis", "gb18030", "utf-8", "utf-16le", "iso-2022-jp"];
    for _ in 0..FILES {
        let bytes = awkward_file(pieces, &mut roll);
        fs::write(&path, &bytes).unwrap();
        job.encoding = labels.get(roll(18)).map(|label| label.parse().unwrap());
        job.sample = (roll(4) == 0).then(|| Sample::new(0.5).unwrap());
        let whole = job.read([&path]);
        for size in [1, 1 + roll(400) as u64] {
            let (spans, shown) = (job.plan(&path, size, 0), bytes.escape_ascii());
            assert_eq!(job.read(spans.clone()), whole, "{size}, {:?}: {shown}", job.encoding);
            let sizes = (60 + roll(300) as u64).div_ceil(size);
            assert_eq!(job.plan(&path, size, sizes), spans, "{size} × {sizes}: {shown}");
            cuts += spans.len() - 1;
        }
    }
    assert!(cuts > 4 * FILES, "only {cuts} cuts were tried");
}

#[test]
fn spans_of_awkward_pgn_give_the_rows_and_faults_of_one_job() {
    holds_for_awkward_files(pgn(), PGN);
}

#[test]
fn spans_of_awkward_sgf_give_the_rows_and_faults_of_one_job() {
    holds_for_awkward_files(sgf(), SGF);
}

#[test]
fn a_cut_is_at_the_first_game_from_each_multiple_of_the_size() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    let starts = |spans: Vec<Span>| spans.iter().map(|it| it.start.offset).collect::<Vec<_>>();
    fs::write(&path, "1. e4 e5 *\n".repeat(6)).unwrap();
    assert_eq!(starts(pgn().plan(&path, 1, 7)), [0, 11, 22, 33, 44, 55]);
    assert_eq!(starts(pgn().plan(&path, 20, 1)), [0, 22, 44]);
    assert_eq!(starts(pgn().plan(&path, 66, 1)), [0]);
    let wide = "(;B[aa])\n".repeat(4);
    fs::write(&path, wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_eq!(starts(sgf().plan(&path, 19, 1)), [0, 36, 54]);
}

fn surveys_leave_nothing_to_read_again<F: Format>(job: Job<F>, game: &[u8]) {
    let (folder, size) = (tempfile::tempdir().unwrap(), NonZeroU64::new(1000).unwrap());
    let path = folder.path().join("games");
    fs::write(&path, game.repeat(100)).unwrap();
    let (spans, archive) = (job.plan(&path, 1000, 0), job.of(&path));
    let file = job.of(&path).spans().next().unwrap().unwrap();
    let survey = |start| archive.survey(&file, size, start..start + 1000);
    let surveys: Vec<_> = (0..file.length()).step_by(1000).map(survey).collect();
    fs::remove_file(&path).unwrap();
    assert!(spans.len() > 3);
    assert_eq!(archive.cut(&file, size, &surveys), spans);
}

#[test]
fn an_ordinary_file_is_cut_from_its_surveys_alone() {
    surveys_leave_nothing_to_read_again(pgn(), PGN[0]);
    surveys_leave_nothing_to_read_again(sgf(), SGF[0]);
}

#[test]
fn a_game_past_the_limit_is_skipped_alike() {
    let folder = tempfile::tempdir().unwrap();
    let (path, filler) = (folder.path().join("games"), vec![b'x'; 9 << 20]);
    fs::write(&path, [PGN[0], PGN[6], &filler, b"\n", PGN[7], PGN[3]].concat()).unwrap();
    let spans = pgn().plan(&path, 4 << 20, 0);
    assert_eq!(spans.iter().map(|span| span.start.games).collect::<Vec<_>>(), [0, 2]);
    assert_eq!(pgn().read(spans), pgn().read([&path]));
}

#[test]
fn a_folder_keeps_its_draws_and_faults_and_archives_stay_whole() {
    let (folder, games) = (tempfile::tempdir().unwrap(), "1. e4 e5 *\n".repeat(20));
    ["a.pgn", "b/c.pgn"].iter().for_each(|name| write(folder.path(), name, &games));
    write(folder.path(), "empty.pgn", "");
    let packed = zstd::encode_all(games.as_bytes(), 0).unwrap();
    fs::write(folder.path().join("packed.pgn"), packed).unwrap();
    let job = Job { sample: Some(Sample::new(0.5).unwrap().with_seed(3)), ..pgn() };
    let spans = job.plan(folder.path(), 1, 50);
    assert_eq!(spans.len(), 20 + 20 + 1 + 1);
    assert_eq!(job.read(spans), job.read([folder.path()]));
    for path in [folder.path().join("missing"), folder.path().join("b")] {
        assert_eq!(sgf().read(sgf().plan(&path, 1, 1)), sgf().read([&path]));
    }
    assert!(Archive::pgn(stream("1. e4 *")).spans().next().unwrap().is_err());
}

#[test]
fn a_file_that_has_changed_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games");
    fs::write(&path, "1. e4 e5 *\n".repeat(4)).unwrap();
    let (spans, written) = (pgn().plan(&path, 20, 1), path.metadata().unwrap().modified().unwrap());
    let is_refused = |span: &Span| pgn().read([span.clone()]).faults.concat().contains("changed");
    assert!(!spans.iter().any(is_refused));

    fs::write(&path, "1. e4 e5 *\n".repeat(5)).unwrap();
    assert!(spans.iter().all(is_refused));

    // The same length and time, but one game fewer before the cut.
    fs::write(&path, "1. e4 e5 2. d4 d5 1-0\n1. e4 e5 *\n1. e4 e5 *\n").unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(written).unwrap();
    assert!(is_refused(&spans[0]));

    fs::remove_file(&path).unwrap();
    assert!(spans.iter().all(is_refused));
}
