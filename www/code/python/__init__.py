"""Runs a learner's program and records its search. The page calls `requests.answer`."""
