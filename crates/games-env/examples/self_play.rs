//! Learns Go on a 5×5 board from random self-play, and then meets a random player.
//!
//! The "network" is a table. It has the mean result of a move, by the stones that stand beside it.

use games_env::{Batch, Color, Environment, Go, Restart, Rules, Size};
use go_rules::Point;

type Error = Box<dyn std::error::Error>;

const GAMES: usize = 512;
/// With one board of history: the mover's stones, the opponent's, and the colour.
const PLANES: usize = 3;
/// Up to four neighbours that are the mover's, the opponent's and empty, and then the pass.
const PASS: usize = 5 * 5 * 5;

struct Table {
    size: Size,
    /// The sum of the results, and their number.
    entries: [(f32, f32); PASS + 1],
}

impl Table {
    fn entry(&self, observation: &[bool], action: usize) -> usize {
        let Some(point) = self.size.point_at(action) else { return PASS };
        let weight = |at: Point| match observation
            [(at.row() * self.size.width() + at.column()) * PLANES..]
        {
            [true, ..] => 25,
            [_, true, ..] => 5,
            _ => 1,
        };
        self.size.neighbors(point).map(weight).sum()
    }

    fn best(&self, observation: &[bool], mask: &[bool]) -> usize {
        let value = |&action: &usize| {
            let (sum, count) = self.entries[self.entry(observation, action)];
            sum / (count + 1.0)
        };
        let legal = (0..mask.len()).filter(|&action| mask[action]);
        legal.max_by(|a, b| value(a).total_cmp(&value(b))).expect("a pass is always legal")
    }
}

/// Plays each game of a batch once, and learns from it. All moves are random but those of the
/// player whom the table plays. Returns how many games Black won.
fn play(go: &Go, table: &mut Table, seed: u64, table_plays: Option<Color>) -> Result<usize, Error> {
    let mut batch = Batch::new(go.clone(), GAMES, seed)?.with_restart(Restart::Never);
    let mut observations = vec![false; GAMES * go.observation_len()];
    let mut masks = vec![false; GAMES * go.action_count()];
    batch.observe(&mut observations, &mut masks);

    let mut played = vec![Vec::new(); GAMES];
    for _ in 0..go.max_moves() {
        let mut actions = batch.random_actions();
        let views = observations.chunks(go.observation_len()).zip(masks.chunks(go.action_count()));
        for (game, (observation, mask)) in views.enumerate() {
            let status = batch.statuses()[game];
            if status.is_terminated() {
                continue;
            }
            if table_plays == Some(status.player()) {
                actions[game] = table.best(observation, mask);
            }
            played[game].push((status.player(), table.entry(observation, actions[game])));
        }
        batch.step(&actions, &mut observations, &mut masks)?;
    }

    let mut black_wins = 0;
    for (game, moves) in played.iter().enumerate() {
        let winner = batch.game(game).score().outcome().winner();
        black_wins += usize::from(winner == Some(Color::Black));
        for &(player, entry) in moves {
            let (sum, count) = &mut table.entries[entry];
            *sum += if winner == Some(player) { 1.0 } else { -1.0 };
            *count += 1.0;
        }
    }
    Ok(black_wins)
}

fn main() -> Result<(), Error> {
    let size = Size::square(5)?;
    let go = Go::new(size, "chinese-ogs,komi=0.5".parse::<Rules>()?).with_history(1)?;
    let mut table = Table { size, entries: [(0.0, 0.0); PASS + 1] };

    let wins = play(&go, &mut table, 0, None)?;
    println!("at random, Black wins {wins} of {GAMES} games");
    for seed in 1..=20 {
        play(&go, &mut table, seed, None)?;
    }
    let wins = play(&go, &mut table, 21, Some(Color::Black))?;
    println!("with the table, Black wins {wins} of {GAMES} games against a random White");
    Ok(())
}
