//! Fast, complete rules of chess and Chess960: legal moves, FEN, SAN, UCI and outcomes.
