use crate::{kinds, record};
use go_sgf::{Agreement, CountOptions, DeadSource, ErrorKind, EstimateOptions, Points, Rules};

/// Black has 9 points of area, or 8 of territory.
fn warnings(info: &str, options: &CountOptions) -> Vec<&'static str> {
    let record = record(format!("(;SZ[3]{info};B[bb];W[];B[])"));
    kinds(&record.count(options).unwrap().warnings()[record.warnings().len()..])
}

#[test]
fn a_count_is_held_against_the_recorded_result() {
    let check = |komi: &str, results: &[&str], wanted: &[&str]| {
        for result in results {
            let info = format!("RU[Chinese]KM[{komi}]RE[{result}]");
            assert_eq!(warnings(&info, &CountOptions::default()), wanted, "{info}");
        }
    };
    check("7.5", &["B+1.5", "b+1,50", "B+", "B+0.75", "B+3/4", "黑胜3/4子", "?", ""], &[]);
    check(
        "7.5",
        &["B+2.5", "B+3", "W+1.5", "W+", "W+0.75", "B+1 3/4", "0", "Draw"],
        &["result_mismatch"],
    );
    check("7.5", &["W+R", "W+Time", "W+F", "Void"], &["unfinished"]);
    check("9", &["0", "Jigo", "B+0"], &[]);
    check("9", &["B+", "W+0.5"], &["result_mismatch"]);
    check("7", &["B+2", "B+1子"], &[]);
    check("7", &["B+1"], &["result_mismatch"]);
}

#[test]
fn other_terms_than_the_records_are_no_contradiction() {
    let options = CountOptions::default;
    for other in [options().with_komi(Points::new(20)), options().with_rules(Rules::CHINESE)] {
        assert_eq!(warnings("KM[6.5]RE[B+1.5]", &other), [""; 0]);
        assert_eq!(warnings("KM[6.5]RE[B+4.5]", &other), ["result_mismatch"]);
    }
    assert_eq!(warnings("RE[B+2]", &options().with_komi(Points::new(6))), [""; 0]);
    assert_eq!(warnings("RE[B+2]", &options()), ["komi", "result_mismatch"]);
    assert_eq!(
        warnings("KM[6.5]RE[B+1.5]", &options().with_dead_vertices(["B2"])),
        ["result_mismatch"]
    );
}

#[test]
fn a_refused_count_keeps_its_warnings() {
    let error = record("(;SZ[3];B[bb])").count(&CountOptions::default().with_dead_vertices(["A1"]));
    let error = error.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::DeadStone);
    assert_eq!(kinds(error.warnings()), ["komi", "unfinished"]);
}

#[test]
fn agreement_is_in_the_margin_or_the_winner_or_neither() {
    for (result, wanted) in [
        ("B+1.5", Some(Agreement::Exact)),
        ("B+0.75", Some(Agreement::Exact)),
        ("B+2.5", Some(Agreement::Winner)),
        ("B+", Some(Agreement::Winner)),
        ("W+1.5", Some(Agreement::Neither)),
        ("0", Some(Agreement::Neither)),
        ("B+R", None),
        ("?", None),
    ] {
        let record = record(format!("(;SZ[3]RU[Chinese]KM[7.5]RE[{result}];B[bb];W[];B[])"));
        assert_eq!(record.count(&CountOptions::default()).unwrap().agreement(), wanted, "{result}");
    }
}

#[test]
fn an_estimate_is_blind_to_the_records_result_and_marks() {
    let options = CountOptions::default().with_estimate(EstimateOptions::default());
    for (claims, wanted) in [
        ("RE[B+9]", &[][..]),
        ("RE[W+9]TW[aa:cc]", &["result_mismatch"]),
        ("RE[B+9]TB[not a point]", &[]),
    ] {
        let record = record(format!("(;SZ[3]RU[Chinese]KM[0]AB[ba:bc][cb]AW[aa]{claims})"));
        let count = record.count(&options).unwrap();
        assert_eq!(count.score().outcome().to_string(), "B+9");
        assert_eq!(count.dead_source(), DeadSource::Estimate);
        assert_eq!(kinds(count.warnings()), wanted, "{claims}");
    }
}

#[test]
fn an_estimate_of_an_opening_says_that_it_is_unsettled() {
    let options = CountOptions::default().with_estimate(EstimateOptions::default().with_effort(50));
    for moves in [";B[];W[]", ";B[cc];W[gg];B[];W[]"] {
        let count = record(format!("(;SZ[9]KM[0]{moves})")).count(&options).unwrap();
        assert_eq!(kinds(count.warnings()), ["unsettled"]);
    }
}
