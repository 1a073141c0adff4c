// The exact solver beside CaDiCaL, on boards with clues in a regular pattern.
// `npm run bench -- regular [EVERY]` takes one board in EVERY of the family, which should be prime.

import { join } from "node:path";
import { root } from "../scripts/setup.mjs";
import { printTable, readRecords, sum } from "./harness.mjs";
import { baselineAnswers, checkAnswer, nativeAnswers } from "./slitherlink/check.mjs";
import { regularBoards } from "./slitherlink/regular.mjs";

const CAP_SECONDS = 4;

function compare(title, records) {
  const { answers } = nativeAnswers(records, CAP_SECONDS);
  const baseline = baselineAnswers(records, CAP_SECONDS);
  const runs = records.map((record, at) => {
    checkAnswer(record, answers[at], baseline[at]);
    return { id: record.id, ours: answers[at], theirs: baseline[at] };
  });
  const isDecided = ({ verdict }) => verdict !== "unknown";
  const decided = runs.filter(({ theirs }) => isDecided(theirs));
  const slow = decided.filter(({ ours, theirs }) => ours.micros > 2 * theirs.micros + 10_000);
  const left = runs.filter(({ ours }) => !isDecided(ours));
  for (const [heading, list] of Object.entries({ Slow: slow, Undecided: left })) {
    if (list.length > 0)
      console.log(`${title}. ${heading}: ${list.map(({ id }) => id).join(", ")}\n`);
  }
  const total = (side) => sum(decided.map((run) => run[side].micros)) / 1000;
  return {
    Set: title,
    Boards: runs.length,
    "Gridtrace decides": runs.length - left.length,
    "CaDiCaL decides": decided.length,
    "On those, our ms": total("ours"),
    "Its ms": total("theirs"),
    "Ours ÷ its": total("ours") / total("theirs"),
    "Over 2 × its time + 10 ms": slow.length,
  };
}

const every = Number(process.argv[2] ?? 67);
printTable(`Regular boards, capped at ${CAP_SECONDS} s`, [
  compare("regular.jsonl", readRecords(join(root, "tests/data/regular.jsonl"))),
  compare(`The family, one in ${every}`, [...regularBoards(every)]),
]);
