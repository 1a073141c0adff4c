/** The date by the user's own calendar, as `YYYY-MM-DD`. */
export function today(now = new Date()): string {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}
