/// How far a [`Count`](super::Count) bears out the record's `RE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Agreement {
    /// The winner and the margin are the same, or both are draws.
    Exact,
    /// The winner is the same. `RE` gives another margin, or none, as in `B+`.
    Winner,
    /// The winner is not the same.
    Neither,
}

impl Agreement {
    /// `exact`, `winner` or `neither`.
    pub const fn name(self) -> &'static str {
        match self {
            Agreement::Exact => "exact",
            Agreement::Winner => "winner",
            Agreement::Neither => "neither",
        }
    }
}
