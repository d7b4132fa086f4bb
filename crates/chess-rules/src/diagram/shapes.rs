//! The pieces, as SVG paths in a square of 100 units.

use crate::Role;

/// The outline to fill, and the lines drawn over it in the opposite shade.
pub(super) const fn paths(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => (
            "M25 86v-5q0-5 6-7q10-5 11-21h-7q-2-8 7-10a13.5 13.5 0 1 1 16 0q9 2 7 10h-7\
             q1 16 11 21q6 2 6 7v5z",
            "",
        ),
        Role::Knight => (
            "M26 86v-6q0-4 5-5q1-9 9-15q8-6 10-14q-6 6-15 7l-8 8q-5 3-10-1q-6-5-3-11l12-20\
             q3-7 10-10l-1-11l11 9l6-9l4 11q23 8 21 40l-2 16q4 1 4 5v6z",
            "M33 75h40M35 34a1.5 1.5 0 1 0 2-2zM21 53l1-1M59 29q12 9 10 35",
        ),
        Role::Bishop => (
            "M24 86v-5q0-6 9-6q6-2 7-9q-9-5-9-16q0-14 15-26a6 6 0 1 1 8 0q15 12 15 26\
             q0 11-9 16q1 7 7 9q9 0 9 6v5z",
            "M36 75h28M42 66h16M57 36l-8 14",
        ),
        Role::Rook => (
            "M23 86v-7q0-4 5-4l6-6l2-28l-8-6v-18h10v8h7v-8h10v8h7v-8h10v18l-8 6l2 28l6 6\
             q5 0 5 4v7z",
            "M31 75h38M38 41h24",
        ),
        Role::Queen => (
            "M24 86v-6q0-4 5-5l1-8l-14-31a4.5 4.5 0 1 1 4-2l13 18l-1-27a4.5 4.5 0 1 1 4-1\
             l8 25l4-28a4.5 4.5 0 1 1 4 0l4 28l8-25a4.5 4.5 0 1 1 4 1l-1 27l13-18\
             a4.5 4.5 0 1 1 4 2l-14 31l1 8q5 1 5 5v6z",
            "M32 75h36M33 66q17-5 34 0",
        ),
        Role::King => (
            "M24 86v-6q0-4 5-5l1-8q-14-10-13-21q2-12 15-11q8 1 14 7v-16h-8v-8h8v-8h8v8h8v8h-8v16\
             q6-6 14-7q13-1 15 11q1 11-13 21l1 8q5 1 5 5v6z",
            "M32 75h36M33 66q17-5 34 0M50 46v17",
        ),
    }
}
