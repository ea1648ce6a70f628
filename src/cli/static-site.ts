import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler } from 'express';

/** Express would print a stack for each bad request. */
const refuse: ErrorRequestHandler = ({ status = 500, headers = {} }, _request, response, _next) => {
  if (response.headersSent) response.destroy();
  else response.set({ ...headers, 'Cache-Control': 'no-store', 'Content-Type': 'text/plain' }).sendStatus(status);
};

/** Serves a built game. */
export function staticSite(folder: string): RequestListener {
  return (
    express()
      .disable('x-powered-by')
      // A range counts the bytes of the file as it is.
      .use(
        compression({
          filter: (request, response) => response.statusCode === 200 && compression.filter(request, response),
        }),
      )
      // These are named by their contents. The rest keep their names between releases, and are checked each time.
      .use('/assets', express.static(join(folder, 'assets'), { maxAge: '1y', immutable: true }))
      .use(express.static(folder, { setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache') }))
      .use(refuse)
  );
}
