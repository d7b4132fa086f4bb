//! Number, validate and draw Chess960 start positions.
