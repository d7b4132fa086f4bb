//! Plays random games through `games go gtp` and GNU Go, and compares their answers.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{Profile, build_games};

/// Compare `games go gtp` with GNU Go in random games, under each ko and suicide rule
#[derive(clap::Args, Debug)]
pub struct GnuGo {
    /// The GNU Go program, if it is neither on the path nor in /usr/games
    #[arg(long)]
    program: Option<PathBuf>,
    /// Games for each rule set and board size
    #[arg(long, default_value_t = 4)]
    games: u32,
    /// The seed of the random games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Our name for each ko rule, and GNU Go's flag.
const KO_RULES: [(&str, &str); 4] = [
    ("none", "--no-ko"),
    ("simple", "--simple-ko"),
    ("positional", "--positional-superko"),
    ("situational", "--situational-superko"),
];
/// Small boards come twice, as that is where positions repeat.
const SIDES: [usize; 11] = [1, 2, 2, 3, 3, 4, 4, 5, 7, 9, 19];
/// GNU Go forgets the first moves of a game that has more than 500.
const MOST_MOVES: usize = 480;
const COLORS: [&str; 2] = ["black", "white"];

impl GnuGo {
    /// Fails at the first difference, with the commands that led to it.
    pub fn run(self) -> Result<()> {
        let games = build_games(Profile::Dev)?;
        let debian = Some(PathBuf::from("/usr/games/gnugo")).filter(|path| path.exists());
        let gnugo = self.program.or(debian).unwrap_or_else(|| "gnugo".into());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for (ko, ko_flag) in KO_RULES {
            for (suicide, flag) in
                [("forbidden", "--forbid-suicide"), ("allowed", "--allow-suicide")]
            {
                let rules = format!("chinese,ko={ko},suicide={suicide}");
                let mut pair = Pair {
                    ours: Engine::start(
                        Command::new(&games).args(["go", "gtp", "--rules", &rules]),
                    )?,
                    theirs: Engine::start(
                        Command::new(&gnugo).args(["--mode", "gtp", ko_flag, flag]),
                    )?,
                    ko,
                    line: Vec::new(),
                    positions: 0,
                    exempted: 0,
                };
                for side in SIDES.into_iter().flat_map(|side| (0..self.games).map(move |_| side)) {
                    pair.play_game(side, &mut rng).with_context(|| {
                        let moves: Vec<&str> =
                            pair.line.iter().map(|turn| &*turn.command).collect();
                        format!("{rules}, boardsize {side}: {}", moves.join("; "))
                    })?;
                }
                let Pair { positions, exempted, .. } = pair;
                println!("{rules}: {positions} positions agree, {exempted} suicides exempted");
            }
        }
        Ok(())
    }
}

type Vertices = BTreeSet<String>;

/// A move, and the board that it was played on.
struct Turn {
    command: String,
    color: usize,
    stones: [Vertices; 2],
}

struct Pair {
    ours: Engine,
    theirs: Engine,
    ko: &'static str,
    line: Vec<Turn>,
    positions: u64,
    exempted: u64,
}

impl Pair {
    fn both(&mut self, command: &str) -> Result<Vertices> {
        let (ours, theirs) = (self.ours.ask(command)?, self.theirs.ask(command)?);
        ensure!(ours == theirs, "`{command}`: we say {ours:?}, and GNU Go says {theirs:?}");
        Ok(ours)
    }

    fn play_game(&mut self, side: usize, rng: &mut Xoshiro256PlusPlus) -> Result<()> {
        self.line.clear();
        self.both(&format!("boardsize {side}"))?;
        self.both("clear_board")?;
        for _ in 0..(100 + 4 * side * side).min(MOST_MOVES) {
            let next = self.line.last().map_or(0, |turn| 1 - turn.color);
            let color = if rng.random_ratio(1, 20) { 1 - next } else { next };
            let stones = [self.both("list_stones black")?, self.both("list_stones white")?];
            self.both("captures black")?;
            self.both("captures white")?;
            let legal = self.legal_moves(color)?;
            self.positions += 1;
            if rng.random_ratio(1, 8) && self.line.pop().is_some() {
                self.both("undo")?;
                continue;
            }
            let vertex = legal.iter().choose(rng).filter(|_| !rng.random_ratio(1, 20));
            let command = format!("play {} {}", COLORS[color], vertex.map_or("pass", |at| at));
            self.line.push(Turn { command: command.clone(), color, stones });
            self.both(&command)?;
        }
        Ok(())
    }

    /// The moves that both sides allow, after checking that any others are GNU Go's known fault.
    fn legal_moves(&mut self, color: usize) -> Result<Vertices> {
        let command = format!("all_legal {}", COLORS[color]);
        let (ours, theirs) = (self.ours.ask(&command)?, self.theirs.ask(&command)?);
        ensure!(ours.is_subset(&theirs), "`{command}`: only we allow {:?}", &ours - &theirs);
        for vertex in &theirs - &ours {
            let exempt = self.is_repeating_suicide(color, &vertex)?;
            ensure!(exempt, "`{command}`: only GNU Go allows {vertex}");
            self.exempted += 1;
        }
        Ok(ours)
    }

    /// GNU Go misses a repetition that a suicide brings about. The boards here are its own.
    fn is_repeating_suicide(&mut self, color: usize, vertex: &str) -> Result<bool> {
        let after = self.theirs.stones_after(color, vertex)?;
        let forbids = |turn: &Turn| match self.ko {
            "positional" => true,
            "situational" => turn.color != color,
            _ => false,
        };
        let repeats = self.line.iter().any(|turn| turn.stones == after && forbids(turn));
        Ok(repeats && !after[color].contains(vertex))
    }
}

/// A GTP program.
struct Engine {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn start(command: &mut Command) -> Result<Engine> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {command:?}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        Ok(Engine { child, input, output: BufReader::new(output) })
    }

    /// The words of the response, which must be a success.
    fn ask(&mut self, command: &str) -> Result<Vertices> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let mut response = String::new();
        while !response.ends_with("\n\n") {
            ensure!(self.output.read_line(&mut response)? > 0, "no response to `{command}`");
        }
        let text = response.strip_prefix('=');
        let text = text.with_context(|| format!("`{command}` failed: {}", response.trim()))?;
        Ok(text.split_whitespace().map(str::to_owned).collect())
    }

    /// The stones after a move, which is then taken back.
    fn stones_after(&mut self, color: usize, vertex: &str) -> Result<[Vertices; 2]> {
        self.ask(&format!("play {} {vertex}", COLORS[color]))?;
        let stones = [self.ask("list_stones black")?, self.ask("list_stones white")?];
        self.ask("undo")?;
        Ok(stones)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
