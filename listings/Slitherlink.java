// Slitherlink by propagation, union-find and backtracking.
//
//   java Slitherlink.java 212/1.1/212
//   java Slitherlink.java 212/1.1/212 clues,loops    (without those layers)
//
// It prints each solution, with 1 for a cell inside the loop, and the work so far.

import java.util.*;

public class Slitherlink {
  // A cell, the dot at its top left, its top edge H or its left edge V.
  enum Kind { CELL, DOT, H, V }
  enum Mark { UNKNOWN, LINE, CROSS }
  record Place(Kind kind, int row, int col) {}

  static int rows, cols;
  static List<String> without;
  static Map<Place, Integer> clues = new HashMap<>();
  static Map<Place, Mark> marks = new LinkedHashMap<>();
  static Deque<Place> trail = new ArrayDeque<>(); // The decided edges, newest first.
  static Deque<Place> due = new ArrayDeque<>(); // The cells and dots to look at.
  static Map<Place, Place> parent = new HashMap<>(); // The union-find. A root has no parent.
  static Map<Place, Integer> size = new HashMap<>();
  // For each line: the root that it hung under another, or null.
  static LinkedList<Place> joined = new LinkedList<>();
  static long deductions, guesses, conflicts, backtracks;

  static void search() {
    if (!propagate()) { // line: propagate
      conflicts++;
    } else if (joined.contains(null)) { // A line has closed the loop.
      record(); // line: solution
    } else {
      Place edge = unknownEdges().get(0);
      int start = trail.size();
      for (Mark mark : List.of(Mark.LINE, Mark.CROSS)) {
        guesses++;
        put(edge, mark); // line: guess
        search(); // line: recurse
        undo(start); // line: undo
        backtracks++;
      }
    }
  }

  // Marks all that follows. False means that a rule is broken.
  static boolean propagate() {
    while (true) {
      while (!due.isEmpty()) {
        Place node = due.pop();
        int lines = count(node, Mark.LINE), unknown = count(node, Mark.UNKNOWN);
        if (clues.containsKey(node)) {
          int clue = clues.get(node);
          if (lines > clue || lines + unknown < clue)
            return false; // line: clue-broken
          boolean forced = unknown > 0 && (lines == clue || lines + unknown == clue);
          if (forced && !without.contains("clues"))
            deduce(around(node), lines == clue ? Mark.CROSS : Mark.LINE); // line: clue
        } else if (node.kind == Kind.DOT) {
          if (lines > 2 || (lines == 1 && unknown == 0))
            return false; // line: dot-broken
          boolean forced = unknown > 0 && (lines == 2 || unknown == 1);
          if (forced && !without.contains("vertices"))
            deduce(around(node), lines == 1 ? Mark.LINE : Mark.CROSS); // line: dot
        }
      }
      if (joined.contains(null) || unknownEdges().isEmpty()) {
        if (!isAnswer(drawn()))
          return false; // line: loop-broken
        return true;
      }
      Place edge = without.contains("loops") ? null : earlyLoop();
      if (edge == null) return true;
      deduce(List.of(edge), Mark.CROSS); // line: early-loop
    }
  }

  // An edge that would close a loop which is not the answer, on the newest path first.
  static Place earlyLoop() {
    Map<Place, Place> gaps = new HashMap<>();
    for (Place edge : unknownEdges()) {
      Place a = start(edge), b = end(edge);
      if (count(a, Mark.LINE) == 1 && count(b, Mark.LINE) == 1 && find(a).equals(find(b)))
        gaps.put(find(a), edge);
    }
    for (Place line : drawn()) {
      Place gap = gaps.remove(path(line));
      if (gap == null) continue;
      List<Place> loop = new ArrayList<>(drawn());
      loop.add(gap);
      if (!isAnswer(loop)) return gap;
    }
    return null;
  }

  // Whether these lines hang together and meet every clue.
  static boolean isAnswer(List<Place> lines) {
    for (Place cell : clues.keySet())
      if (around(cell).stream().filter(lines::contains).count() != clues.get(cell)) return false;
    return lines.stream().map(Slitherlink::path).distinct().count() == 1;
  }

  static Place find(Place dot) {
    while (parent.containsKey(dot)) dot = parent.get(dot);
    return dot;
  }

