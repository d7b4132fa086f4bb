use super::arguments::{not_a, read_color, read_int, read_komi, read_move, read_size};
use super::error::{refused, syntax};
use super::{GtpCommand, GtpError, GtpErrorKind, final_status};
use crate::{EstimateOptions, Game, Move, Rules, board::zobrist};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use board_core::{Color, PointSet, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

/// Each command, and how it is used.
const COMMANDS: &[(&str, &str)] = &[
    ("all_legal", "COLOUR"),
    ("boardsize", "SIZE"),
    ("captures", "COLOUR"),
    ("clear_board", "no arguments"),
    ("final_score", "no arguments"),
    ("final_status_list", "alive, dead or seki"),
    ("fixed_handicap", "STONES"),
    ("genmove", "COLOUR"),
    ("is_legal", "COLOUR VERTEX"),
    ("known_command", "NAME"),
    ("komi", "POINTS"),
    ("list_commands", "no arguments"),
    ("list_stones", "COLOUR"),
    ("name", "no arguments"),
    ("place_free_handicap", "STONES"),
    ("play", "COLOUR VERTEX"),
    ("protocol_version", "no arguments"),
    ("quit", "no arguments"),
    ("rectangular_boardsize", "WIDTH HEIGHT"),
    ("reg_genmove", "COLOUR"),
    ("set_free_handicap", "VERTEX..."),
    ("showboard", "no arguments"),
    ("time_left", "COLOUR SECONDS STONES"),
    ("time_settings", "MAIN_SECONDS BYO_YOMI_SECONDS BYO_YOMI_STONES"),
    ("undo", "no arguments"),
    ("version", "no arguments"),
];

/// Answers GTP commands about a [`Game`]. Its `genmove` plays a [random move](Game::random_move).
///
/// The caller reads and writes the lines, and stops after `quit`. To replace a command or add one,
/// match on its name before calling [`GtpEngine::execute`].
///
/// ```
/// # use go_rules::{GtpCommand, GtpEngine, Rules};
/// let mut engine = GtpEngine::new(Rules::CHINESE);
/// let mut output = String::new();
/// for command in "boardsize 9\nplay b E5\n2 final_score".lines().filter_map(GtpCommand::parse) {
///     output += &command.response(&engine.execute(&command, &mut rand::rng()));
/// }
/// assert_eq!(output, "= \n\n= \n\n=2 B+73.5\n\n");
/// ```
#[derive(Clone, Debug)]
pub struct GtpEngine {
    game: Game,
    /// The caller's own commands.
    added: Vec<String>,
    estimate: EstimateOptions,
    scores_by_estimate: bool,
}

impl GtpEngine {
    /// An engine with an empty 19×19 board.
    pub fn new(rules: Rules) -> GtpEngine {
        let size = Size::square(19).expect("19 is a size");
        GtpEngine {
            game: Game::new(size, rules),
            added: Vec::new(),
            estimate: EstimateOptions::default(),
            scores_by_estimate: false,
        }
    }

    /// Names a command that the caller answers, for `list_commands` and `known_command`.
    ///
    /// ```
    /// # use go_rules::{GtpCommand, GtpEngine, Rules};
    /// let mut engine = GtpEngine::new(Rules::CHINESE).with_command("loadsgf");
    /// let question = GtpCommand::parse("known_command loadsgf").unwrap();
    /// assert_eq!(engine.execute(&question, &mut rand::rng())?, "true");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_command(mut self, name: &str) -> GtpEngine {
        self.added.push(name.into());
        self
    }

    /// Sets the effort and the seed of the [estimate](Game::estimate) behind `final_status_list`.
    pub fn with_estimate_options(self, estimate: EstimateOptions) -> GtpEngine {
        GtpEngine { estimate, ..self }
    }

    /// Has `final_score` take off the stones that `final_status_list` calls dead. Otherwise it
    /// guesses none.
    ///
    /// ```
    /// # use go_rules::{EstimateOptions, Game, GtpCommand, GtpEngine, Position, Rules};
    /// let position: Position = "
    ///     . X . X O . O
    ///     O X X X O O O
    ///     . X . X O . O
    ///     black to play".parse()?;
    /// let options = EstimateOptions::default().with_effort(100);
    /// let mut engine =
    ///     GtpEngine::new(Rules::CHINESE).with_estimate_options(options).with_estimated_score();
    /// *engine.game_mut() = Game::from_position(position, Rules::CHINESE);
    /// let command = GtpCommand::parse("final_score").unwrap();
    /// assert_eq!(engine.execute(&command, &mut rand::rng())?, "W+4.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_estimated_score(self) -> GtpEngine {
        GtpEngine { scores_by_estimate: true, ..self }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on or to replace.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Carries out a command, and returns the text for its [response](GtpCommand::response).
    ///
    /// ```
    /// # use go_rules::{GtpCommand, GtpEngine, Rules};
    /// let mut engine = GtpEngine::new(Rules::CHINESE);
    /// let command = GtpCommand::parse("play black D4").unwrap();
    /// assert_eq!(engine.execute(&command, &mut rand::rng())?, "");
    /// let why = engine.execute(&command, &mut rand::rng()).unwrap_err();
    /// assert_eq!(why.to_string(), "illegal move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the command is unknown, malformed or refused. Where GTP prescribes a message, such as
    /// `illegal move`, it is exactly that. The game is unchanged.
    pub fn execute(
        &mut self,
        command: &GtpCommand,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<String, GtpError> {
        let arguments: Vec<&str> = command.arguments().collect();
        let (game, size) = (&self.game, self.game.size());
        match (command.name(), &*arguments) {
            ("protocol_version", []) => Ok("2".into()),
            ("name", []) => Ok("games".into()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").into()),
            ("quit", _) => Ok(String::new()),
            ("known_command", [name]) => Ok(self.names().contains(name).to_string()),
            ("list_commands", []) => Ok(self.names().join("\n")),
            ("showboard", []) => Ok(format!("\n{}", game.diagram())),
            ("final_score", []) if self.scores_by_estimate => {
                Ok(final_status::score(game, self.estimate).outcome().to_string())
            }
            ("final_score", []) => Ok(game.score().outcome().to_string()),
            ("final_status_list", [status]) => final_status::list(game, status, self.estimate),
            ("captures", [player]) => Ok(game.prisoners(read_color(player)?).to_string()),
            ("list_stones", [player]) => Ok(vertices(game.board().stones_of(read_color(player)?))),
            ("all_legal", [player]) => Ok(vertices(&game.legal_moves_for(read_color(player)?).0)),
            ("is_legal", [player, vertex]) => {
                let (player, mv) = (read_color(player)?, read_move(vertex, size)?);
                Ok(u8::from(mv.is_some_and(|mv| game.is_legal_for(player, mv))).to_string())
            }
            ("genmove", [player]) => {
                let mv = game.random_move(read_color(player)?, rng);
                self.play(read_color(player)?, Some(mv)).map(|()| mv.vertex(size))
            }
            ("reg_genmove", [player]) => {
                // This is for regression tests, so one position always gets one answer.
                let player = read_color(player)?;
                let seed = game.board().zobrist() ^ zobrist::turn(player);
                Ok(game
                    .random_move(player, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
                    .vertex(size))
            }
            (name @ ("fixed_handicap" | "place_free_handicap"), [stones]) => {
                let stones = stones.parse::<i64>().map_err(|_| not_a(stones, "number"))?;
                self.place_handicap(name, stones.try_into().unwrap_or(0), rng)?;
                Ok(vertices(self.game.board().stones_of(Color::Black)))
            }
            (name, arguments) => self.execute_silently(name, arguments).map(|()| String::new()),
        }
    }

    /// The commands whose response is empty.
    fn execute_silently(&mut self, name: &str, arguments: &[&str]) -> Result<(), GtpError> {
        let size = self.game.size();
        match (name, arguments) {
            ("boardsize", [size]) => self.clear(read_size(size)?),
            ("boardsize" | "rectangular_boardsize", [width, height]) => {
                self.clear(read_size(&format!("{width}x{height}"))?);
            }
            ("clear_board", []) => self.clear(size),
            ("komi", [komi]) => self.game.set_komi(read_komi(komi)?),
            // A random move takes no time to find, so the clock is checked but not kept.
            ("time_settings", [main, byo_yomi, stones]) => {
                read_int(main, "seconds")?;
                read_int(byo_yomi, "seconds")?;
                read_int(stones, "stones")?;
            }
            ("time_left", [player, seconds, stones]) => {
                read_color(player)?;
                read_int(seconds, "seconds")?;
                read_int(stones, "stones")?;
            }
            ("play", [player, vertex]) => {
                self.play(read_color(player)?, read_move(vertex, size)?)?
            }
            ("undo", []) => _ = self.game.undo().ok_or_else(|| refused("cannot undo"))?,
            ("set_free_handicap", vertices) => {
                self.require_empty_board()?;
                let mut points = Vec::new();
                for vertex in vertices {
                    let point = read_move(vertex, size)?.and_then(Move::point);
                    points.push(point.ok_or_else(|| refused("bad vertex list"))?);
                }
                self.game.place_free_handicap(points).map_err(|_| refused("bad vertex list"))?;
            }
            _ => {
                return Err(match COMMANDS.iter().find(|command| command.0 == name) {
                    Some((_, usage)) => syntax(format_args!("{name} takes {usage}")),
                    None => GtpError::new(GtpErrorKind::UnknownCommand, "unknown command"),
                });
            }
        }
        Ok(())
    }

    fn names(&self) -> Vec<&str> {
        let added = self.added.iter().map(String::as_str);
        let mut names: Vec<&str> = COMMANDS.iter().map(|command| command.0).chain(added).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    fn clear(&mut self, size: Size) {
        self.game = Game::new(size, self.game.rules());
    }

    fn play(&mut self, color: Color, mv: Option<Move>) -> Result<(), GtpError> {
        let played = mv.and_then(|mv| self.game.play_as(color, mv).ok());
        played.ok_or_else(|| refused("illegal move"))
    }

    fn require_empty_board(&self) -> Result<(), GtpError> {
        let has_stones = |color| !self.game.board().stones_of(color).is_empty();
        if !self.game.moves().is_empty() || Color::ALL.into_iter().any(has_stones) {
            return Err(refused("board not empty"));
        }
        Ok(())
    }

    /// Where no fixed placement exists, a free one is drawn at random.
    fn place_handicap(
        &mut self,
        command: &str,
        stones: usize,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<(), GtpError> {
        self.require_empty_board()?;
        let size = self.game.size();
        let mut placed = self.game.place_fixed_handicap(stones);
        if placed.is_err() && command == "place_free_handicap" && stones < size.area() {
            let mut free = PointSet::full(size);
            for _ in 0..stones {
                free.iter().choose(rng).map(|point| free.remove(point));
            }
            placed = self.game.place_free_handicap(&!free);
        }
        placed.map_err(|_| refused("invalid number of stones"))
    }
}

pub(super) fn vertices(points: &PointSet) -> String {
    points.iter().map(|point| Move::from(point).vertex(points.size())).collect::<Vec<_>>().join(" ")
}
