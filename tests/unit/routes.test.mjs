import assert from "node:assert/strict";
import { test } from "node:test";
import { hashFor, hashOfLink, parseRoute, stepOf } from "../../www/platform/route.ts";
import { beginTrial, setMarks } from "../../www/puzzle/commands/moves.ts";
import { chooseMode, watch } from "../../www/puzzle/commands/watching.ts";
import { addressOf } from "../../www/puzzle/present/address.ts";
import { Profile } from "./profile.mjs";

const RIM = "#/slitherlink/3/3/2126121c";

test("a route is written without its empty entries, and read back", () => {
  const hash = hashFor("queens", "8/Q", { mode: false, strategy: "forward", seed: 0, step: 12 });
  assert.equal(hash, "#/queens/8/Q?strategy=forward&step=12");
  const route = parseRoute({ hash });
  assert.deepEqual([route.view, route.path, stepOf(route)], ["queens", "8/Q", 12]);
});

test("a link does not end in a clue that chats drop, and opens with or without its slash", () => {
  const hash = "#/slitherlink/4/3/g1dg.j.";
  for (const link of [hash, `${hash}/`])
    assert.equal(addressOf(new Profile().tab(link)).hash, `${hash}/`);
  assert.equal(hashFor("slitherlink", "honeycomb/2/1/5_"), "#/slitherlink/honeycomb/2/1/5_/");
});

test("a link that is cut off leaves the board as it was", () => {
  const profile = new Profile();
  profile.tab(RIM);
  assert.equal(addressOf(profile.tab("#/slitherlink/7/7/hcg72cg7")).hash, RIM);
});

test("a step that is no positive whole number is the start", () => {
  for (const step of ["", "-1", "2.5", "x", "1e99"])
    assert.equal(stepOf(parseRoute({ hash: `#/queens/8?step=${step}` })), 0);
});

test("a pasted link leads to its view only if it stands alone", () => {
  assert.equal(hashOfLink(" https://example.org/a/#/queens/4/1Q\n"), "#/queens/4/1Q");
  assert.equal(hashOfLink("see #/queens/4"), undefined);
  assert.equal(hashOfLink("https://puzz.link/p?slither/3/3/2126121c"), undefined);
});

for (const [hash, mode] of [
  [RIM, "watch"],
  ["#/slitherlink/3/3/", "create"],
  [`${RIM}?marks=19`, "play"],
  [`${RIM}?marks=19&step=2`, "watch"],
  [`${RIM}?mode=create`, "create"],
  [`${RIM}?mode=nonsense`, "watch"],
]) {
  test(`${hash} opens in ${mode}`, () => assert.equal(new Profile().tab(hash).mode.value, mode));
}

test("a step's address hands on a player's marks, but never makes a trial's their own", () => {
  const state = new Profile().tab(`${RIM}?mode=play`);
  const marksHandedOn = () => {
    watch(state, {}, 1);
    const { session } = new Profile().tab(addressOf(state).hash);
    chooseMode(state, "play");
    return session.board.value.marked;
  };
  setMarks(state, [[["h", 0, 0], "line"]]);
  assert.equal(marksHandedOn(), true);
  beginTrial(state);
  setMarks(state, [[["h", 0, 1], "line"]]);
  assert.equal(marksHandedOn(), false);
});
