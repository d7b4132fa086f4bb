//! The grammar of one game, with its repairs. The text is UTF-8 and starts with `(`.

use super::brackets::{self, TextEnd};
use super::parsed::{Beyond, End, Fault, InnerRoot, Parsed};
use super::repeats::{self, SeenNames};
use super::tokens::{self, blank_length, skip_blanks};
use crate::error::shown;
use crate::tree::{Entry, NodeId, Span, Tree};
use crate::values::has_one_value;
use crate::{ErrorKind, limits};
use std::{borrow::Cow, iter};

/// What the last token leaves room for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    TreeOpened,
    InNode,
    TreeClosed,
}

struct Parser<'a> {
    text: &'a [u8],
    beyond: Beyond,
    inner_root: InnerRoot,
    at: usize,
    state: State,
    tree: Tree,
    /// The node being read, or the one that the variations at hand hang from.
    node: NodeId,
    /// The node that each open parenthesis hangs from.
    open: Vec<NodeId>,
    seen: SeenNames,
    may_have_repeats: bool,
    /// The last node that had a move.
    moved: Option<NodeId>,
    has_inner_root: bool,
    error: Option<Fault>,
    warnings: Vec<Fault>,
}

const FIRST_COUNTS: &str = "only the first is exported";

type Step = Result<(), End>;

pub fn parse(text: &[u8], beyond: Beyond, inner_root: InnerRoot) -> Parsed {
    let mut parser = Parser {
        text,
        beyond,
        inner_root,
        at: 1,
        state: State::TreeOpened,
        tree: Tree::with_room(),
        node: NodeId::ROOT,
        open: vec![NodeId::ROOT],
        seen: SeenNames::new(),
        may_have_repeats: false,
        moved: None,
        has_inner_root: false,
        error: None,
        warnings: Vec::new(),
    };
    let end = loop {
        if let Err(end) = parser.token() {
            break end;
        }
    };
    parser.finish_node();
    let is_open = !parser.open.is_empty();
    Parsed { tree: parser.tree, end, is_open, error: parser.error, warnings: parser.warnings }
}

