//! A record's tags: the properties of its root, and game information wherever it stands.

use std::borrow::Cow;

use go_sgf::{Node, NodeId, Property, Record};

/// The properties that [`Record::game_info`] may find past the root.
const GAME_INFO: [&str; 25] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GM", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW",
    "RE", "RO", "RU", "SO", "SZ", "TM", "US", "WR", "WT",
];

/// As in a table, the points of these have commas between them.
fn is_setup(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE")
}

fn find<'a>(record: &'a Record, name: &str) -> Option<Property<'a>> {
    match GAME_INFO.contains(&name) {
        true => record.game_info(name),
        false => record.node(record.root()).property(name),
    }
}

pub(super) fn get<'a>(record: &'a Record, name: &str) -> Option<Cow<'a, str>> {
    let property = find(record, name)?;
    Some(match name {
        "C" | "GC" => property.text().into(),
        _ if is_setup(name) => property.text().replace('\n', ",").into(),
        _ => property.simple_text(),
    })
}

/// The values that [`get`] reads as `text`.
pub(super) fn values<'a>(name: &str, text: &'a str) -> Vec<&'a str> {
    if is_setup(name) { text.split(',').collect() } else { vec![text] }
}

pub(super) fn names(record: &Record) -> Vec<&str> {
    let root = record.node(record.root());
    let is_late = |name: &&str| root.property(name).is_none() && record.game_info(name).is_some();
    root.properties().map(Property::name).chain(GAME_INFO.into_iter().filter(is_late)).collect()
}

/// The nodes that have the tag `name`. The first of them counts.
pub(super) fn holders(record: &Record, name: &str) -> Vec<NodeId> {
    let reach =
        if find(record, name).is_some() && GAME_INFO.contains(&name) { usize::MAX } else { 1 };
    record
        .main_line()
        .take(reach)
        .filter(|node| node.property(name).is_some())
        .map(Node::id)
        .collect()
}
