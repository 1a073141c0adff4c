//! The bindings that the page and the npm module call.
