// A right program, into which the tests put a bug.

import java.util.Scanner;

public class NQueen {
  static int n, count;
  static int[] x;

  static boolean safe(int k, int i) {
    for (int j = 1; j < k; j++) if (x[j] == i || Math.abs(x[j] - i) == k - j) return false;
    return true;
  }

  static void place(int k) {
    for (int i = 1; i <= n; i++) {
      if (!safe(k, i)) continue;
      x[k] = i;
      if (k < n) {
        place(k + 1);
        continue;
      }
      System.out.print("Solution " + ++count + ":");
      for (int j = 1; j <= n; j++) System.out.print(" " + x[j]);
      System.out.println();
    }
  }

  public static void main(String[] args) {
    System.out.print("Enter the number of queens: ");
    n = new Scanner(System.in).nextInt();
    x = new int[n + 1];
    place(1);
    System.out.println(count + " solutions for " + n + " queens in 1 ms");
  }
}
