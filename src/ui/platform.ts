import type { Send } from '../app/commands';
import type { AddressValue, Platform } from '../app/platform';
import { moveFocus, pressFocused, turnTab, watchPointer } from './focus';

/** In ms. The browser needs the address until it has begun to save. */
const SAVING_TIME = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

/** WebKit opens the clipboard only within the press itself, so it is given a promise of the text. */
async function copy(making: Promise<string | undefined>): Promise<boolean> {
  const blob = making.then((text) => {
    if (!text) throw new DOMException('There is nothing to copy.', 'AbortError');
    return new Blob([text], { type: 'text/plain' });
  });
  const writing = navigator.clipboard?.write([new ClipboardItem({ 'text/plain': blob })]);
  // A clipboard that refuses never reads the text, whose own failure would then go unhandled.
  const [written] = await Promise.allSettled([writing, blob]);
  return writing !== undefined && written.status === 'fulfilled';
}

export function readAddress(): AddressValue {
  return { query: location.search, fragment: location.hash, state: history.state ?? undefined };
}

export function browserPlatform(photograph: Platform['photograph']): Platform {
  watchPointer();
  return {
    site: () => location.origin + location.pathname,
    ...{ copy, save, photograph, moveFocus, turnTab, pressFocused, readAddress },
    writeAddress: ({ query, fragment, state }) => history.replaceState(state, '', location.pathname + query + fragment),
    reload: () => location.reload(),
  };
}

/** A run may come at any time: pasted into the address bar, or dropped as a file. */
export function listenForRuns(send: Send): void {
  addEventListener('hashchange', () => send('openAddress'));
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    send('openFiles', files);
  });
}

export function pickFile(send: Send): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file' });
  picker.onchange = (): void => send('openFiles', [...(picker.files ?? [])]);
  picker.click();
}

export function toggleFullscreen(send: Send): void {
  const request = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  request.catch(() => send('tell', 'The browser refused full screen. It may need a click or a key press.'));
}
