// What must be known of a run's link before the code that reads and writes one has been fetched.
export const PREFIX = '#run=';

/** In characters. Discord turns a message of over 2,000 into an attachment, and a few words go with the link. */
export const LONGEST_LINK = 1900;

/** It may have been cut off anywhere. */
export function isRunFragment(fragment: string): boolean {
  return fragment.length >= 2 && PREFIX.startsWith(fragment.slice(0, PREFIX.length));
}
