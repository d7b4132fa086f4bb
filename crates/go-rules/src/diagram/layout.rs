//! What stands on each point of a picture and what goes below it, for text and SVG alike.

use super::caption::{printable, width};
use super::figure::{Figure, Step};
use super::mark::{Mark, Shape};
use super::{Crop, Diagram, View};
use crate::notation::vertex;
use alloc::{
    borrow::Cow, collections::BTreeSet, format, string::String, string::ToString, vec::Vec,
};
use board_core::{Color, Point, Size};
use core::ops::{Index, IndexMut};

/// The [`width`] of the longest label that is drawn on its point, such as `-12.5`.
const LABEL_WIDTH: usize = 5;

/// What names a point in the notes. There is no `l`, which looks too like `1`.
const LETTERS: &str = "abcdefghijkmnopqrstuvwxyz";

#[derive(Default)]
pub(super) struct Spot<'a> {
    pub stone: Option<Color>,
    pub number: Option<usize>,
    pub label: Option<Cow<'a, str>>,
    shapes: [bool; Shape::ALL.len()],
    pub is_dead: bool,
    pub territory: Option<Color>,
    /// From 1 for surely Black's to −1 for surely White's.
    pub ownership: f64,
}

impl Spot<'_> {
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        Shape::ALL.into_iter().filter(|&shape| self.shapes[shape as usize])
    }

    /// Its number, or else its label.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        self.number
            .map(|number| number.to_string().into())
            .or(self.label.as_deref().map(Into::into))
    }

    pub fn is_marked(&self) -> bool {
        self.number.is_some() || self.label.is_some() || self.shapes().next().is_some()
    }
}

pub(super) struct Layout<'a> {
    pub size: Size,
    pub view: View,
    spots: Vec<Spot<'a>>,
    pub last_move: Option<Point>,
    pub lines: BTreeSet<(Point, Point)>,
    pub arrows: BTreeSet<(Point, Point)>,
    pub notes: Vec<String>,
    /// The letters that no label has, last first.
    free_letters: Vec<char>,
}

