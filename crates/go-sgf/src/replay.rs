//! Playing a record through the rules.

use crate::error::warn;
use crate::{Color, Error, ErrorKind, Game, Move, Node, NodeId, Property, Record, Rules};
use crate::{Point, Size, limits};
use go_rules::{Checkpoint, MoveError, MoveErrorKind};

/// What each setup property puts on its points.
const SETUP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))];

/// How many stones are read before any is played. Playing them then never waits for the tree.
const READ_AHEAD: usize = 128;

/// What [`Record::check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    game: Option<Game>,
    error: Option<Error>,
    warnings: Vec<Error>,
}

impl Report {
    /// The game at the end of the main line, or just before its error. `None` if the record has
    /// no [board](Record::size).
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// What [`Record::to_game`] gives.
    ///
    /// # Errors
    ///
    /// The first fault on the main line.
    pub fn into_game(self) -> Result<Game, Error> {
        self.error.map_or_else(|| Ok(self.game.expect("no board is an error")), Err)
    }

    /// The first fault on the main line.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// The record's own [warnings](Record::warnings), and then the first fault of each variation.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl Record {
    /// Plays the main line. Pass [`Record::rules`] for the record's own rules and komi.
    ///
    /// Either player may move at any time, and play goes on past two passes. A move whose node has
    /// `KO` is played even if it is illegal. The game has no outcome and no dead stones:
    /// [`Record::restore_game`] adds those.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9];B[ee];W[cc])".parse()?;
    /// assert_eq!(record.to_game(record.rules())?.moves().len(), 2);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first move or setup that is malformed or illegal, or if there is no board.
    pub fn to_game(&self, rules: Rules) -> Result<Game, Error> {
        self.replay_line(self.main_line(), rules)
    }

    /// Plays from the root up to and including `node`, which may be in a variation.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9];B[ee];W[cc];B[gg])".parse()?;
    /// let game = record.to_game_at(record.after_moves(1).unwrap(), record.rules())?;
    /// assert_eq!(game.turn(), go_sgf::Color::White);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Record::to_game`].
    pub fn to_game_at(&self, node: NodeId, rules: Rules) -> Result<Game, Error> {
        let line: Vec<_> = self.node(node).ancestry().collect();
        self.replay_line(line.into_iter().rev(), rules)
    }

