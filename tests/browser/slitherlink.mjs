// Boards that the Slitherlink tests share, and a way to read the board back.

/** The 3×3, whose only solution is its rim. */
export const RIM = "#/slitherlink/3/3/2126121c";
export const PLAYING = `${RIM}?mode=play`;
/** The puzzle of a first visit. */
export const FIRST = "#/slitherlink/7/6/381ch56758d66666bh161c";
// prettier-ignore
export const ROUND_THE_RIM = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0]];
// prettier-ignore
export const ROUND_THE_MIDDLE = [[1, 1], [2, 1], [2, 2], [1, 2], [1, 1]];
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

export const lines = async (app) => (await board(app)).lines;

export async function generate(app, width, height, grade) {
  await app.press("Boards", "Generate…");
  await app.page.getByRole("radio", { name: grade }).check();
  await app.page.getByLabel("Width").fill(String(width));
  await app.page.getByLabel("Height").fill(String(height));
  await app.press("Generate");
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
