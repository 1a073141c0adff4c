"""Whole programs. An exercise takes one function out, and shows the learner the rest."""
