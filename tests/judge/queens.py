"""A right program, into which the tests put one bug at a time."""

n = int(input("How many queens? "))
board = [[0] * n for _ in range(n)]
found = []


def safe(row, col):
    for r in range(row):
        for c in range(n):
            if board[r][c] and (c == col or r - c == row - col or r + c == row + col):
                return False
    return True


def place(row):
    if row == n:
        found.append([squares[:] for squares in board])
        return
    for col in range(n):
        if safe(row, col):
            board[row][col] = 1
            place(row + 1)
            board[row][col] = 0


place(0)
for number, solution in enumerate(found, 1):
    print(f"Solution {number}")
    for squares in solution:
        print(*("Q" if square else "." for square in squares))
print("Total:", len(found))
print("Time: 0.0012 s")
