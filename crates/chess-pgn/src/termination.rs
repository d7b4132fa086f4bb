//! The tags that say why a game ended.

pub(crate) const TERMINATION: &str = "Termination";
/// The standard's `normal` does not tell an agreed draw from a claimed one, so this does.
pub(crate) const DETAILS: &str = "TerminationDetails";

/// What those tags say, in small letters.
pub(crate) struct Cause(String);

impl Cause {
    pub(crate) fn read<T: AsRef<str>>(tag: impl Fn(&str) -> Option<T>) -> Cause {
        let words = [TERMINATION, DETAILS].map(|name| {
            let value = tag(name);
            let value = value.as_ref().map_or("", T::as_ref);
            // In `Alpha won on time`, the player's name could hold any word.
            value.rsplit(" won ").next().unwrap_or(value).to_lowercase()
        });
        Cause(words.join(" "))
    }

    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    pub(crate) fn is_time(&self) -> bool {
        self.mentions("time")
    }
}
