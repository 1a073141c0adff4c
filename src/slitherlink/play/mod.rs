//! Editing and playing a board.
