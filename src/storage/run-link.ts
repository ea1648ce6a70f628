// A run in a link's fragment: its JSON, deflated, in base64url.
import type { Run } from '../challenges/run';
import { type PackedRun, readPackedRun } from './packed-run';
import { MOST_BYTES, Refusal, readRun, tooLarge } from './run-format';
import { isRunFragment, PREFIX } from './run-fragment';

/** Ends the data, so that a dash or an underscore after the link is not taken for more of it. */
const END = '~end';

export async function runFragment(packedRun: object): Promise<string> {
  const packed = new Blob([JSON.stringify(packedRun)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** Stops reading at the limit, so that a small link cannot unpack into a large one. */
async function unpacked(base64: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_BYTES; size += parts[parts.length - 1].length) {
    const { done, value } = await reader.read();
    if (done) return JSON.parse(await new Blob(parts).text());
    parts.push(value);
  }
  throw tooLarge();
}

/** Nothing, if the fragment is not meant to hold a run. */
export async function readRunFragment(fragment: string): Promise<Run | PackedRun | undefined> {
  if (!isRunFragment(fragment)) return undefined;
  if (fragment.length > (MOST_BYTES * 4) / 3) throw tooLarge();
  // A mail program may have wrapped it, and a sentence may have left a bracket or a full stop after it.
  const [base64] = fragment
    .slice(PREFIX.length)
    .replace(/\s|%(?:20|0A|0D)/gi, '')
    .split(/[^\w-]/, 1);
  const data = await unpacked(base64).catch((error) => {
    throw error instanceof Refusal
      ? error
      : new Refusal('is cut off or damaged. Ask for the whole link, or for the run as a file.');
  });
  // A link of format 1 holds the run as a file does.
  return data instanceof Object && 'packed' in data ? readPackedRun(data) : readRun(data);
}
