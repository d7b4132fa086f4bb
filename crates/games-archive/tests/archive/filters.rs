use games_archive::{Archive, Filter};

use crate::stream;

/// The values of `passing` pass `test`, and those of `failing` do not.
#[track_caller]
fn check(test: &str, passing: &[&str], failing: &[&str]) {
    let filter: Filter = test.parse().unwrap();
    assert_eq!(filter.to_string().parse(), Ok(filter.clone()));
    passing.iter().for_each(|value| assert!(filter.accepts(value), "{value} fails {test}"));
    failing.iter().for_each(|value| assert!(!filter.accepts(value), "{value} passes {test}"));
}

#[test]
fn numbers_compare_as_numbers_and_unknowns_not_at_all() {
    check("Elo>=1000", &["1000", "2500"], &["999", "?", "-", ""]);
    check("Elo<1000", &["999"], &["1000", "?", "-", ""]);
    check("Elo=5", &["5", "+5.0"], &["50", "?"]);
    check("Elo!=1000", &["?", "999"], &["1000"]);
    check("ECO<=B99", &["B20"], &["C00", "?"]);
    check("Site~org/a=b", &["x.org/a=b"], &["x.org"]);
    check("Site=x.org/?a=1&b=2", &["x.org/?a=1&b=2"], &["x.org"]);
    check("Event=Young and Old", &["Young and Old"], &["Young"]);
    check("Date<2024.99.99", &["2024.12.31"], &["2025.01.01"]);
    check("White = Alpha", &["Alpha"], &["alpha"]);
    for slip in [
        "Elo",
        "=5",
        "Elo!5",
        "Elo=>5",
        "Elo<>5",
        "Date<01/02/2024",
        "WhiteElo>2,600",
        "WhiteElo>26OO",
        "Date>yesterday",
        "Date<2025-13-45",
        "Round>5,Round<9",
        "White=A and Black=B",
    ] {
        assert!(slip.parse::<Filter>().is_err(), "{slip}");
    }
}

#[test]
fn a_date_is_the_same_in_any_spelling() {
    let spellings = [
        "2024.03.25",
        "2024-3-25",
        "2024/03/25",
        "20240325",
        "25.3.2024",
        "25/03/2024",
        "3/25/2024",
        "25 Mar 2024",
        "March 25th, 2024",
        "2024年3月25日",
        "2024-03-25T18:00:00Z",
        "2024-03-25,26",
    ];
    for spelling in spellings {
        check(&format!("UTCDate={spelling}"), &spellings, &["2024.03.24", "2024.03.??", "?"]);
        check(&format!("DT<{spelling}"), &["2024.03.09", "9.3.2024", "2023"], &spellings);
    }
}

#[test]
fn a_partial_date_is_its_whole_period() {
    check("Date=2024", &["2024.01.01", "2024.??.??", "2024.12.31"], &["2025.01.01", "202?.??.??"]);
    check("Date>2024", &["2025.01.01"], &["2024.06.01", "2024.??.??"]);
    check("Date<=2024-02", &["2024.02.29", "2024.02.??"], &["2024.03.01", "2024.??.??"]);
    check("Date<=2023.02.28", &["2023.02.??", "2023.02.00"], &["2023.00.00"]);
    check("Date>=2024.12.31", &["2025.??.??"], &["2024.??.??", "2024.12.??", "????.??.??"]);
    check("Date<1990", &["198?.??.??"], &["19??.??.??", "????.03.05", "0000.00.00"]);
    check("Date!=2024", &["2023.05.05", "????.??.??"], &["2024.05.05"]);
    check("Date=????.??.??", &["????.??.??"], &["2024.05.05"]);
    check("Date~.03.", &["2024.03.05"], &["2024-03-05"]);
}

#[test]
fn rounds_compare_part_by_part() {
    check("Round=5.1", &["5.1", "05.01"], &["5.10", "5", "5.1.2", "?"]);
    check("Round>5.2", &["5.10", "5.2.1", "10.1", "6"], &["5.2", "5", "4.30", "?", "-", "Final"]);
    check("Round=Final", &["Final"], &["5"]);
}

#[test]
fn time_controls_are_ordered_by_their_base_time() {
    let long = ["300", "300+3", "1800+20", "40/5400+30:1800+30", "1/86400", "*600", "900d5"];
    check("TimeControl>=300", &long, &["60+0", "0.5+0.01", "180+200", "400/60", "-", "?", ""]);
    check("TimeControl<300+5", &["180+2"], &["300+0", "-", "?"]);
    check("TimeControl=300", &["300"], &["300+0"]);
    check("TimeControl!=300+3", &["300+0"], &["300+3"]);
}

/// For each report: its game, whether it has content, and the kinds of its faults.
type Told = Vec<(Option<u64>, bool, Vec<&'static str>)>;

fn tell<T>(told: &mut Told, report: games_archive::Report<T>) {
    let kinds = report.error().into_iter().chain(report.warnings()).map(|fault| fault.kind());
    told.push((report.game(), report.content().is_some(), kinds.collect()));
}

#[test]
fn a_filter_hides_an_illegal_move_but_no_damage() {
    let pgn = "[Date \"2020.01.01\"] 1. e5 *\n[Date \"2024.01.01\"] 1. e4 *\n\
        [Date \"01/12/2023\"] 1. e4 *\n[Date \"01/02/2023\"] 1. e4 *\n\n[Date \"20";
    let archive = Archive::pgn(stream(pgn)).with_filter("Date>2023-06".parse().unwrap()).unwrap();
    let mut told = Told::new();
    let gather = |told: &mut Told,
                  report: games_archive::Report<games_archive::pgn::Checked<'_>>| {
        tell(told, report)
    };
    let summary = archive.check(gather, crate::append_to(&mut told));
    let expected = [
        (Some(2), true, vec![]),
        (Some(3), false, vec!["tag"]),
        (Some(5), false, vec!["truncated"]),
    ];
    assert_eq!(told, expected);
    assert_eq!(summary.map(|it| (it.games(), it.kept(), it.errors())), Ok((5, 1, 1)));
}

#[test]
fn go_records_are_filtered_by_their_properties() {
    let sgf = "(;KM[6.5];B[aa];W[aa]) (;KM[7.5];B[aa]) (;KM[0];B[aa]";
    let archive = Archive::sgf(stream(sgf)).with_filter("KM>7".parse().unwrap()).unwrap();
    let mut told = Told::new();
    archive.check(tell, crate::append_to(&mut told)).unwrap();
    assert_eq!(told, [(Some(2), true, vec![]), (Some(3), false, vec!["truncated"])]);
}
