"""A right program, into which the tests put one bug at a time."""

from itertools import combinations

n, k = map(int, input().split())
regions = [input() for _ in range(n)]
stars = []


def fits(r, c):
    return (
        all(max(abs(r - a), abs(c - b)) > 1 for a, b in stars)
        and sum(b == c for _, b in stars) < k
        and sum(regions[a][b] == regions[r][c] for a, b in stars) < k
    )


def search(r):
    if r == n:
        return True
    for columns in combinations(range(n), k):
        for c in columns:
            if not fits(r, c):
                break
            stars.append((r, c))
        else:
            if search(r + 1):
                return True
        del stars[r * k :]
    return False


if search(0):
    for r in range(n):
        print("".join("*" if (r, c) in stars else "." for c in range(n)))
else:
    print("no solution")
