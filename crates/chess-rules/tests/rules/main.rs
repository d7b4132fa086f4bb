//! The crate's integration tests, in one binary.

mod against_model;
mod engine;
mod exhaustive;
mod games;
mod locked;
mod long_inputs;
mod material;
mod model;
mod notation;
mod packed;
mod positions;
mod random;
mod replay;
mod rulings;
mod theory;
mod winnability;
