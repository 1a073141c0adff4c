// The text of our Python package, by each file's path within it.

const FILES = import.meta.glob<string>("./python/**/*.py", {
  eager: true,
  query: "?raw",
  import: "default",
});

export const SOURCES = Object.fromEntries(
  Object.entries(FILES).map(([path, text]) => [path.replace("./python/", ""), text]),
);
