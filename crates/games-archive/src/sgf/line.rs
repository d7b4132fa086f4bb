//! A record's main line as the changes to its board, which can be followed without the rules.

use go_rules::{Color, Game, Move, Point, Size, Symmetry};

use crate::format::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    /// The stones that it takes follow.
    Play(Color, Move),
    /// Its changes follow.
    Setup,
    Add(Color, Point),
    Remove(Color, Point),
}

pub(crate) struct MainLine {
    pub(super) size: Size,
    pub(super) events: Vec<Event>,
    plies: usize,
}

impl Default for MainLine {
    fn default() -> MainLine {
        MainLine { size: Size::square(1).expect("it is a size"), events: Vec::new(), plies: 0 }
    }
}

/// Follows the changes to a board.
pub(super) trait Tracker {
    fn toggle(&mut self, color: Color, point: Point, is_added: bool);

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        match event {
            Event::Play(color, mv) => {
                if let Some(point) = mv.point() {
                    self.toggle(color, point, true);
                }
            }
            Event::Add(color, point) => self.toggle(color, point, true),
            Event::Remove(color, point) => self.toggle(color, point, false),
            Event::Setup => {}
        }
    }
}

/// For each colour, a word for each row.
#[derive(Clone)]
pub(super) struct Stones(pub [[u64; Size::MAX_SIDE]; 2]);

impl Stones {
    pub const NONE: Stones = Stones([[0; Size::MAX_SIDE]; 2]);

    pub fn iter(&self, size: Size) -> impl Iterator<Item = (Color, Point)> {
        Color::ALL.into_iter().flat_map(move |color| {
            let rows = self.0[color.index()][..size.height()].iter().enumerate();
            rows.flat_map(move |(row, &bits)| {
                columns(bits).map(move |at| (color, Point::new(at, row)))
            })
        })
    }
}

fn columns(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(column)
    })
}

impl Tracker for Stones {
    #[inline(always)]
    fn toggle(&mut self, color: Color, point: Point, _: bool) {
        self.0[color.index()][point.row()] ^= 1 << point.column();
    }
}

/// A stone as a number that puts stones in order. It is below `1 << 13`.
pub(super) fn stone_code(color: Color, point: Point) -> u16 {
    (color.index() << 12 | point.row() << 6 | point.column()) as u16
}

impl MainLine {
    /// Calls `visit` for each move, with its number from 0, while `tracker` has the board before it.
    #[inline(always)]
    pub(super) fn before_moves<T: Tracker>(
        &self,
        tracker: &mut T,
        until: usize,
        mut visit: impl FnMut(&T, usize, Color, Move),
    ) {
        let mut ply = 0;
        for &event in &self.events {
            if let Event::Play(color, mv) = event {
                if ply == until {
                    return;
                }
                visit(tracker, ply, color, mv);
                ply += 1;
            }
            tracker.apply(event);
        }
    }

    /// How many moves had been played when `is_met` first held after a move or a setup. The empty
    /// board counts unless a setup comes first.
    #[inline(always)]
    pub(super) fn find<T: Tracker>(
        &self,
        tracker: &mut T,
        mut is_met: impl FnMut(&mut T) -> bool,
    ) -> Option<usize> {
        let mut ply = 0;
        for &event in self.events.strip_prefix(&[Event::Setup]).unwrap_or(&self.events) {
            if matches!(event, Event::Play(..) | Event::Setup) && is_met(tracker) {
                return Some(ply);
            }
            ply += usize::from(matches!(event, Event::Play(..)));
            tracker.apply(event);
        }
        is_met(tracker).then_some(ply)
    }
}

/// Writes a game under whichever symmetry gives the least codes, and finds that on the way.
struct Identity<'a> {
    size: Size,
    /// Those that have given the least codes so far.
    tied: Vec<Symmetry>,
    bytes: &'a mut Vec<u8>,
}

