//! Fast, complete rules of Go: moves, ko, rule sets, scoring and playouts.
