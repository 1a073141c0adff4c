// Boards that the Slitherlink tests share, and a way to read the board back.

/** The 3×3, whose only solution is its rim. */
export const RIM = "#/slitherlink/3/3/2126121c";
// prettier-ignore
export const ROUND_THE_RIM = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0]];
export const BLANK = "#/slitherlink/4/3/";

export async function exported(app, format) {
  await app.press("Export");
  await app.page.getByRole("combobox", { name: "Format" }).selectOption(format);
  const text = await app.page.getByRole("dialog").getByRole("textbox").inputValue();
  await app.press("Close");
  return text;
}

/** The clues, and the marks as sorted words such as "h0,2". */
export async function board(app) {
  const record = JSON.parse(await exported(app, "json"));
  const words = (places = []) => places.map(([kind, row, col]) => `${kind}${row},${col}`).sort();
  return {
    clues: record.clues.join("/"),
    lines: words(record.lines),
    crosses: words(record.crosses),
  };
}

export async function importText(app, text) {
  await app.press("Import");
  await app.page.getByRole("dialog").getByRole("textbox").fill(text);
  await app.press("Open");
}

export async function fromMenu(app, menu, item) {
  await app.press(menu);
  await app.page.getByRole("button", { name: item }).click();
}