    fn replay_line<'a>(
        &'a self,
        line: impl Iterator<Item = Node<'a>>,
        rules: Rules,
    ) -> Result<Game, Error> {
        let mut referee = Referee::new(self, rules)?;
        for node in line {
            referee.visit(node, &mut Unwatched)?;
        }
        Ok(referee.game)
    }

    /// Plays the main line as [`Record::to_game`] does, with `ko` closed after the root's setup.
    pub(crate) fn replay_from_ko(&self, ko: Option<Point>) -> Result<Game, Error> {
        let mut referee = Referee::new(self, self.rules())?;
        referee.visit(self.node(self.root()), &mut Unwatched)?;
        let game = &mut referee.game;
        if let Some(ko) = ko.filter(|_| game.moves().is_empty())
            && let Ok(position) = game.position().clone().with_ko(ko)
        {
            let handicap = game.handicap();
            *game = Game::from_position(position, game.rules());
            game.set_handicap(handicap);
        }
        self.main_line().skip(1).try_for_each(|node| referee.visit(node, &mut Unwatched))?;
        Ok(referee.game)
    }

    /// Plays the main line and every variation. A fault in a variation is a warning.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9];B[ee](;W[cc])(;W[ee]))".parse()?;
    /// let report = record.check(record.rules());
    /// assert!(report.error().is_none());
    /// assert_eq!(report.warnings()[0].kind(), go_sgf::ErrorKind::Occupied);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    pub fn check(&self, rules: Rules) -> Report {
        self.check_watched(rules, &mut Unwatched)
    }

    /// As [`Record::check`], and lends the game to `watch` at its start, and then after each move
    /// and each setup of the main line.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9];B[ee](;AW[aa]W[cc])(;W[gg]))".parse()?;
    /// let mut stones = Vec::new();
    /// record.check_with(record.rules(), |game| stones.push(81 - game.board().empty_points().len()));
    /// assert_eq!(stones, [0, 1, 2, 3]);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    pub fn check_with(&self, rules: Rules, mut watch: impl FnMut(&Game)) -> Report {
        self.check_watched(rules, &mut watch)
    }

    fn check_watched(&self, rules: Rules, watch: &mut impl Watch) -> Report {
        let mut warnings = self.warnings.clone();
        let mut referee = match Referee::new(self, rules) {
            Ok(referee) => referee,
            Err(error) => return Report { game: None, error: Some(error), warnings },
        };
        let mut forks = Vec::new();
        watch.see(&referee.game);
        let error = referee.follow(self.node(self.root()), &mut forks, watch).err();
        self.warn_of_missing_handicap(&referee, &mut warnings);
        if forks.is_empty() {
            return Report { game: Some(referee.game), error, warnings };
        }
        let game = Some(referee.game.clone());
        let mut faults = Vec::new();
        while let Some((fork, variation)) = forks.pop() {
            referee.game.rewind(fork);
            if let Err(fault) = referee.follow(self.node(variation), &mut forks, &mut Unwatched) {
                let is_limit = fault.kind() == ErrorKind::Limit;
                faults.push(fault);
                if is_limit || faults.len() > limits::WARNINGS {
                    break;
                }
            }
        }
        for fault in faults {
            let (kind, message) = (fault.kind(), format!("in a variation, {}", fault.message()));
            warn(&mut warnings, || fault.reworded(kind, message));
        }
        Report { game, error, warnings }
    }

    fn warn_of_missing_handicap(&self, referee: &Referee, warnings: &mut Vec<Error>) {
        if referee.handicap > 0 && referee.game.handicap() == 0 {
            let Some(ha) = self.handicap_property() else { return };
            let message = || format!("{} has not that many stones, and is ignored", ha.shown());
            warn(warnings, || ha.error(ErrorKind::Handicap, message()));
        }
    }
}

impl Node<'_> {
    pub(crate) fn has_setup(self) -> bool {
        SETUP.iter().any(|(name, _)| self.property(name).is_some())
    }
}

/// Sees the game after each change.
trait Watch {
    fn see(&mut self, game: &Game);
}

struct Unwatched;

impl Watch for Unwatched {
    fn see(&mut self, _: &Game) {}
}

impl<F: FnMut(&Game)> Watch for F {
    #[inline(always)]
    fn see(&mut self, game: &Game) {
        self(game);
    }
}

/// Applies nodes to a game.
struct Referee {
    game: Game,
    size: Size,
    /// What `HA` says. The game has it only if the stones are there.
    handicap: usize,
    setup_nodes: usize,
    setup_points: usize,
}

impl Referee {
    fn new(record: &Record, rules: Rules) -> Result<Referee, Error> {
        let (size, handicap) = (record.size()?, record.handicap());
        let mut game = Game::new(size, rules);
        if handicap > 0 && record.has_handicap_stones(handicap, size) {
            game.set_handicap(handicap);
        } else if let Some(stones) = record.implied_handicap_stones(handicap) {
            game.place_free_handicap(&stones).expect("they were placed on such a board");
        }
        Ok(Referee { game, size, handicap, setup_nodes: 0, setup_points: 0 })
    }

    /// Plays from `node` to the end of its line, and notes where each other line branches off.
    fn follow(
        &mut self,
        node: Node<'_>,
        forks: &mut Vec<(Checkpoint, NodeId)>,
        watch: &mut impl Watch,
    ) -> Result<(), Error> {
        let mut next = Some(node);
        let mut buffer = [(Color::Black, Point::new(0, 0)); READ_AHEAD];
        while let Some(mut node) = next {
            if node.entries().len() == 1 {
                node =
                    node.after_stones(self.play(node.stones_ahead(self.size, &mut buffer), watch));
            }
            if let Some(variation) = node.next_sibling() {
                forks.push((self.game.checkpoint(), variation.id()));
            }
            self.visit(node, watch)?;
            next = node.first_child();
        }
        Ok(())
    }

