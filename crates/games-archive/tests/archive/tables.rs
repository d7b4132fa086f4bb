use std::fs;

use games_archive::{Archive, TableFormat, TableRows, Threads};

use crate::{rows, stream, write, written};

const GAMES: &str = r#"
[White "=1+1"] [WhiteElo "?"] [TimeControl "180+2"]
1. e4 {[%eval 0.17] [%clk 0:03:00]} e5 (1... c5 {[%clk 0:00:01]}) 2. Qh5 {[%eval #-3]} {[%clk 0:02:57.7]} 1-0

[White "Beta, \"B\""] [WhiteElo "1500"] *

[White "Wrong"] 1. e5 *
"#;

fn json(rows: TableRows, columns: &str) -> String {
    let archive = Archive::pgn(stream(GAMES));
    String::from_utf8(written(archive, rows, columns, TableFormat::JsonLines)).unwrap()
}

#[test]
fn cells_have_the_types_of_their_columns() {
    let games = r#"{"WhiteElo":null,"winner":"white","increment":2.0,"san":["e4","e5","Qh5"],"clocks":[180.0,null,177.7]}
{"WhiteElo":1500,"winner":null,"increment":null,"san":[],"clocks":[]}
"#;
    assert_eq!(json(TableRows::Games, "WhiteElo,winner,increment,san,clocks"), games);
    let moves = r#"{"ply":0,"uci":"e2e4","eval":17,"mate":null,"plies":3}
{"ply":1,"uci":"e7e5","eval":null,"mate":null,"plies":3}
{"ply":2,"uci":"d1h5","eval":null,"mate":-3,"plies":3}
"#;
    assert_eq!(json(TableRows::Moves, "ply,uci,eval,mate,plies"), moves);
    assert!(json(TableRows::Moves, "zobrist").starts_with(r#"{"zobrist":"463b96181691fc9c"}"#));
}

#[test]
fn csv_keeps_text_as_text() {
    let expected = ["'=1+1,e2e4 e7e5 d1h5", r#""Beta, ""B""","#];
    assert_eq!(rows(Archive::pgn(stream(GAMES)), "White,uci"), expected);
    let names = ["@x", "+x", "-x", " =x", "-8", "-", "x=1"].map(|it| format!("(;GN[{it}])"));
    let expected = ["'@x", "'+x", "'-x", "'=x", "-8", "-", "x=1"];
    assert_eq!(
        rows(Archive::sgf(stream(names.concat())), "GN")
            .iter()
            .map(|it| it.replace(' ', ""))
            .collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn a_wrong_column_is_refused_with_its_place_and_a_suggestion() {
    let refusals = [
        (["game", "plys"], "did you mean plies?"),
        (["game", "clock"], "a column of moves"),
        (["game", "game"], "there already"),
        (["game", ""], "a name is missing"),
    ];
    for (columns, words) in refusals {
        let error = Archive::pgn(stream("")).table(TableRows::Games, &columns).unwrap_err();
        assert!(error.column() == 6 && error.message().contains(words), "{error}");
    }
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let formats = [
        TableFormat::Csv,
        TableFormat::JsonLines,
        #[cfg(feature = "parquet")]
        TableFormat::Parquet,
    ];
    let sgf = format!("(;SZ[52]{})", ";B[];W[]".repeat(500)).repeat(24);
    for format in formats {
        let on = |threads| {
            let archive = Archive::sgf(stream(&*sgf)).with_threads(Threads::new(threads));
            written(archive, TableRows::Moves, "game,ply,color", format)
        };
        assert!(on(1) == on(3), "{format:?}");
    }
}

#[test]
fn a_file_is_whole_or_untouched_and_never_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("games.txt"), folder.path().join("out.csv"));
    write(folder.path(), "games.txt", &"1. e4 *\n".repeat(50_000));
    write(folder.path(), "out.csv", "old");
    let table = |archive: Archive<_>| archive.table(TableRows::Games, &["game"]).unwrap();
    let save =
        |from: &std::path::Path, to| table(Archive::pgn([from])).save(to, TableFormat::Csv, drop);

    let archive = Archive::pgn([&input]);
    let control = archive.control();
    assert!(
        table(archive).save(&output, TableFormat::Csv, |_| control.stop()).unwrap().is_stopped()
    );
    assert!(save(&folder.path().join("missing"), output.clone()).is_err());
    assert_eq!(save(folder.path(), output.clone()).unwrap().file_errors(), 1);
    assert_eq!(fs::read_to_string(&output).unwrap(), "old");

    let link = folder.path().join("link.csv");
    fs::hard_link(&input, &link).unwrap();
    for path in [input.clone(), link, folder.path().join("new.pgn"), folder.path().join("new/")] {
        assert_eq!(save(&input, path).unwrap_err().kind(), std::io::ErrorKind::InvalidInput);
    }
    assert_eq!(save(&input, output.clone()).unwrap().kept(), 50_000);
    assert!(fs::read_to_string(&output).unwrap().ends_with("\n50000\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[cfg(feature = "parquet")]
#[test]
fn parquet_reads_back() {
    use parquet::file::reader::{FileReader, SerializedFileReader};

    let read = |pgn: &str| {
        let columns = "White,WhiteElo,uci,clocks";
        let bytes =
            written(Archive::pgn(stream(pgn)), TableRows::Games, columns, TableFormat::Parquet);
        let reader = SerializedFileReader::new(bytes::Bytes::from(bytes)).unwrap();
        reader.get_row_iter(None).unwrap().map(|row| row.unwrap().to_string()).collect::<Vec<_>>()
    };
    let expected = [
        r#"{White: "=1+1", WhiteElo: null, uci: ["e2e4", "e7e5", "d1h5"], clocks: [180.0, null, 177.7]}"#,
        r#"{White: "Beta, "B"", WhiteElo: 1500, uci: [], clocks: []}"#,
    ];
    assert_eq!(read(GAMES), expected);
    assert_eq!(read(&GAMES.repeat(1500)), expected.repeat(1500));
    assert!(read("").is_empty());

    let sgf = Archive::sgf(stream("(;SZ[2]PB[A];B[aa];W[])"));
    let bytes = written(sgf, TableRows::Moves, "vertex,black,size,board", TableFormat::Parquet);
    let reader = SerializedFileReader::new(bytes::Bytes::from(bytes)).unwrap();
    let last = reader.get_row_iter(None).unwrap().last().unwrap().unwrap().to_string();
    assert_eq!(last, r#"{vertex: "pass", black: "A", size: [2, 2], board: ["10", "00"]}"#);
}

/// Users store these types, so they never change.
#[cfg(feature = "arrow_60")]
#[test]
fn column_types_are_pinned() {
    use arrow_schema::DataType::{self, Float64, Int64, Utf8};

    fn check<F: games_archive::Format>(
        archive: impl Fn() -> Archive<F>,
        rows: TableRows,
        names: &str,
        wanted: DataType,
    ) {
        let table = archive().table(rows, &names.split(' ').collect::<Vec<_>>()).unwrap();
        let (schema, mut batches) = (table.schema(), Vec::new());
        schema.fields().iter().for_each(|field| assert_eq!(field.data_type(), &wanted, "{field}"));
        table.record_batches(|batch| crate::append_to(&mut batches)(vec![batch]), drop).unwrap();
        assert_eq!(batches[0].schema(), schema);
    }
    let (games, moves, list) =
        (TableRows::Games, TableRows::Moves, |of| DataType::new_list(of, true));
    let pgn = || Archive::pgn(stream(GAMES));
    check(pgn, games, "game plies match_ply WhiteElo BlackRatingDiff", Int64);
    check(pgn, games, "file result winner fen ending Round Date tag:plies", Utf8);
    check(pgn, games, "base_time increment", Float64);
    check(pgn, games, "uci san", list(Utf8));
    check(pgn, games, "evals mates", list(Int64));
    check(pgn, games, "clocks", list(Float64));
    check(pgn, moves, "ply eval mate", Int64);
    check(pgn, moves, "fen zobrist uci san", Utf8);
    check(pgn, moves, "clock", Float64);
    let sgf = || Archive::sgf(stream("(;B[aa])"));
    check(sgf, games, "game handicap moves match_ply", Int64);
    check(sgf, games, "file black white rules date result winner BR KM", Utf8);
    check(sgf, games, "komi", Float64);
    check(sgf, games, "size", list(Int64));
    check(sgf, games, "board vertices", list(Utf8));
    check(sgf, moves, "ply", Int64);
    check(sgf, moves, "color vertex", Utf8);
    check(sgf, moves, "board", list(Utf8));
}