  // Hangs the smaller tree under the larger. No path is compressed, so it can be undone.
  static Place union(Place first, Place second) {
    Place root = find(first), child = find(second);
    if (root.equals(child)) return null;
    if (size.get(root) < size.get(child)) return union(child, root);
    parent.put(child, root);
    size.merge(root, size.get(child), Integer::sum);
    return child;
  }

  static void put(Place edge, Mark mark) {
    marks.put(edge, mark);
    trail.push(edge);
    around(edge).forEach(due::push);
    if (mark == Mark.LINE) joined.push(union(start(edge), end(edge)));
  }

  static void deduce(List<Place> edges, Mark mark) {
    deductions++;
    for (Place edge : edges) if (marks.get(edge) == Mark.UNKNOWN) put(edge, mark);
  }

  static void undo(int start) {
    due.clear();
    while (trail.size() > start) {
      Place child = marks.put(trail.pop(), Mark.UNKNOWN) == Mark.LINE ? joined.pop() : null;
      if (child != null) size.merge(parent.remove(child), -size.get(child), Integer::sum);
    }
  }

  // The four neighbours, clockwise from the top. Some may be off the board.
  static List<Place> around(Place place) {
    int r = place.row, c = place.col;
    return switch (place.kind) {
      case CELL -> List.of(h(r, c), v(r, c + 1), h(r + 1, c), v(r, c));
      case DOT -> List.of(v(r - 1, c), h(r, c), v(r, c), h(r, c - 1));
      case H -> List.of(cell(r - 1, c), dot(r, c + 1), cell(r, c), dot(r, c));
      case V -> List.of(dot(r, c), cell(r, c), dot(r + 1, c), cell(r, c - 1));
    };
  }

  static Place cell(int r, int c) { return new Place(Kind.CELL, r, c); }
  static Place dot(int r, int c) { return new Place(Kind.DOT, r, c); }
  static Place h(int r, int c) { return new Place(Kind.H, r, c); }
  static Place v(int r, int c) { return new Place(Kind.V, r, c); }
  static Place start(Place edge) { return dot(edge.row, edge.col); }
  static Place end(Place edge) { return around(edge).get(edge.kind == Kind.H ? 1 : 2); }
  static Place path(Place edge) { return find(start(edge)); }

  static int count(Place node, Mark mark) {
    return (int) around(node).stream().filter(edge -> marks.get(edge) == mark).count();
  }

  static List<Place> unknownEdges() {
    return marks.keySet().stream().filter(edge -> marks.get(edge) == Mark.UNKNOWN).toList();
  }

  static List<Place> drawn() {
    return trail.stream().filter(edge -> marks.get(edge) == Mark.LINE).toList();
  }

  // A cell is inside if an odd number of lines lie to its left.
  static void record() {
    StringJoiner picture = new StringJoiner("/");
    for (int r = 0; r < rows; r++) {
      StringBuilder row = new StringBuilder();
      for (int c = 0, inside = 0; c < cols; c++) {
        if (marks.get(v(r, c)) == Mark.LINE) inside = 1 - inside;
        row.append(inside);
      }
      picture.add(row);
    }
    report(picture.toString());
  }

  static void report(String what) {
    System.out.println(what + ": deductions = " + deductions + ", guesses = " + guesses
        + ", conflicts = " + conflicts + ", backtracks = " + backtracks);
  }

  public static void main(String[] args) {
    String[] board = (args.length > 0 ? args[0] : "212/1.1/212").split("/");
    without = args.length > 1 ? List.of(args[1].split(",")) : List.of();
    rows = board.length;
    cols = board[0].length();
    for (int r = 0; r <= rows; r++) for (int c = 0; c < cols; c++) marks.put(h(r, c), Mark.UNKNOWN);
    for (int r = 0; r < rows; r++) for (int c = 0; c <= cols; c++) marks.put(v(r, c), Mark.UNKNOWN);
    for (int r = 0; r <= rows; r++) for (int c = 0; c <= cols; c++) size.put(dot(r, c), 1);
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (Character.isDigit(board[r].charAt(c))) clues.put(cell(r, c), board[r].charAt(c) - '0');
        due.addLast(cell(r, c));
      }
    }
    search();
    report("end");
  }
}
