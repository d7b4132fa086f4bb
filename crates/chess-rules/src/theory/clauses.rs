//! Just enough Prolog syntax to find the `on/3` facts, and to be sure that none was missed.

use alloc::{borrow::Cow, format, string::String};

/// A word, a quoted atom or one other character, and its byte offset.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
}

/// The three arguments of an `on` fact.
pub(super) type Fact<'a> = [Token<'a>; 3];

/// What was expected, and at which byte.
pub(super) struct Expected(pub(super) &'static str, pub(super) usize);

fn in_word(found: char) -> bool {
    found.is_alphanumeric() || found == '_'
}

impl<'a> Token<'a> {
    /// The name of an atom or number, without quotes; `None` for a variable or a sign.
    pub(super) fn name(self) -> Option<Cow<'a, str>> {
        match self.text.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\'')) {
            Some(inner) => Some(unquote(inner).into()),
            None => {
                let constant = |first: char| first.is_alphanumeric() && !first.is_uppercase();
                self.text.starts_with(constant).then_some(self.text.into())
            }
        }
    }
}

fn unquote(inner: &str) -> String {
    let (mut name, mut chars) = (String::new(), inner.chars());
    while let Some(found) = chars.next() {
        name.push(match (found, matches!(found, '\\' | '\'').then(|| chars.next()).flatten()) {
            ('\\', Some('n')) => '\n',
            ('\\', Some('r')) => '\r',
            (_, escaped) => escaped.unwrap_or(found),
        });
    }
    name
}

/// `name` as Prolog writes it.
pub(super) fn atom(name: &str) -> Cow<'_, str> {
    if name.starts_with(|first: char| first.is_ascii_lowercase()) && name.chars().all(in_word) {
        return name.into();
    }
    let inner =
        name.replace('\\', r"\\").replace('\'', "''").replace('\n', r"\n").replace('\r', r"\r");
    format!("'{inner}'").into()
}

#[derive(Clone)]
pub(super) struct Clauses<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Clauses<'a> {
    pub(super) const fn new(text: &'a str) -> Clauses<'a> {
        Clauses { text, at: 0 }
    }

    /// The next `on` fact, past comments, rules and the facts of other predicates.
    pub(super) fn next_fact(&mut self) -> Result<Option<Fact<'a>>, Expected> {
        loop {
            let head = self.token()?;
            if head.text.is_empty() {
                return Ok(None);
            }
            let after_name = self.clone();
            if !matches!(head.text, ":" | "?") {
                head.name().ok_or(Expected("a fact such as on(state1,1,white_rook).", head.at))?;
                self.skip_arguments()?;
            }
            match self.token()? {
                Token { text: ".", .. } if head.name().as_deref() == Some("on") => {
                    return after_name.clone().arguments().map(Some);
                }
                Token { text: ".", .. } => {}
                Token { text: ":" | "-", .. } => self.skip_body()?,
                other => return Err(Expected("a full stop to end the clause", other.at)),
            }
        }
    }

    /// Every whole `on` fact, wherever it stands.
    pub(super) fn facts_anywhere(text: &'a str) -> impl Iterator<Item = Fact<'a>> {
        /// Bounds the look-ahead from each `on`, so that the search takes linear time.
        const LONGEST_FACT: usize = 256;
        text.match_indices("on").filter_map(move |(at, name)| {
            let end = (at..=text.len().min(at + LONGEST_FACT))
                .rfind(|&end| text.is_char_boundary(end))?;
            let mut rest = Clauses { text: &text[..end], at: at + name.len() };
            let fact = rest.arguments().ok()?;
            let whole = !text[..at].ends_with(in_word) && rest.token().ok()?.text == ".";
            whole.then_some(fact)
        })
    }

    fn arguments(&mut self) -> Result<Fact<'a>, Expected> {
        let state = self.argument("(", "( after on", "the name of a state, in lower case")?;
        let square =
            self.argument(",", "a comma and a square", "a square's number, from 1 to 71")?;
        let piece = self.argument(",", "a comma and a piece", "a piece, such as white_rook")?;
        match self.token()? {
            Token { text: ")", .. } => Ok([state, square, piece]),
            other => Err(Expected(") after the piece", other.at)),
        }
    }

    fn argument(
        &mut self,
        sign: &str,
        no_sign: &'static str,
        no_name: &'static str,
    ) -> Result<Token<'a>, Expected> {
        let before = self.token()?;
        if before.text != sign {
            return Err(Expected(no_sign, before.at));
        }
        let token = self.token()?;
        token.name().map(|_| token).ok_or(Expected(no_name, token.at))
    }

    fn skip_arguments(&mut self) -> Result<(), Expected> {
        let open = self.clone().token()?;
        if open.text != "(" {
            return Ok(());
        }
        let mut depth = 0_usize;
        loop {
            match self.token()?.text {
                "(" => depth += 1,
                ")" if depth == 1 => return Ok(()),
                ")" => depth -= 1,
                "" => return Err(Expected("a ) to match this (", open.at)),
                _ => {}
            }
        }
    }

    fn skip_body(&mut self) -> Result<(), Expected> {
        let mut last = "";
        loop {
            let token = self.token()?;
            // Two goals with nothing between them: the rule lacks its end, and would hide a fact.
            let runs_on =
                token.text == "on" && (last == ")" || last == "!" || last.ends_with(in_word));
            match token.text {
                _ if runs_on || token.text.is_empty() => {
                    return Err(Expected("a full stop to end the rule", token.at));
                }
                // Not the dots of `1.5` or `=..`.
                "." if last != "."
                    && !self.text[self.at..]
                        .starts_with(|next: char| next.is_ascii_digit() || next == '.') =>
                {
                    return Ok(());
                }
                text => last = text,
            }
        }
    }

    /// The next token, which is empty at the end.
    fn token(&mut self) -> Result<Token<'a>, Expected> {
        loop {
            let blank = |found: char| {
                found.is_whitespace() || matches!(found, '\u{feff}' | '\u{1a}' | '\0')
            };
            let rest = self.text[self.at..].trim_start_matches(blank);
            let at = self.text.len() - rest.len();
            let len = match rest.chars().next() {
                None => 0,
                Some('%') => rest.find(['\n', '\r']).unwrap_or(rest.len()),
                Some('/') if rest.starts_with("/*") => {
                    rest[2..].find("*/").ok_or(Expected("*/ to end this comment", at))?
                        + "/**/".len()
                }
                Some(quote @ ('\'' | '"')) => {
                    quoted_len(rest, quote).ok_or(Expected("a closing quote", at))?
                }
                Some(first) if in_word(first) => {
                    rest.find(|found| !in_word(found)).unwrap_or(rest.len())
                }
                Some(sign) => sign.len_utf8(),
            };
            self.at = at + len;
            if !rest.starts_with('%') && !rest.starts_with("/*") {
                return Ok(Token { text: &rest[..len], at });
            }
        }
    }
}

/// The length of the quoted text that opens `rest`. It must end on its line.
fn quoted_len(rest: &str, quote: char) -> Option<usize> {
    let mut chars = rest.char_indices().skip(1);
    loop {
        match chars.next()? {
            (_, '\n' | '\r') => return None,
            (at, found) if found == quote && !rest[at + 1..].starts_with(quote) => {
                return Some(at + 1);
            }
            (_, found) if found == quote || found == '\\' => _ = chars.next(),
            _ => {}
        }
    }
}
