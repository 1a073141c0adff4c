//! What a setter asks of a draft.
