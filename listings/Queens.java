// N-Queens by backtracking.
//
//   java Queens.java 8
//   java Queens.java ..Q./..../x.../....    (Q is a fixed queen, x a blocked square)

import java.util.Arrays;
import java.util.StringJoiner;

public class Queens {
  static int n;
  static int[] queens; // The column of each row's queen, or -1.
  static long solutions;

  static void place(int row) {
    if (row == n) {
      record(); // line: solution
      return;
    }
    for (int column = 0; column < n; column++) {
      if (attacked(row, column))
        continue; // line: skip
      queens[row] = column; // line: put
      place(row + 1); // line: recurse
      queens[row] = -1; // line: lift
    }
  }

  static boolean attacked(int row, int column) {
    for (int r = 0; r < row; r++)
      if (queens[r] == column || Math.abs(queens[r] - column) == row - r) return true;
    return false;
  }

  static void record() {
    solutions++;
    StringJoiner columns = new StringJoiner(" ");
    for (int column : queens) columns.add("" + column);
    System.out.println(columns);
  }

  // The same search round fixed queens and blocked squares, with a count of its work.
  static class Completion {
    static String[] board;
    static long guesses, conflicts, backtracks;

    static void place(int row) {
      if (row == n) {
        record(); // line: solution
        return;
      }
      for (int column = 0; column < n; column++) {
        if (board[row].charAt(column) == 'x' || attacked(row, column)) {
          conflicts++; // line: skip
          continue;
        }
        guesses++;
        queens[row] = column; // line: put
        place(nextRow(row + 1)); // line: recurse
        queens[row] = -1; // line: lift
        backtracks++;
      }
    }

    static boolean attacked(int row, int column) {
      for (int r = 0; r < n; r++) {
        int across = Math.abs(queens[r] - column);
        if (queens[r] >= 0 && (across == 0 || across == Math.abs(r - row))) return true;
      }
      return false;
    }

    // Passes over the rows that have a fixed queen.
    static int nextRow(int row) {
      while (row < n && queens[row] >= 0) row++;
      return row;
    }

    static void solve(String text) {
      board = text.split("/");
      n = board.length;
      queens = Arrays.stream(board).mapToInt(squares -> squares.indexOf('Q')).toArray();
      place(nextRow(0));
      System.out.println("guesses = " + guesses + ", conflicts = " + conflicts
          + ", backtracks = " + backtracks + ", solutions = " + solutions);
    }
  }

  public static void main(String[] args) {
    String text = args.length > 0 ? args[0] : "8";
    if (!text.matches("\\d+")) {
      Completion.solve(text);
      return;
    }
    n = Integer.parseInt(text);
    queens = new int[n];
    Arrays.fill(queens, -1);
    place(0);
    System.out.println("sum = " + solutions);
  }
}
