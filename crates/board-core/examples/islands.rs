//! Counts the islands on a map, and measures each: a grid game that is neither chess nor Go.

use board_core::{PointSet, Size, SizeError};

const MAP: [&str; 6] = [
    "##....###...", //
    "#.....#.#..#",
    "..#...###..#",
    ".###........",
    "..#...##..#.",
    "......##...#",
];

fn main() -> Result<(), SizeError> {
    let size = Size::new(MAP[0].len(), MAP.len())?;
    let land = PointSet::from_fn(size, |point| MAP[point.row()].as_bytes()[point.column()] == b'#');
    let water = !&land;
    for (number, island) in (1..).zip(land.components()) {
        println!(
            "island {number}: area {}, with {} of water beside it",
            island.len(),
            island.adjacent(&water).len()
        );
    }

    let inner = 1..size.width() - 1;
    let edge = PointSet::from_fn(size, |at| {
        !inner.contains(&at.column()) || at.row() % (size.height() - 1) == 0
    });
    let sea = (edge & &water).flood(&water);
    println!("lakes: {}", (water - sea).components().count());
    Ok(())
}
