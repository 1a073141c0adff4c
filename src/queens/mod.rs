//! N-Queens: place N queens on an N×N board so that no two share a row, column or diagonal.
