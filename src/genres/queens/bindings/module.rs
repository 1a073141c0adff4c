//! N-Queens in the npm module, whose boards may be far larger than the page's.

use wasm_bindgen::JsError;

use crate::base::choice::choose;
use crate::queens::Board;
use crate::queens::Order;
use crate::queens::Strategy;
use crate::queens::review::Review;
use crate::queens::reviewed::Reviewed;
use crate::wasm::export;
use crate::wasm::module::Trace;
use crate::wasm::module::json;
use crate::wasm::module::unless_stopped;
use crate::wasm::task::time_slice;

#[export(js_name = traceQueens)]
pub fn trace_queens(
    board: &str,
    strategy: &str,
    order: Option<String>,
    seed: u64,
) -> Result<Trace, JsError> {
    let strategy = Strategy::named(strategy, seed)?;
    let order = order.map(|name| choose(Order::NAMED, &name)).transpose()?;
    Ok(Trace::of(Board::parse(board)?.steps_in_any_order(strategy, order)?))
}

/// In decimal digits.
#[export(js_name = countQueens)]
pub fn count_queens(board: &str, milliseconds: f64) -> Result<Option<String>, JsError> {
    let count = Board::parse(board)?.count_while(time_slice(milliseconds));
    unless_stopped(count.map(|count| count.to_string()))
}

#[export(js_name = checkQueens)]
pub fn check_queens(solutions: &str, board: Option<String>) -> Result<String, JsError> {
    let puzzle = board.as_deref().map(Board::parse).transpose()?;
    let review = Review::of_text(solutions, puzzle.as_ref())?;
    Ok(json(&Reviewed::from(&review)))
}