    /// Plays up to the first illegal stone, and says how many that was.
    #[inline(never)]
    fn play(&mut self, stones: &[(Color, Point)], watch: &mut impl Watch) -> usize {
        let play = |&&(color, point): &&(Color, Point)| {
            self.game.play_as(color, point).map(|()| watch.see(&self.game)).is_ok()
        };
        stones.iter().take_while(play).count()
    }

    #[inline(always)]
    fn visit(&mut self, node: Node<'_>, watch: &mut impl Watch) -> Result<(), Error> {
        let (color, mv) = match node.lone_stone(self.size) {
            Some(stone) => stone,
            None => match self.prepare(node, watch)? {
                Some(mv) => mv,
                None => return Ok(()),
            },
        };
        self.game.play_as(color, mv).or_else(|why| self.force(node, color, mv, &why, watch))?;
        watch.see(&self.game);
        Ok(())
    }

    /// Plays an illegal move if the node has `KO`. As FF\[4\] has it, a stone in the way is replaced.
    #[cold]
    fn force(
        &mut self,
        node: Node<'_>,
        color: Color,
        mv: Move,
        why: &MoveError,
        watch: &mut dyn Watch,
    ) -> Result<(), Error> {
        let Some(point) = mv.point().filter(|_| node.forces_move()) else {
            return Err(refusal(node, color, why));
        };
        if self.game.board().stone_at(point).is_some() {
            self.game.setup([(point, None)]).expect("clearing a point takes no liberty");
            watch.see(&self.game);
        }
        self.game.force(color, point).map_err(|why| refusal(node, color, &why))
    }

    /// Does all that `node` says except its move, which it returns.
    #[inline(never)]
    fn prepare(
        &mut self,
        node: Node<'_>,
        watch: &mut dyn Watch,
    ) -> Result<Option<(Color, Move)>, Error> {
        let is_setup = |property: &Property<'_>| matches!(property.name(), "AB" | "AW" | "AE");
        if let Some(first) = node.properties().find(is_setup) {
            self.set_up(node, first)?;
            watch.see(&self.game);
        }
        if let Some(color) = node.property("PL").and_then(Property::color) {
            self.game.set_turn(color);
        }
        node.mv(self.size)
    }

    fn set_up(&mut self, node: Node<'_>, first: Property<'_>) -> Result<(), Error> {
        let mut changes = Vec::new();
        for (name, stone) in SETUP {
            if let Some(property) = node.property(name) {
                changes.extend(property.points(self.size)?.iter().map(|point| (point, stone)));
            }
        }
        self.setup_nodes += 1;
        self.setup_points += changes.len();
        let counts = [
            (self.setup_nodes, limits::SETUP_NODES, "nodes"),
            (self.setup_points, limits::SETUP_POINTS, "points"),
        ];
        if let Some((_, limit, things)) = counts.into_iter().find(|(count, limit, _)| count > limit)
        {
            let message = format!("the game has more than {limit} {things} of setup");
            return Err(first.error(ErrorKind::Limit, message));
        }
        let no_liberty = |why| first.error(ErrorKind::Suicide, format!("after this setup, {why}"));
        self.game.setup(changes).map_err(no_liberty)?;
        if self.game.moves().is_empty() && self.game.handicap() > 0 {
            self.game.set_turn(Color::White);
        }
        Ok(())
    }
}

#[cold]
fn refusal(node: Node<'_>, color: Color, why: &MoveError) -> Error {
    let kind = match why.kind() {
        MoveErrorKind::OffBoard => ErrorKind::OffBoard,
        MoveErrorKind::Occupied => ErrorKind::Occupied,
        MoveErrorKind::Suicide => ErrorKind::Suicide,
        MoveErrorKind::Ko => ErrorKind::Ko,
        MoveErrorKind::Superko => ErrorKind::Superko,
        _ => ErrorKind::Syntax,
    };
    let name = if color == Color::Black { "B" } else { "W" };
    let property = node.property(name).expect("the move came from this property");
    property.error(kind, format!("{} is illegal: {why}", property.shown()))
}
