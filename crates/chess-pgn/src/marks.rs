//! The arrows of `[%cal]` and the coloured squares of `[%csl]`, and a comment's words without them.

use std::{fmt, ops::Range, str::FromStr};

use chess_rules::{Arrow, ColoredSquare, ParseMarkError};

use crate::{
    Comment,
    text::{is_space, shown},
};

/// What one of the two commands lists.
pub(crate) trait Mark: FromStr<Err = ParseMarkError> + fmt::Display {
    const COMMAND: &str;
}

impl Mark for Arrow {
    const COMMAND: &str = "cal";
}

impl Mark for ColoredSquare {
    const COMMAND: &str = "csl";
}

impl Comment<'_> {
    /// The arrows of each of its `[%cal]`, in order. A malformed one is left out, and
    /// [`Picture::warnings`](crate::Picture::warnings) says why.
    ///
    /// ```
    /// let comment = chess_pgn::Comment::new("[%cal Ge2e4,Rg1g9] [%csl Yd5] Take the centre.");
    /// assert_eq!(comment.arrows(), ["Ge2e4".parse()?]);
    /// assert_eq!(comment.squares(), ["Yd5".parse()?]);
    /// # Ok::<(), chess_pgn::ParseMarkError>(())
    /// ```
    pub fn arrows(self) -> Vec<Arrow> {
        read(&self.text())
    }

    /// The coloured squares of each of its `[%csl]`, read as [`Comment::arrows`] are.
    pub fn squares(self) -> Vec<ColoredSquare> {
        read(&self.text())
    }

    /// Its text with these arrows in place of its own. With none, the `[%cal]` is gone.
    ///
    /// ```
    /// use chess_pgn::Comment;
    ///
    /// let text = Comment::new("Push.").with_arrows(["Ge2e4".parse()?]);
    /// assert_eq!(text, "[%cal Ge2e4] Push.");
    /// assert_eq!(Comment::new(&text).with_arrows([]), "Push.");
    /// # Ok::<(), chess_pgn::ParseMarkError>(())
    /// ```
    pub fn with_arrows(self, arrows: impl IntoIterator<Item = Arrow>) -> String {
        replace(&self.text(), arrows)
    }

    /// Its text with these coloured squares in place of its own. With none, the `[%csl]` is gone.
    ///
    /// ```
    /// let comment = chess_pgn::Comment::new("Weak. [%csl Gd4]");
    /// assert_eq!(comment.with_squares(["Rd5".parse()?]), "Weak. [%csl Rd5]");
    /// # Ok::<(), chess_pgn::ParseMarkError>(())
    /// ```
    pub fn with_squares(self, squares: impl IntoIterator<Item = ColoredSquare>) -> String {
        replace(&self.text(), squares)
    }

    /// Whether it may have marks, which is asked of every comment that is read.
    pub(crate) fn may_have_marks(self) -> bool {
        let opens = |at: usize| matches!(self.0[at..], [_, b'%', b'c', b'a' | b's', ..]);
        memchr::memchr_iter(b'[', self.0).any(opens)
    }
}

/// A `[%name value]` in a text.
struct Command<'a> {
    name: &'a str,
    /// From bracket to bracket.
    span: Range<usize>,
    /// The value and its offset, unless the command is left open.
    value: Option<(usize, &'a str)>,
}

fn commands(text: &str) -> impl Iterator<Item = Command<'_>> {
    text.match_indices("[%").filter_map(|(start, opening)| {
        // Stopping at the next `[` too keeps a run of open commands from being read many times.
        let inside = text[start + opening.len()..].split(['[', ']']).next()?;
        let value = inside.trim_start_matches(|it: char| it.is_ascii_lowercase() || it == '_');
        let (name, end) =
            (&inside[..inside.len() - value.len()], start + opening.len() + inside.len());
        let value = text[end..].starts_with(']').then_some((end - value.len(), value));
        (!name.is_empty()).then_some(Command { name, span: start..end + 1, value })
    })
}

impl<'a> Command<'a> {
    fn is_closed(&self) -> bool {
        self.value.is_some()
    }

    fn lists<M: Mark>(&self) -> bool {
        self.name == M::COMMAND && self.is_closed()
    }

    /// The items of its value, with their offsets. A line may be wrapped between any two.
    fn items(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let (start, value) = self.value.unwrap_or_default();
        let items = value.split(|it| it == ',' || is_space(it)).filter(|item| !item.is_empty());
        items.map(move |item| (start + (item.as_ptr().addr() - value.as_ptr().addr()), item))
    }
}

fn read<M: Mark>(text: &str) -> Vec<M> {
    let items = commands(text).filter(Command::lists::<M>).flat_map(|command| command.items());
    items.filter_map(|(_, item)| item.parse().ok()).collect()
}

pub(crate) fn has<M: Mark>(text: &str) -> bool {
    commands(text).any(|command| command.lists::<M>())
}

/// The pieces of `text` around the commands that are `dropped`. There is always a first.
fn between<'a>(text: &'a str, dropped: impl Fn(&Command<'a>) -> bool) -> Vec<&'a str> {
    let (mut pieces, mut at) = (Vec::new(), 0);
    for Command { span, .. } in commands(text).filter(dropped) {
        pieces.push(&text[at..span.start]);
        at = span.end;
    }
    pieces.push(&text[at..]);
    pieces
}

fn join<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let pieces = pieces.into_iter().map(str::trim_ascii).filter(|piece| !piece.is_empty());
    pieces.collect::<Vec<_>>().join(" ")
}

/// Puts one command for `marks` where the first of its kind stood, or else at the start.
pub(crate) fn replace<M: Mark>(text: &str, marks: impl IntoIterator<Item = M>) -> String {
    let mut pieces = between(text, Command::lists::<M>);
    let items: Vec<String> = marks.into_iter().map(|mark| mark.to_string()).collect();
    let command = format!("[%{} {}]", M::COMMAND, items.join(","));
    if !items.is_empty() {
        pieces.insert(usize::from(pieces.len() > 1), &command);
    }
    join(pieces)
}

/// What the comments say to a reader: their texts without any command.
pub(crate) fn prose<'a>(comments: impl Iterator<Item = &'a str>) -> String {
    join(comments.flat_map(|text| between(text, Command::is_closed)))
}

/// A mark that cannot be drawn. It displays as the reason.
pub(crate) struct Flaw<'a> {
    /// Its offset in the comment.
    pub(crate) at: usize,
    command: &'a str,
    /// The mark and its fault, unless the whole command is left open.
    item: Option<(&'a str, ParseMarkError)>,
}

pub(crate) fn flaws(text: &str) -> impl Iterator<Item = Flaw<'_>> {
    let lists =
        commands(text).filter(|it| [Arrow::COMMAND, ColoredSquare::COMMAND].contains(&it.name));
    lists.flat_map(|list| {
        let command = list.name;
        let open = Flaw { at: list.span.start, command, item: None };
        let bad = list.items().filter_map(move |(at, item)| {
            let why = match command {
                Arrow::COMMAND => item.parse::<Arrow>().err(),
                _ => item.parse::<ColoredSquare>().err(),
            };
            Some(Flaw { at, command, item: Some((item, why?)) })
        });
        (!list.is_closed()).then_some(open).into_iter().chain(bad)
    })
}

impl fmt::Display for Flaw<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = self.command;
        match self.item {
            Some((item, why)) => {
                write!(f, "{} in [%{command}] is not drawn: {why}", shown(item.as_bytes()))
            }
            None => write!(f, "this [%{command} is never closed, so it is not drawn"),
        }
    }
}
