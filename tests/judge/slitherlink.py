"""A right program that shades cells, into which the tests put one bug at a time."""

rows, cols = map(int, input().split())
clues = [input() for _ in range(rows)]
inside = set()


def lines(r, c):
    return sum(((r, c) in inside) != (near in inside) for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))


def meets(r, c):
    return clues[r][c] == "." or lines(r, c) == int(clues[r][c])


def dots():
    """For each dot on a line, the dots that it is joined to."""
    joined = {}
    for r, c in inside:
        corners = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]
        for side, near in enumerate([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]):
            if near not in inside:
                a, b = corners[side], corners[(side + 1) % 4]
                joined.setdefault(a, []).append(b)
                joined.setdefault(b, []).append(a)
    return joined


def is_loop():
    joined = dots()
    if not joined:
        return False
    if any(len(others) > 2 for others in joined.values()):
        return False
    seen, waiting = set(), [min(joined)]
    while waiting:
        dot = waiting.pop()
        if dot not in seen:
            seen.add(dot)
            waiting += joined[dot]
    return len(seen) == len(joined)


def search(index):
    r, c = divmod(index, cols)
    if r == rows:
        return all(meets(r - 1, c) for c in range(cols)) and is_loop()
    for change in (inside.discard, inside.add):
        change((r, c))
        if (r == 0 or meets(r - 1, c)) and search(index + 1):
            return True
    inside.discard((r, c))
    return False


if search(0):
    for r in range(rows):
        print("".join(str(int((r, c) in inside)) for c in range(cols)))
else:
    print("no solution")
