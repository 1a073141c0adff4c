//! Reading what a program printed, whatever its puzzle.

/// Ways to say "no solution", in small letters.
const NO_SOLUTION: [&str; 32] = [
    "no solution",
    "no valid",
    "no possible",
    "no loop",
    "no answer",
    "solution does",
    "not solvable",
    "solution not",
    "not possible",
    "impossible",
    "unsolvable",
    "unsatisfiable",
    "无解",
    "没有",
    "不存在",
    "無解",
    "沒有",
    "解なし",
    "解はありません",
    "없",
    "keine l",
    "aucune sol",
    "pas de sol",
    "sin sol",
    "no hay sol",
    "no existe",
    "sem sol",
    "não há sol",
    "nessuna sol",
    "geen opl",
    "нет реш",
    "решений нет",
];

pub(crate) fn says_no_solution(output: &str) -> bool {
    let text = output.to_lowercase();
    NO_SOLUTION.iter().any(|words| text.contains(words))
}

/// Takes out a terminal's control sequences, which run from `ESC [` to a letter.
pub(crate) fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().into_iter();
    let rest = parts.map(|part| part.split_once(char::is_alphabetic).map_or("", |(_, rest)| rest));
    first.chain(rest).collect()
}

/// Its last lines, with nothing in them that could steer a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let is_shown = |symbol: &char| *symbol == '\t' || !symbol.is_control();
    let lines = text.trim_end().lines().rev().take(12);
    let mut lines: Vec<String> = lines
        .map(|line| without_colours(line).chars().filter(is_shown).take(160).collect())
        .collect();
    lines.reverse();
    lines.join("\n")
}
