// The colours of the regions. Any two of a theme stay apart under each common colour blindness.

import type { BoardSnapshot } from "../../../wasm/gridtrace";
import { REGIONS, beside, cellsOf, regionAt } from "./board";

// prettier-ignore
export const FILLS = {
  light: ["#a895e9", "#fabf68", "#c4d8ff", "#90df99", "#fed4cb", "#f2f893", "#b2fffe", "#dc84b4", "#bcb7ad", "#6acee0", "#9db7ff", "#6eb97a"],
  dark: ["#9282cb", "#daa65a", "#abbcde", "#7dc285", "#ddb8b1", "#d3d880", "#9bdedd", "#bf739d", "#a49f97", "#5cb3c3", "#899fde", "#60a16a"],
};

/** For each region. Past the last colour, it takes the least used that no neighbour has. */
export function fillsOf(board: BoardSnapshot, theme: keyof typeof FILLS): string[] {
  const colours = FILLS[theme];
  const fills = colours.slice(0, board.rows);
  for (const region of REGIONS.slice(fills.length, board.rows)) {
    const cells = cellsOf(board).filter((cell) => regionAt(board, cell) === region);
    const near = cells.flatMap(beside).map((cell) => fills[REGIONS.indexOf(regionAt(board, cell))]);
    const cost = (colour: string): number =>
      REGIONS.length * Number(near.includes(colour)) + fills.filter((it) => it === colour).length;
    fills.push(colours.reduce((best, colour) => (cost(colour) < cost(best) ? colour : best)));
  }
  return fills;
}

/** Whether dark ink suits these `#rrggbb` better than light ink does. */
export function areLight(fills: string[]): boolean {
  const green = (fill: string): number => parseInt(fill.slice(3, 5), 16);
  return fills.reduce((sum, fill) => sum + green(fill), 0) > 128 * fills.length;
}