impl Parser<'_> {
    #[inline(always)]
    fn token(&mut self) -> Step {
        match self.text.get(self.at) {
            Some(b';') => self.semicolon(),
            Some(b'(') => self.open_tree(),
            Some(b')') => self.close_tree(),
            Some(byte) if byte.is_ascii_alphabetic() => self.property(),
            Some(_) => match blank_length(&self.text[self.at..]) {
                Some(length) => {
                    self.at += length;
                    Ok(())
                }
                None => self.stray(),
            },
            None => Err(self.out_of_text(None)),
        }
    }

    #[inline(always)]
    fn semicolon(&mut self) -> Step {
        if self.state == State::TreeClosed {
            self.fail(ErrorKind::Syntax, self.at, "a node cannot follow a variation");
        }
        self.start_node()?;
        self.at += 1;
        // Nearly every node is one move and nothing else.
        if let [
            b'B' | b'W',
            b'[',
            b'A'..=b'Z' | b'a'..=b'z',
            b'A'..=b'Z' | b'a'..=b'z',
            b']',
            next,
            ..,
        ] = self.text[self.at..]
            && (next == b';' || self.ends_node(self.at + 5))
        {
            let (name, value) = (Span::source(self.at, 1), Span::source(self.at + 2, 2));
            self.push(Entry { name, value })?;
            self.at += 5;
            self.run_of_moves();
        }
        Ok(())
    }

    /// Takes the further nodes that are one move and nothing else, with less to test for each.
    #[inline(never)]
    fn run_of_moves(&mut self) {
        let (text, mut at, tree) = (self.text, self.at, &mut self.tree);
        let room = (limits::NODES - tree.nodes.len()).min(limits::VALUES - tree.entries.len());
        let moves = iter::from_fn(|| {
            let [b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', rest @ ..] = &text[at..]
            else {
                return None;
            };
            let gap = match rest {
                [b';', ..] => 0,
                [b'\n', b';', ..] => 1,
                [b'\r', b'\n', b';', ..] => 2,
                _ => return None,
            };
            let entry = Entry { name: Span::source(at + 1, 1), value: Span::source(at + 3, 2) };
            at += 6 + gap;
            Some(entry)
        });
        self.node = tree.continue_line(moves.take(room));
        self.at = at;
    }

    fn ends_node(&self, at: usize) -> bool {
        matches!(self.text[at..].trim_ascii_start().first(), Some(b';' | b'(' | b')'))
    }

    #[inline(always)]
    fn start_node(&mut self) -> Step {
        self.finish_node();
        if self.tree.nodes.len() == limits::NODES {
            return Err(self.past_limit(limits::NODES, "nodes"));
        }
        self.node = match self.tree.nodes.is_empty() {
            true => self.tree.add_root(),
            false => self.tree.add_child(self.node),
        };
        self.state = State::InNode;
        Ok(())
    }

    #[inline(always)]
    fn finish_node(&mut self) {
        if self.may_have_repeats {
            self.merge_repeats();
        }
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Step {
        if self.tree.entries.len() == limits::VALUES {
            return Err(self.past_limit(limits::VALUES, "values"));
        }
        self.tree.entries.push(entry);
        self.tree.nodes[self.node.index()].entries.end += 1;
        Ok(())
    }

    fn open_tree(&mut self) -> Step {
        self.finish_node();
        let rest = &self.text[self.at..];
        if !matches!(rest, [_, b';', b'B' | b'W', b'[', ..]) && tokens::opens_root(rest) {
            if self.inner_root == InnerRoot::NextGame || self.error.is_some() {
                self.warn_unclosed("the next game starts");
                return Err(End::At(self.at));
            }
            self.has_inner_root = true;
        }
        if self.open.len() == limits::NESTING {
            return Err(self.past_limit(limits::NESTING, "open parentheses"));
        }
        if self.state == State::TreeOpened {
            self.warn(ErrorKind::Syntax, self.at, "a variation has no node of its own");
        }
        self.open.push(self.node);
        self.state = State::TreeOpened;
        self.at += 1;
        Ok(())
    }

    fn close_tree(&mut self) -> Step {
        self.finish_node();
        if self.state == State::TreeOpened {
            self.warn(ErrorKind::Syntax, self.at, "an empty variation is left out");
        }
        self.at += 1;
        self.node = self.open.pop().expect("the game ends with its last parenthesis");
        self.state = State::TreeClosed;
        if self.open.is_empty() { Err(End::At(self.at)) } else { Ok(()) }
    }

    fn property(&mut self) -> Step {
        let start = self.at;
        let (written, rest) = tokens::split_name(&self.text[start..]);
        self.at = self.text.len() - skip_blanks(rest).len();
        match self.text.get(self.at) {
            Some(b'[') => {}
            None => return Err(self.out_of_text(Some(start))),
            Some(_) => {
                let message = || format!("{} has no value in brackets", shown(&utf8(written)));
                self.fail_with(ErrorKind::Syntax, start, message);
                return Ok(());
            }
        }
        if self.state == State::TreeClosed {
            self.fail(ErrorKind::Syntax, start, "a property cannot follow a variation");
        }
        if self.state != State::InNode {
            self.start_node()?;
            self.warn(ErrorKind::MissingSemicolon, start, "the node lacks its semicolon");
        }
        let name = self.name(start, written);
        let is_move = matches!(self.bytes(name), b"B" | b"W");
        if is_move {
            self.make_room_for_move(start)?;
        }
        let name_text = self.tree.bytes(name, self.text);
        self.may_have_repeats |= self.seen.insert(name_text, self.node.index() as u32);
        let holds_points = is_move || matches!(name_text, b"AB" | b"AW" | b"AE");
        let mut values = 0;
        while self.text.get(self.at) == Some(&b'[') {
            let value = if holds_points { self.point_value(is_move)? } else { self.text_value()? };
            self.push(Entry { name, value })?;
            self.at = self.text.len() - skip_blanks(&self.text[self.at..]).len();
            values += 1;
        }
        if values > 1 && has_one_value(self.bytes(name)) {
            let message = format!("{} has several values; {FIRST_COUNTS}", utf8(self.bytes(name)));
            self.warn(ErrorKind::RepeatedProperty, start, message);
        }
        Ok(())
    }

    /// The name in capitals. FF[3] lets lower-case letters stand among them, as in `AddBlack`.
    fn name(&mut self, start: usize, written: &[u8]) -> Span {
        if !written.iter().any(u8::is_ascii_lowercase) {
            return Span::source(start, written.len());
        }
        let written = utf8(written);
        let mut name = written.replace(|letter: char| letter.is_ascii_lowercase(), "");
        if !name.starts_with(|letter: char| letter.is_ascii_uppercase()) {
            name = written.to_ascii_uppercase();
            let message = format!("{} is read as {}", shown(&written), shown(&name));
            self.warn(ErrorKind::Syntax, start, message);
        }
        self.tree.add_text(&name)
    }

    /// A second move in one node gets a node of its own, unless it is the first one again.
    fn make_room_for_move(&mut self, start: usize) -> Step {
        if self.moved == Some(self.node) {
            let written = |entry: &Entry| {
                let (name, value) = (self.bytes(entry.name), self.bytes(entry.value));
                self.text[start..].starts_with(&[name, b"[", value, b"]"].concat())
            };
            if !self.tree.entries.last().is_some_and(written) {
                self.start_node()?;
                self.warn(ErrorKind::MissingSemicolon, start, "the move lacks its semicolon");
            }
        }
        self.moved = Some(self.node);
        Ok(())
    }

    /// Where the value at hand starts, and the offset in it of the first unescaped `]`.
    #[inline]
    fn value_extent(&mut self) -> Result<(usize, usize), End> {
        let start = self.at + 1;
        let Some(length) = brackets::closing_bracket(&self.text[start..]) else {
            return Err(self.out_of_text(Some(self.at)));
        };
        let is_long_enough = length >= "(;GM[".len();
        if is_long_enough
            && let Some(next_game) = brackets::game_cut_into(&self.text[start..start + length])
        {
            let message = "the value is not closed before the next game starts";
            self.fail(ErrorKind::Truncated, self.at, message);
            return Err(self.unless_inner_root(End::At(start + next_game)));
        }
        Ok((start, length))
    }

    fn point_value(&mut self, is_move: bool) -> Result<Span, End> {
        let (start, length) = self.value_extent()?;
        self.at = start + length + 1;
        let value = &self.text[start..start + length];
        let is_pass = is_move && value.eq_ignore_ascii_case(b"pass");
        if !is_pass && !value.iter().any(u8::is_ascii_whitespace) {
            return Ok(Span::source(start, length));
        }
        // Mail programs wrap lines anywhere.
        let value = utf8(value);
        let mut mended: String = value.split_ascii_whitespace().collect();
        if is_move && mended.eq_ignore_ascii_case("pass") {
            mended.clear();
        } else if !mended.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b':') {
            return Ok(Span::source(start, length));
        }
        let message = format!("[{}] is read as [{}]", shown(&value), shown(&mended));
        self.warn(ErrorKind::Syntax, start, message);
        Ok(self.tree.add_text(&mended))
    }

    fn text_value(&mut self) -> Result<Span, End> {
        let (start, first) = self.value_extent()?;
        let rest = &self.text[start..];
        let length = match rest[first + 1..] {
            [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] | [b';', b'B' | b'W', b'[', ..] => first,
            _ => match brackets::text_end(rest, first, self.open.len()) {
                TextEnd::At(length) => length,
                TextEnd::Unknown if self.beyond == Beyond::MoreText => return Err(End::Unseen),
                TextEnd::Unknown => first,
            },
        };
        self.at = start + length + 1;
        if let Some(at) = brackets::swallowed_move(&rest[..length]) {
            let message = "this looks like a move, but is inside a value that may lack its ]";
            self.warn(ErrorKind::UnclosedValue, start + at, message);
        }
        if length == first {
            return Ok(Span::source(start, length));
        }
        let message = "this ] is not escaped, and is taken as part of the text";
        self.warn(ErrorKind::UnescapedBracket, start + first, message);
        Ok(self.tree.add_text_with(|out| brackets::escape_brackets(&utf8(&rest[..length]), out)))
    }

    #[cold]
    fn merge_repeats(&mut self) {
        self.may_have_repeats = false;
        let mut entries = std::mem::take(&mut self.tree.entries);
        let start = self.tree.nodes[self.node.index()].entries.start as usize;
        let repeats = repeats::merge(&mut entries, start, |span| self.bytes(span));
        self.tree.nodes[self.node.index()].entries.end = entries.len() as u32;
        self.tree.entries = entries;
        for repeat in repeats {
            let name = shown(&utf8(self.bytes(repeat.name)));
            let repair =
                if has_one_value(name.as_bytes()) { FIRST_COUNTS } else { "its values are merged" };
            let message = format!("{name} is repeated in one node; {repair}");
            self.warn(ErrorKind::RepeatedProperty, repeat.offset().unwrap_or(self.at), message);
        }
    }

    /// Refuses the game, but reads on to find where it ends.
    #[cold]
    fn stray(&mut self) -> Step {
        if self.text[self.at] == b'[' {
            self.fail(ErrorKind::Syntax, self.at, "the value has no property name");
            let (start, length) = self.value_extent()?;
            self.at = start + length + 1;
            return Ok(());
        }
        let rest = &self.text[self.at..self.text.len().min(self.at + 4)];
        self.fail_with(ErrorKind::Syntax, self.at, || {
            let character: String = utf8(rest).chars().take(1).collect();
            format!("'{}' cannot stand outside a value", shown(&character))
        });
        self.at += 1;
        Ok(())
    }

    /// The text has run out, perhaps in the property or value that starts at `unfinished`.
    #[cold]
    fn out_of_text(&mut self, unfinished: Option<usize>) -> End {
        self.at = self.text.len();
        match (self.beyond, unfinished) {
            (Beyond::MoreText, _) => return End::Unseen,
            (Beyond::Limit, _) => {
                let cause = unfinished.map_or("", |_| "; this value may lack its ]");
                let message =
                    format!("the game is longer than {} bytes{cause}", limits::GAME_BYTES);
                self.fail(ErrorKind::Limit, unfinished.unwrap_or(0), message);
                return self.unless_inner_root(End::PastLimit(self.at));
            }
            (Beyond::Nothing, Some(start)) => {
                self.fail(ErrorKind::Truncated, start, "the input ends before this value does");
            }
            (Beyond::Nothing, None) => self.warn_unclosed("the input ends"),
        }
        self.unless_inner_root(End::At(self.at))
    }

    #[cold]
    fn past_limit(&mut self, limit: usize, things: &str) -> End {
        self.fail(ErrorKind::Limit, self.at, format!("the game has more than {limit} {things}"));
        self.unless_inner_root(End::PastLimit(self.at))
    }

    fn unless_inner_root(&self, end: End) -> End {
        if self.has_inner_root { End::AtInnerRoot(self.at) } else { end }
    }

    fn warn_unclosed(&mut self, event: &str) {
        let message = match self.open.len() {
            1 => format!("{event} before the game's closing parenthesis"),
            open => format!("{event} with {open} parentheses still open"),
        };
        let last = self.text[..self.at].trim_ascii_end().len();
        self.warn(ErrorKind::Truncated, last, message);
    }

    fn bytes(&self, span: Span) -> &[u8] {
        self.tree.bytes(span, self.text)
    }

    #[cold]
    fn warn(&mut self, kind: ErrorKind, offset: usize, message: impl Into<Cow<'static, str>>) {
        if self.warnings.len() <= limits::WARNINGS {
            self.warnings.push(Fault { kind, message: message.into(), offset, node: self.node });
        }
    }

    #[cold]
    fn fail(&mut self, kind: ErrorKind, offset: usize, message: impl Into<Cow<'static, str>>) {
        self.error.get_or_insert(Fault { kind, message: message.into(), offset, node: self.node });
    }

    fn fail_with(&mut self, kind: ErrorKind, offset: usize, message: impl FnOnce() -> String) {
        if self.error.is_none() {
            self.fail(kind, offset, message());
        }
    }
}

fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
