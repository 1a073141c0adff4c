// The best and the usual time for each puzzle, size and grade that the player has won.

import type { VNode } from "preact";
import { formatNumber, t } from "../i18n";
import { formatDuration } from "../i18n/message";
import type { GenrePage } from "../puzzle/parts/page";
import { sizeInWords } from "../puzzle/parts/sizes";
import type { Standing } from "../puzzle/state/standing";
import { tableOf } from "../puzzle/state/times";

const shown = (seconds?: number): string => (seconds ? formatDuration(seconds) : "–");

export function TimesTable({ standings }: { standings: Standing<GenrePage>[] }): VNode {
  const tables = standings
    .map(({ genre, wins }) => ({ genre, rows: tableOf(wins) }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <section class="card times" aria-labelledby="times-title">
      <h3 id="times-title">{t("times.title")}</h3>
      {tables.map(({ genre, rows }) => (
        <table key={genre.name}>
          <thead>
            <tr>
              {[`view.${genre.name}`, "times.count", "times.best", "times.usual"].map((key) => (
                <th key={key} scope="col">
                  {t(key)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.route}>
                <th scope="row">
                  {sizeInWords(genre, row)} · {t(`grade.${row.grade}`)}
                </th>
                <td>{formatNumber(row.count)}</td>
                <td>
                  <b>{shown(row.best)}</b>
                </td>
                <td>{shown(row.usual)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p class="note">{t(tables.length > 0 ? "times.about" : "times.none")}</p>
    </section>
  );
}
