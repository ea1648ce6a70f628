// As much of a Playwright page as the comparison needs, over plain WebDriver.
import { writeFileSync } from 'node:fs';

const KEYS = { Enter: '\uE006', Escape: '\uE00C', Control: '\uE009' };

export async function openSession(driver, { width, height }) {
  async function send(method, path, body = undefined) {
    const response = await fetch(`${driver}/session${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId, capabilities } = await send('POST', '', {
    capabilities: { alwaysMatch: { timeouts: { script: 600_000 } } },
  });
  const post = (path, body) => send('POST', `/${sessionId}/${path}`, body);
  const evaluate = (expression) => post('execute/sync', { script: `return (${expression})`, args: [] });
  const listeners = {};
  await post('window/rect', { x: 0, y: 0, width, height });
  return {
    version: capabilities.browserVersion,
    evaluate,
    goto: (url) => post('url', { url }),
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
    keyboard: {
      press(chord) {
        const keys = chord.split('+').map((key) => KEYS[key] ?? key);
        const actions = [
          ...keys.map((value) => ({ type: 'keyDown', value })),
          ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
        ];
        return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
    },
    async screenshot({ path }) {
      writeFileSync(path, Buffer.from(await send('GET', `/${sessionId}/screenshot`), 'base64'));
    },
    /** WebDriver has no events, so the page keeps its errors until now. */
    async close() {
      for (const message of await evaluate('window.errors')) listeners.pageerror?.({ message });
      await send('DELETE', `/${sessionId}`);
    },
  };
}
