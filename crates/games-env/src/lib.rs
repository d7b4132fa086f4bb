//! Environments for training.
