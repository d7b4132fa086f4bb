//! Read, check and write PGN as people really save it.
