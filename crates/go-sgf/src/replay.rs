//! Playing a record through the rules.

use crate::error::warn;
use crate::{Color, Error, ErrorKind, Game, Node, NodeId, Property, Record, Rules, Size, limits};
use go_rules::{Checkpoint, MoveError, MoveErrorKind};

/// What each setup property puts on its points.
const SETUP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))];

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
    /// Either player may move at any time, and play goes on past two passes.
    ///
    /// # Errors
    ///
    /// At the first move or setup that is malformed or illegal, or if there is no board.
    pub fn to_game(&self, rules: Rules) -> Result<Game, Error> {
        self.replay_line(self.main_line(), rules)
    }

    /// Plays from the root up to and including `node`, which may be in a variation.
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
            referee.visit(node)?;
        }
        Ok(referee.game)
    }

    /// Plays the main line and every variation. A fault in a variation is a warning.
    pub fn check(&self, rules: Rules) -> Report {
        let mut warnings = self.warnings.clone();
        let mut referee = match Referee::new(self, rules) {
            Ok(referee) => referee,
            Err(error) => return Report { game: None, error: Some(error), warnings },
        };
        let mut forks = Vec::new();
        let error = referee.follow(self.node(self.root()), &mut forks).err();
        self.warn_of_missing_handicap(&referee, &mut warnings);
        if forks.is_empty() {
            return Report { game: Some(referee.game), error, warnings };
        }
        let game = Some(referee.game.clone());
        let mut faults = Vec::new();
        while let Some((fork, variation)) = forks.pop() {
            referee.game.rewind(fork);
            if let Err(fault) = referee.follow(self.node(variation), &mut forks) {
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
            let Some(ha) = self.game_info("HA") else { return };
            let message = || format!("{} has not that many stones, and is ignored", ha.shown());
            warn(warnings, || ha.error(ErrorKind::Handicap, message()));
        }
    }

    /// How many black stones come before White's first move, as setup or as moves.
    fn opening_black_stones(&self, size: Size) -> usize {
        let added = |node: Node<'_>| node.property("AB")?.points(size).ok().map(|set| set.len());
        let opening = self.main_line().take_while(|node| node.property("W").is_none());
        let mut stones = 0;
        for node in self.main_line().take(opening.count() + 1) {
            stones += added(node).unwrap_or(0) + usize::from(node.property("B").is_some());
        }
        stones
    }
}

impl Node<'_> {
    pub(crate) fn has_setup(self) -> bool {
        SETUP.iter().any(|(name, _)| self.property(name).is_some())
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
        if handicap > 0 && record.opening_black_stones(size) >= handicap {
            game.set_handicap(handicap);
        }
        Ok(Referee { game, size, handicap, setup_nodes: 0, setup_points: 0 })
    }

    /// Plays from `node` to the end of its line, and notes where each other line branches off.
    fn follow(
        &mut self,
        node: Node<'_>,
        forks: &mut Vec<(Checkpoint, NodeId)>,
    ) -> Result<(), Error> {
        let mut next = Some(node);
        while let Some(node) = next {
            if let Some(variation) = node.next_sibling() {
                forks.push((self.game.checkpoint(), variation.id()));
            }
            self.visit(node)?;
            next = node.first_child();
        }
        Ok(())
    }

    #[inline(always)]
    fn visit(&mut self, node: Node<'_>) -> Result<(), Error> {
        let (color, mv) = match node.lone_stone(self.size) {
            Some(stone) => stone,
            None => match self.prepare(node)? {
                Some(mv) => mv,
                None => return Ok(()),
            },
        };
        self.game.play_as(color, mv).map_err(|why| refusal(node, color, &why))
    }

    /// Does all that `node` says except its move, which it returns.
    #[inline(never)]
    fn prepare(&mut self, node: Node<'_>) -> Result<Option<(Color, crate::Move)>, Error> {
        let is_setup = |property: &Property<'_>| matches!(property.name(), "AB" | "AW" | "AE");
        if let Some(first) = node.properties().find(is_setup) {
            self.set_up(node, first)?;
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
        let choked = |why| first.error(ErrorKind::Suicide, format!("after this setup, {why}"));
        self.game.setup(changes).map_err(choked)?;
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
