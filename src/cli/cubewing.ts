#!/usr/bin/env node
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { staticSite } from './static-site';

/** Fixed, because a browser keeps records and settings for one address. */
const DEFAULTS = { port: '5280', host: '127.0.0.1' } as const;
const GAME = fileURLToPath(new URL('../dist', import.meta.url));

const HELP = `Usage: cubewing [--port <number>] [--host <address>]

Serves the game, and prints the address to open in a browser.

  --port <number>    Default ${DEFAULTS.port}. Records and settings belong to the address, so keep to one port.
  --host <address>   Default ${DEFAULTS.host}, which only this computer can reach. 0.0.0.0 opens it to your network.
  --version          Prints the version.
  --help             Shows this.`;

function fail(message: string): never {
  console.error(`cubewing: ${message}`);
  process.exit(1);
}

function readOptions(): { port: string; host: string; help?: boolean; version?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULTS.port },
        host: { type: 'string', default: DEFAULTS.host },
        version: { type: 'boolean', short: 'v' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\nTry cubewing --help.`);
  }
}

function nameInAddress(host: string): string {
  if ([DEFAULTS.host, '0.0.0.0', '::'].includes(host)) return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}

function serve(port: number, host: string): void {
  const reasons: Record<string, string> = {
    EADDRINUSE: `port ${port} is taken. If Cubewing is already running, open that one. Otherwise choose another with --port; records saved on this port will not show there.`,
    EACCES: `port ${port} needs more rights. Choose one above 1023 with --port.`,
  };
  const server = createServer(staticSite(GAME));
  server.on('error', ({ code = '', message }: NodeJS.ErrnoException) =>
    fail(reasons[code] ?? `cannot listen on ${host}: ${message}`),
  );
  server.listen(port, host, () => {
    console.log(
      `Cubewing is at http://${nameInAddress(host)}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`,
    );
  });
}

const options = readOptions();
const { port, host } = options;
if (options.help) console.log(HELP);
else if (options.version) console.log(version);
else if (!/^\d+$/.test(port) || Number(port) > 65_535) fail(`--port takes a number from 0 to 65535, not “${port}”.`);
// To Node, no host means every one.
else if (host.trim() === '') fail('--host takes an address, such as 127.0.0.1.');
else serve(Number(port), host);
