// The flags, JSON fields and exit statuses that scripts rely on. Fields may be added.

import { run, testAgainstRecord } from "./records.mjs";

const UNIQUE = "322.3/....2/120.3/.33..";
const MULTIPLE = ".../.../...";
const IMPOSSIBLE = "00/00";
const WRONG = '{"clues":["33"],"lines":[["v",0,1]]}';
const FINISHED = '{"clues":["4"],"lines":[["h",0,0],["h",1,0],["v",0,0],["v",0,1]]}';
const PUZZLES = [UNIQUE, MULTIPLE, IMPOSSIBLE, WRONG, FINISHED, "3z/9", "missing.txt"];
const GOOD_BATCH = [
  '{"id":"first","clues":["212","1.1","212"]}',
  "",
  "https://puzz.link/p?slither/5/4/327dh212583d",
  '{"id":7,"clues":["00","00"]}',
  "5x4t0:322a3d2120a3a33b",
].join("\n");
const BAD_BATCH = `{"id":[1,"a"],"clues":["9"]}\nnonsense\n${GOOD_BATCH}`;

/** Stands for a value that may improve. */
function typeOf(value) {
  if (!Array.isArray(value)) return value === null ? null : `any ${typeof value}`;
  return [...new Set(value.map((item) => JSON.stringify(typeOf(item))))].sort().join(" or ");
}

function isPlace(place) {
  const [kind, ...numbers] = place;
  return ["cell", "h", "v"].includes(kind) && numbers.filter(Number.isInteger).length === 2;
}

/** The object with its values, except those that are not frozen. */
function frozenPart(command, object) {
  const free = ["error", "micros"];
  if (!/convert|generate/.test(command) || object.format === "svg") free.push("text");
  if (object.verdict === "multiple") free.push("inside", "other");
  if (command.startsWith("queens solve")) free.push("columns");
  const isHint = command.includes("hint");
  if (isHint) free.push("reason");

  const part = { ...object };
  for (const field of free) if (field in part) part[field] = typeOf(part[field]);
  if (part.premises) part.premises = part.premises.every(isPlace);
  if (isHint && part.changes?.length > 0) {
    part.changes = part.changes.every(({ at, from, to }) => isPlace(at) && from !== to);
  }
  return part;
}

function* commands() {
  for (const puzzle of PUZZLES) {
    for (const verb of ["solve", "solve --from-marks", "hint", "grade", "trace --limit 3"]) {
      yield [`slitherlink ${verb} ${puzzle}`];
    }
  }
  yield ["slitherlink solve -", UNIQUE];
  yield [`slitherlink solve ${UNIQUE} --timeout 60`];
  yield [`slitherlink solve ${UNIQUE} --timeout 0`];
  yield [`slitherlink solve ${UNIQUE} --timeout soon`];
  yield [`slitherlink solve ${UNIQUE} --no-such-flag`];
  yield [`slitherlink trace ${IMPOSSIBLE} --strategy human`];
  yield ["slitherlink trace 4 --limit 0"];
  yield ["slitherlink trace 4 --strategy no-such"];
  for (const format of ["puzzlink", "pzprv3", "loopy", "text", "ascii", "json", "svg", "no-such"]) {
    yield [`slitherlink convert ${UNIQUE} --to ${format}`];
    yield [`slitherlink generate 4x3 --seed 1 --to ${format}`];
  }
  for (const options of [
    "5x4 --count 2",
    "1x1 --grade expert",
    "0x3",
    "101x101",
    "4x4 --grade no-such",
    "4x4 --symmetry no-such",
    "4x4 --loop 11/11",
  ]) {
    yield [`slitherlink generate ${options} --seed 1`];
  }
  for (const verb of ["solve", "hint", "grade", "convert --to loopy", "convert --to json"]) {
    yield [`slitherlink ${verb} --batch`, GOOD_BATCH];
    yield [`slitherlink ${verb} --batch -`, BAD_BATCH];
  }
  yield ["slitherlink solve --batch --timeout 0", GOOD_BATCH];

  for (const board of ["4", "3", "..Q./..../x.../....", "QQ/..", "0", "1000001", "missing.txt"]) {
    for (const verb of ["list", "solve", "count", "trace --limit 3"]) {
      yield [`queens ${verb} ${board}`];
    }
  }
  yield ["queens list -", ".Q..\n....\n....\n....\n"];
  for (const rest of [
    "list 8 --limit 2 --fundamental",
    "list 65",
    "count 29",
    "count 9 --threads 2 --shard 2/3",
    "count 9 --shard 4/3",
    "count 9 --threads 0",
    "count 9 --checkpoint no/such/folder.json",
    "trace 2",
    "trace 2 --strategy forward",
    "trace 4 --strategy no-such",
    "trace 65",
  ]) {
    yield [`queens ${rest}`];
  }
}

testAgainstRecord("every command keeps its fields and statuses", "commands.jsonl", function* () {
  for (const [command, input] of commands()) {
    const { status, objects, stderr } = run(`${command} --json`, input);
    yield [
      command,
      {
        status,
        statusWithoutJson: run(command, input).status,
        saysError: /^error/m.test(stderr),
        objects: objects.map((object) => frozenPart(command, object)),
      },
    ];
  }
});

testAgainstRecord("plain output that scripts read stays the same", "plain.jsonl", function* () {
  for (const verb of ["solve", "grade", "convert --to puzzlink", "convert --to text"]) {
    const command = `slitherlink ${verb} --batch`;
    yield [command, run(command, GOOD_BATCH).stdout];
  }
  for (const command of [
    "slitherlink generate 4x3 --seed 1 --count 2",
    "slitherlink generate 4x3 --seed 1 --count 2 --to puzzlink",
    "queens list 4",
    "queens solve .Q../..../..../....",
    "queens count 8",
  ]) {
    yield [command, run(command).stdout];
  }
  for (const shell of ["bash", "zsh", "fish", "elvish", "powershell"]) {
    const { status, stdout } = run(`completions ${shell}`);
    yield [`completions ${shell}`, [status, stdout.includes("slitherlink")]];
  }
  for (const command of ["--help", "--version", "queens", "slitherlink", "no-such"]) {
    yield [command, run(command).status];
  }
});
