//! Read, replay and write Go records in SGF as people really save them.
