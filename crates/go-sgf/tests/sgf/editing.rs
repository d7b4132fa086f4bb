use crate::record;
use go_sgf::{Color, Point, Record, Size};

fn flat(record: &Record) -> String {
    record.to_string().replace('\n', "")
}

#[test]
fn branches_are_promoted_and_removed() {
    let mut record = record("(;GC[x](;B[aa]C[y])(;B[bb];W[cc])(;B[dd]))");
    let children: Vec<_> = record.node(record.root()).children().collect();
    record.promote(children[1]);
    record.remove(children[2]);
    record.add_move(record.root(), Color::Black, Point::new(51, 26));
    assert_eq!(flat(&record), "(;GC[x](;B[bb];W[cc])(;B[aa]C[y])(;B[ZA]))");
    record.remove_comments();
    assert_eq!(flat(&record), "(;(;B[bb];W[cc])(;B[aa])(;B[ZA]))");
    record.remove_variations();
    assert_eq!(flat(&record), "(;;B[bb];W[cc])");
    assert_eq!(record.node(children[0]).parent(), None);
}

#[test]
fn properties_keep_their_place_when_set() {
    let mut record = record("(;AB[aa]XY[1]PB[x];B[cc])");
    let root = record.root();
    record.set_points(root, "AB", [Point::new(0, 1), Point::new(1, 0)]);
    record.set_raw(root, "XY", ["a]b\\"]);
    record.remove_property(root, "PB");
    assert_eq!(flat(&record), "(;AB[ab][ba]XY[a\\]b\\\\];B[cc])");
}

#[test]
fn text_stays_text() {
    for text in ["];B[aa]C[", "\\", "(;GM[1", "x\n(;FF[4]", "a:b"] {
        let mut record = Record::new(Size::new(9, 13).unwrap());
        record.set_text(record.root(), "C", text);
        record.set_text(record.root(), "PB", "after");
        let again: Record = record.to_string().parse().unwrap();
        assert_eq!(again.node(again.root()).comment().as_deref(), Some(text));
        assert_eq!((again.nodes().count(), again.size()), (1, record.size()));
    }
}

#[test]
#[should_panic(expected = "is not the name of a property")]
fn a_name_cannot_smuggle_in_syntax() {
    let mut record = Record::default();
    record.set_text(record.root(), "C[];B", "aa");
}

#[test]
fn normalizing_applies_the_repairs_and_nothing_else() {
    let mut record = record("(;FF[3]KM[375]HA[2 stones]RU[]TM[0.50];SZ[9];B[tt]C[a]C[b])");
    record.normalize();
    assert_eq!(record.to_string(), "(;FF[4]KM[7.5]HA[2]TM[0.50]SZ[9]CA[UTF-8]\n;;B[tt]C[a\nb])");

    let mut contradictory = crate::record("(;;SZ[9]SZ[13])");
    contradictory.normalize();
    assert!(contradictory.size().is_err());
}

#[test]
fn records_differ_in_shape_and_in_values() {
    let texts = ["(;;;)", "(;(;)(;))", "(;;)", "(;C[a];;)", "(;C[b];;)", "(;C[a][b];;)"];
    for (one, other) in texts.iter().flat_map(|one| texts.iter().map(move |other| (one, other))) {
        assert_eq!(record(one) == record(other), one == other);
    }
    assert!("(;)(;)".parse::<Record>().is_err());
}
