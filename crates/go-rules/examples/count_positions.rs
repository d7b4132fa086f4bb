//! Counts the legal positions on a board by trying every arrangement of stones.
//!
//! `cargo run --release --example count_positions` does 4×4, and checks the answer against Tromp
//! and Farnebäck's. A size such as `3x4` may follow.

use go_rules::{Board, Color, Size};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size: Size = std::env::args().nth(1).as_deref().unwrap_or("4").parse()?;
    let arrangements = 3_u64.checked_pow(size.area() as u32).ok_or("the board is too large")?;
    let mut board = Board::new(size);
    let is_legal = |&code: &u64| {
        let digits = std::iter::successors(Some(code), |rest| Some(rest / 3));
        let stones =
            digits.map(|rest| [None, Some(Color::Black), Some(Color::White)][rest as usize % 3]);
        board.setup(size.points().zip(stones)).is_ok()
    };
    let legal = (0..arrangements).filter(is_legal).count();
    println!("{legal} of the {arrangements} arrangements on {size} are legal");
    if size == Size::square(4)? {
        assert_eq!(legal, 24_318_165);
    }
    Ok(())
}