impl Identity<'_> {
    #[inline(always)]
    fn push<C: Ord + AsRef<[u16]>>(&mut self, codes: impl Fn(&dyn Fn(Point) -> Point) -> C) {
        let size = self.size;
        let under = |symmetry: Symmetry| codes(&|point| symmetry.point(size, point));
        if self.tied.len() > 1 {
            let least = self.tied.iter().map(|&symmetry| under(symmetry)).min();
            self.tied.retain(|&symmetry| Some(under(symmetry)) == least);
        }
        self.bytes.extend(under(self.tied[0]).as_ref().iter().flat_map(|code| code.to_le_bytes()));
    }

    /// Takes the changes of the setups between two moves. Only what they come to counts.
    fn push_setup(&mut self, changed: &mut Stones) {
        const SETUP: u16 = 1 << 13;
        let size = self.size;
        self.push(|turn| {
            let code = |(color, point)| SETUP | stone_code(color, turn(point));
            let mut codes: Vec<_> = changed.iter(size).map(code).collect();
            codes.sort_unstable();
            codes
        });
        *changed = Stones::NONE;
    }
}

impl Line for MainLine {
    const HELD_BYTES: usize = 2 * size_of::<Event>();

    fn plies(&self) -> usize {
        self.plies
    }

    fn row_bytes(&self) -> usize {
        40 + self.size.area()
    }

    fn identify(&self, bytes: &mut Vec<u8>) {
        const PASS: u16 = 1 << 14;
        let size = self.size;
        let is_upright = |it: &Symmetry| it.size(size).width() <= it.size(size).height();
        let tied: Vec<_> = Symmetry::ALL.into_iter().filter(is_upright).collect();
        bytes.extend([tied[0].size(size).width() as u8, tied[0].size(size).height() as u8]);
        let mut identity = Identity { size, tied, bytes };
        let (mut changed, mut is_in_setup) = (Stones::NONE, false);
        for &event in &self.events {
            match event {
                Event::Play(color, mv) => {
                    if std::mem::take(&mut is_in_setup) {
                        identity.push_setup(&mut changed);
                    }
                    let pass = PASS | color.index() as u16;
                    identity
                        .push(|turn| [mv.point().map_or(pass, |at| stone_code(color, turn(at)))]);
                }
                Event::Setup => is_in_setup = true,
                _ if is_in_setup => changed.apply(event),
                // Captures follow from the moves.
                _ => {}
            }
        }
        identity.push_setup(&mut changed);
    }
}

/// Writes down what a replay does.
pub(super) struct Recorder<'a> {
    line: &'a mut MainLine,
    /// As they stood after so many events. Only a setup needs them.
    stones: Option<Box<(Stones, usize)>>,
}

impl Recorder<'_> {
    pub fn new(line: &mut MainLine) -> Recorder<'_> {
        Recorder { line, stones: None }
    }

    #[inline(always)]
    pub fn see(&mut self, game: &Game) {
        let Some(&(color, mv)) = game.moves().get(self.line.plies) else {
            return self.see_setup(game);
        };
        self.line.plies += 1;
        self.line.events.push(Event::Play(color, mv));
        if game.last_captured().len() > 0 {
            self.see_captures(game, color, mv);
        }
    }

    #[inline(never)]
    fn see_captures(&mut self, game: &Game, color: Color, mv: Move) {
        let is_suicide = mv.point().is_some_and(|point| game.board().stone_at(point).is_none());
        let owner = if is_suicide { color } else { !color };
        self.line.events.extend(game.last_captured().map(|point| Event::Remove(owner, point)));
    }

    #[inline(never)]
    fn see_setup(&mut self, game: &Game) {
        let (size, events) = (game.size(), &mut self.line.events);
        let mut now = Stones::NONE;
        for color in Color::ALL {
            let (stones, rows) = (game.board().stones(color), &mut now.0[color.index()]);
            (0..size.height()).for_each(|row| rows[row] = stones.row(row));
        }
        if events.is_empty() {
            self.line.size = size;
            events.reserve(size.area());
            if now.0 == Stones::NONE.0 {
                return;
            }
        }
        let (before, applied) =
            &mut **self.stones.get_or_insert_with(|| Box::new((Stones::NONE, 0)));
        events[*applied..].iter().for_each(|&event| before.apply(event));
        let without =
            |all: &Stones, some: &Stones| {
                Stones([0, 1].map(|color| {
                    std::array::from_fn(|row| all.0[color][row] & !some.0[color][row])
                }))
            };
        events.push(Event::Setup);
        events.extend(without(before, &now).iter(size).map(|(color, at)| Event::Remove(color, at)));
        events.extend(without(&now, before).iter(size).map(|(color, at)| Event::Add(color, at)));
        (*before, *applied) = (now, events.len());
    }
}