impl<'a> Layout<'a> {
    pub fn new(diagram: &Diagram<'a>) -> Layout<'a> {
        let size = diagram.board.size();
        let spot = |point| Spot { stone: diagram.board.stone_at(point), ..Spot::default() };
        let mut layout = Layout {
            size,
            view: View::whole(size),
            spots: size.points().map(spot).collect(),
            last_move: diagram.last_move,
            lines: BTreeSet::new(),
            arrows: BTreeSet::new(),
            notes: Vec::new(),
            free_letters: Vec::new(),
        };
        diagram.figure.inspect(|figure| layout.add_moves(figure));
        diagram.marks.iter().for_each(|mark| layout.add_mark(mark));
        layout.add_owners(diagram);
        layout.crop(diagram.crop);

        let labels: BTreeSet<_> =
            layout.spots.iter().filter_map(|it| it.label.as_deref()).collect();
        let is_used = |letter: char| labels.contains(letter.to_string().as_str());
        let is_free = |&letter: &char| !is_used(letter) && !is_used(letter.to_ascii_uppercase());
        layout.free_letters = LETTERS.chars().rev().filter(is_free).collect();
        let displaced = layout.displace_labels();
        diagram.figure.inspect(|figure| layout.note_moves(figure));
        layout.notes.extend(displaced);
        layout
    }

    pub fn vertex(&self, point: Point) -> String {
        vertex::name(self.size, point)
    }

    /// The first stone on a point is the one that is drawn.
    fn add_moves(&mut self, figure: &Figure) {
        for (step, number) in figure.steps.iter().zip(figure.first_number..) {
            if let Some(point) = step.mv.point().filter(|&point| self[point].stone.is_none()) {
                (self[point].stone, self[point].number) = (Some(step.color), Some(number));
            }
            for &(point, stone) in &step.setup {
                self[point].stone = self[point].stone.or(stone);
            }
        }
    }

    fn add_mark(&mut self, mark: &'a Mark) {
        let (from, to) = mark.ends();
        match mark {
            _ if !self.size.contains(from) || !self.size.contains(to) => {}
            Mark::Label(_, text) if text.trim().is_empty() => {}
            Mark::Label(_, text) => self[to].label = Some(text.trim().into()),
            Mark::Triangle(_) => self[to].shapes[Shape::Triangle as usize] = true,
            Mark::Square(_) => self[to].shapes[Shape::Square as usize] = true,
            Mark::Circle(_) => self[to].shapes[Shape::Circle as usize] = true,
            Mark::Cross(_) => self[to].shapes[Shape::Cross as usize] = true,
            Mark::Line(..) | Mark::Arrow(..) if from == to => {}
            Mark::Line(..) => _ = self.lines.insert((from.min(to), from.max(to))),
            Mark::Arrow(..) => _ = self.arrows.insert((from, to)),
        }
    }

    fn add_owners(&mut self, diagram: &Diagram<'_>) {
        for (point, spot) in self.size.points().zip(&mut self.spots) {
            if let Some(estimate) = diagram.estimate {
                spot.ownership = estimate.ownership(point);
                spot.is_dead = estimate.dead_stones().contains(point);
            }
            if let Some(score) = diagram.score {
                spot.territory = score.territory_at(point);
                spot.is_dead = score.dead_stones().contains(point);
            }
        }
    }

    fn crop(&mut self, crop: Crop) {
        let is_used = |&point: &Point| self[point].stone.is_some() || self[point].is_marked();
        let ends = self.lines.iter().chain(&self.arrows).flat_map(|&(from, to)| [from, to]);
        self.view = match crop {
            Crop::None => self.view,
            Crop::ToContents => {
                View::around(self.size.points().filter(is_used).chain(ends), self.size)
            }
            Crop::To(view) => view,
        };
    }

    /// Takes off the labels that have no room on their points, and gives a note for each.
    fn displace_labels(&mut self) -> Vec<String> {
        let mut notes = Vec::new();
        for point in self.view.points() {
            let Some(label) = self[point].label.take() else { continue };
            let label = printable(&label);
            match (self[point].number, width(&label) <= LABEL_WIDTH) {
                (None, true) => self[point].label = Some(label.into()),
                (Some(number), true) => notes.push(format!("{label} at {number}")),
                (_, false) => notes.push(format!("{}: {label}", self.name(point))),
            }
        }
        notes
    }

    /// What the notes call a point. If nothing is written on it, it gets a letter.
    fn name(&mut self, point: Point) -> String {
        if !self.view.contains(point) {
            return self.vertex(point);
        } else if !self[point].is_marked() {
            self[point].label = self.free_letters.pop().map(|letter| letter.to_string().into());
        }
        let spot = &self[point];
        // A label in digits would be taken for a move.
        let label = spot.label.as_deref().filter(|label| label.chars().all(char::is_alphabetic));
        let text = spot.number.map(|number| number.to_string()).or(label.map(Into::into));
        text.unwrap_or_else(|| self.vertex(point))
    }

    fn note_moves(&mut self, figure: &Figure) {
        for (step, number) in figure.steps.iter().zip(figure.first_number..) {
            match step.mv.point() {
                Some(point) if self[point].number == Some(number) && self.view.contains(point) => {}
                Some(point) => {
                    let name = self.name(point);
                    self.notes.push(format!("{number} at {name}"));
                }
                None => {
                    let player = ["White", "Black"][step.color.index()];
                    self.notes.push(format!("{player} {number} passes"));
                }
            }
            self.note_setup(step, number);
        }
    }

    fn note_setup(&mut self, step: &Step, number: usize) {
        for (stone, what) in [
            (Some(Color::Black), "black added at"),
            (Some(Color::White), "white added at"),
            (None, "removed from"),
        ] {
            let points = step.setup.iter().filter(|change| change.1 == stone);
            let vertices: Vec<_> = points.map(|&(point, _)| self.vertex(point)).collect();
            if !vertices.is_empty() {
                self.notes.push(format!("after {number}: {what} {}", vertices.join(" ")));
            }
        }
    }
}

impl<'a> Index<Point> for Layout<'a> {
    type Output = Spot<'a>;

    fn index(&self, point: Point) -> &Spot<'a> {
        &self.spots[point.row() * self.size.width() + point.column()]
    }
}

impl IndexMut<Point> for Layout<'_> {
    fn index_mut(&mut self, point: Point) -> &mut Self::Output {
        &mut self.spots[point.row() * self.size.width() + point.column()]
    }
}
