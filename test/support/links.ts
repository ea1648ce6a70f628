/**
 * A link with no place opens on the showcase, or where the player last was. Tests that are about something else rely
 * on the river's default city, so this names it for them. A query that names a place of its own is left as it is.
 */
export function onTheRiver(query: string): string {
  if (/(^|[?&])(land|city|at|camera|mode|course|stage)=/.test(query)) return query;
  return query.includes('=') ? `${query}&land=river` : `${query}land=river`;
}
