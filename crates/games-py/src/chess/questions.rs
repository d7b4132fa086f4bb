//! The methods that a `Position` and a `Game` share.

/// Gives a class its own methods and the shared ones, since PyO3 takes one block for each class.
/// The class has a method `now`, which lends its position.
macro_rules! with_questions {
    (impl $class:ident { $($own:tt)* }) => { const _: () = {
        use chess_rules::{Bitboard, Color, FenDialect, MoveFilter, Role, Square};
        use pyo3::types::{PyBytes, PyDict, PyString};
        use $crate::chess::moves::{Given, Shared};
        use $crate::chess::move_list::MoveList;
        use $crate::chess::{search, values};
        use $crate::convert::{Parsed, choose, within};

        #[pymethods]
        impl $class {
            $($own)*

            /// The position as a FEN, in X-FEN for Chess960.
            #[getter]
            fn fen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
                values::fen(py, self.now())
            }

            /// The position in Shredder-FEN, which names the files of the rooks that may castle.
            #[getter]
            fn shredder_fen(&self) -> String {
                self.now().fen(FenDialect::Shredder).to_string()
            }

            /// The player to move, "white" or "black".
            #[getter]
            fn turn(&self) -> &'static str {
                self.now().turn().name()
            }

            /// The half-moves since the last capture or pawn move.
            #[getter]
            fn halfmove_clock(&self) -> u32 {
                self.now().halfmove_clock()
            }

            /// The number of the move, from 1.
            #[getter]
            fn fullmove_number(&self) -> u32 {
                self.now().fullmove_number()
            }

            /// The squares of the rooks that have the right to castle.
            #[getter]
            fn castling_rooks(&self) -> Vec<String> {
                values::squares(self.now().castling_rooks())
            }

            /// The square on which a pawn can legally capture en passant, or None.
            #[getter]
            fn en_passant(&self) -> Option<String> {
                self.now().en_passant().map(|square| square.to_string())
            }

            /// Whether the player to move is in check.
            #[getter]
            fn is_check(&self) -> bool {
                self.now().is_check()
            }

            /// Whether the player to move is mated.
            #[getter]
            fn is_checkmate(&self) -> bool {
                self.now().is_checkmate()
            }

            /// Whether the player to move has no move, and is not in check.
            #[getter]
            fn is_stalemate(&self) -> bool {
                self.now().is_stalemate()
            }

            /// Whether neither player has the material to mate.
            #[getter]
            fn is_insufficient_material(&self) -> bool {
                self.now().board().is_insufficient_material()
            }

            /// The squares of the pieces that give check.
            #[getter]
            fn checkers(&self) -> Vec<String> {
                values::squares(self.now().checkers())
            }

            /// A 64-bit hash of the position without its clocks. It never changes.
            #[getter]
            fn zobrist(&self) -> u64 {
                self.now().zobrist()
            }

            /// The key of the position in a Polyglot book.
            #[getter]
            fn polyglot_key(&self) -> u64 {
                self.now().polyglot_key()
            }

            /// The position in 32 bytes, which `Position.unpack` reads. They never change.
            fn pack<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
                Ok(PyBytes::new(py, &self.now().pack().map_err(values::position_error)?))
            }

            /// The piece on a square such as "e4", or None.
            fn piece_at<'py>(
                &self,
                py: Python<'py>,
                square: Parsed<Square>,
            ) -> PyResult<Option<Bound<'py, PyAny>>> {
                self.now().board().piece_at(square.0).map(|it| values::piece(py, it)).transpose()
            }

            /// The pieces by their squares: all, or those of one colour or role.
            #[pyo3(signature = (color=None, role=None))]
            fn pieces<'py>(
                &self,
                py: Python<'py>,
                color: Option<Parsed<Color>>,
                role: Option<Parsed<Role>>,
            ) -> PyResult<Bound<'py, PyDict>> {
                let (wanted, pieces) = (Bitboard::from_bits(self.bitboard(color, role)), PyDict::new(py));
                for (square, piece) in self.now().board().iter().filter(|it| wanted.contains(it.0)) {
                    pieces.set_item(square.to_string(), values::piece(py, piece)?)?;
                }
                Ok(pieces)
            }

            /// The squares of `pieces` as 64 bits: bit 0 is a1, bit 7 is h1 and bit 63 is h8.
            #[pyo3(signature = (color=None, role=None))]
            fn bitboard(&self, color: Option<Parsed<Color>>, role: Option<Parsed<Role>>) -> u64 {
                let board = self.now().board();
                let of_color = color.map_or(board.occupied(), |color| board.by_color(color.0));
                (of_color & role.map_or(Bitboard::FULL, |role| board.by_role(role.0))).bits()
            }

            /// The square of a player's king.
            fn king(&self, color: Parsed<Color>) -> String {
                self.now().king(color.0).to_string()
            }

            /// The squares that the piece on `square` attacks.
            fn attacks_from(&self, square: Parsed<Square>) -> Vec<String> {
                values::squares(self.now().board().attacks_from(square.0))
            }

            /// The squares of the pieces of `color` that attack `square`.
            fn attackers(&self, square: Parsed<Square>, color: Parsed<Color>) -> Vec<String> {
                values::squares(self.now().board().attackers(square.0, color.0))
            }

            /// The squares of the pieces of `color` that are pinned to their king.
            fn pinned(&self, color: Parsed<Color>) -> Vec<String> {
                values::squares(self.now().pinned(color.0))
            }

            /// Whether `color` lacks the material to mate. `winnability` looks further.
            fn cannot_mate(&self, color: Parsed<Color>) -> bool {
                self.now().board().cannot_mate(color.0)
            }

            /// The legal moves, as a new list.
            fn legal_moves(&self) -> MoveList {
                MoveList::new(&self.now().legal_moves())
            }

            /// The legal moves of one kind, such as "captures".
            fn filtered_moves(&self, filter: &str) -> PyResult<MoveList> {
                let filters = [
                    ("captures", MoveFilter::Captures),
                    ("quiet", MoveFilter::Quiet),
                    ("captures_and_promotions", MoveFilter::CapturesAndPromotions),
                    ("quiet_without_promotions", MoveFilter::QuietWithoutPromotions),
                    ("quiet_checks", MoveFilter::QuietChecks),
                    ("evasions", MoveFilter::Evasions),
                ];
                Ok(MoveList::new(&self.now().filtered_moves(choose("filter", filter, &filters)?)))
            }

            /// The moves of the pieces, even those that leave the king in check.
            fn pseudo_legal_moves(&self) -> MoveList {
                MoveList::new(&self.now().pseudo_legal_moves())
            }

            /// How many legal moves there are.
            fn count_moves(&self) -> usize {
                self.now().count_moves()
            }

            /// Whether a move, or its text in SAN or UCI, is legal.
            fn is_legal(&self, r#move: Given<'_>) -> bool {
                r#move.read(self.now()).is_ok_and(|mv| self.now().is_legal(mv))
            }

            /// The legal move that `text` names, as people type it. Without `lenient`, only
            /// minimal SAN is read.
            #[pyo3(signature = (text, *, lenient=true))]
            fn parse_san(&self, text: &str, lenient: bool) -> PyResult<Shared> {
                let mv = self.now().parse_san(text, values::strictness(lenient));
                mv.map(Shared).map_err(values::move_error)
            }

            /// The legal move that `text` names in UCI. Castling may be "e1g1" or "e1h1".
            fn parse_uci(&self, text: &str) -> PyResult<Shared> {
                self.now().parse_uci(text).map(Shared).map_err(values::move_error)
            }

            /// The legal move between two squares.
            #[pyo3(signature = (from_square, to_square, promotion=None))]
            fn find_move(
                &self,
                from_square: Parsed<Square>,
                to_square: Parsed<Square>,
                promotion: Option<Parsed<Role>>,
            ) -> PyResult<Shared> {
                let mv = self.now().find_move(from_square.0, to_square.0, promotion.map(|it| it.0));
                mv.map(Shared).map_err(values::move_error)
            }

            /// The legal move that has this `Move.code`, or None.
            fn decode(&self, code: i64) -> PyResult<Option<Shared>> {
                Ok(self.now().decode(within("code", code, 0..=u16::MAX)?).map(Shared))
            }

            /// A legal move in SAN. The null move is "--".
            fn san(&self, r#move: Given<'_>) -> PyResult<String> {
                let mv = match r#move {
                    Given::Move(mv @ chess_rules::Move::NULL) => mv,
                    given => given.legal_in(self.now())?,
                };
                Ok(self.now().san(mv).as_str().to_owned())
            }

            /// Whether a legal move gives check.
            fn gives_check(&self, r#move: Given<'_>) -> PyResult<bool> {
                Ok(self.now().gives_check(r#move.legal_in(self.now())?))
            }

            /// What a legal move wins or loses once the captures on its square are played out.
            ///
            /// `values` are those of pawn, knight, bishop, rook and queen.
            #[pyo3(
                signature = (r#move, values=[100, 300, 300, 500, 900]),
                text_signature = "($self, move, values=(100, 300, 300, 500, 900))"
            )]
            fn static_exchange(&self, r#move: Given<'_>, values: [i16; 5]) -> PyResult<i32> {
                let value = |role: Role| values.get(role.index()).map_or(0, |&it| it.into());
                Ok(self.now().static_exchange(r#move.legal_in(self.now())?, value))
            }

            /// The position after a legal move. This one does not change.
            fn after(&self, r#move: Given<'_>) -> PyResult<$crate::chess::Position> {
                let mv = r#move.legal_in(self.now())?;
                Ok($crate::chess::Position(self.now().after_unchecked(mv)))
            }

            /// How many lines of `depth` half-moves there are, for a depth up to 20.
            fn perft(&self, py: Python<'_>, depth: i64) -> PyResult<u64> {
                search::perft(py, self.now(), depth)
            }

            /// Whether `winner` can still mate, with all the help that the opponent could give.
            ///
            /// The search visits at most `nodes` positions, a million by default.
            #[pyo3(signature = (winner, *, nodes=None))]
            fn winnability<'py>(
                &self,
                py: Python<'py>,
                winner: Parsed<Color>,
                nodes: Option<i64>,
            ) -> PyResult<Bound<'py, PyAny>> {
                search::winnability(py, self.now(), winner.0, nodes)
            }

            /// A picture of the board. With `flip`, Black is at the bottom.
            ///
            /// An arrow is a `Move`, a text such as "e2e4" or PGN's "Re2e4", or a tuple such as
            /// `("e2", "e4", "red")`. `squares` maps squares to colours, or lists items such as
            /// "e4", "Re4" and `("e4", "red")`. A colour is "green", which is the default, "red",
            /// "yellow", "blue", "orange" or "cyan". `title` names the SVG for a screen reader.
            #[pyo3(signature = (*, flip=false, arrows=None, squares=None, title=None))]
            fn diagram(
                &self,
                flip: bool,
                arrows: Option<$crate::chess::diagram::Arrows>,
                squares: Option<$crate::chess::diagram::Squares>,
                title: Option<&str>,
            ) -> $crate::diagram::Diagram {
                $crate::chess::diagram::draw(self.0.diagram(), flip, arrows, squares, title)
            }

            /// A copy that can be played on by itself.
            fn copy(&self) -> Self {
                $class(self.0.clone())
            }

            fn __copy__(&self) -> Self {
                self.copy()
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
                self.copy()
            }

            fn __eq__(&self, other: &Self) -> bool {
                self.0 == other.0
            }

            fn __str__(&self) -> String {
                self.0.diagram().to_string()
            }

            fn _repr_svg_(&self) -> String {
                self.0.diagram().svg()
            }
        }
    }; };
}

pub(super) use with_questions;
