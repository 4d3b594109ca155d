import { DocsError } from "./docs-error.js";

/** The end of the year 9999. */
const LAST_SECOND = 253_402_300_799;

/** The day that the caller or the build has fixed for dated pages, as `YYYY-MM-DD`. */
export function fixedDate(date: string | undefined): string | undefined {
  if (date === undefined) return sourceDate(process.env.SOURCE_DATE_EPOCH);
  if (new Date(date).toJSON()?.slice(0, 10) === date) return date;
  throw new DocsError("usage", `The date ${JSON.stringify(date)} is not a day.`, "Write it as YYYY-MM-DD.");
}

/** The variable's specification takes an empty value for none, and asks that a malformed one fail the build. */
function sourceDate(seconds: string | undefined): string | undefined {
  if (!seconds) return undefined;
  if (/^\d+$/.test(seconds) && Number(seconds) <= LAST_SECOND) {
    return new Date(Number(seconds) * 1000).toISOString().slice(0, 10);
  }
  const message = `SOURCE_DATE_EPOCH is ${JSON.stringify(seconds)}, which is no whole number of seconds from 1970 to 9999.`;
  throw new DocsError("usage", message, 'Set it to what "date +%s" prints, or unset it.');
}
