// Serves the few files of the page for phones, which the build writes to `dist/phone`.

import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describeError, InputError } from '../../core/errors';
import { getPackageJsonPath } from '../../core/packageFile';

/** The name and media type of the file at each address. */
const PAGE_FILES = {
  '/': ['index.html', 'text/html'],
  '/page.js': ['page.js', 'text/javascript'],
  '/page.css': ['page.css', 'text/css'],
  '/icon.svg': ['icon.svg', 'image/svg+xml'],
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  ...['script-src', 'style-src', 'img-src', 'connect-src'].map((directive) => `${directive} 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

const COMMON_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  // A connection that stayed open would count against the room's limit.
  Connection: 'close',
};

export interface PageFile {
  readonly type: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer;
}

/** Reads the page's files, and returns them by address. Throws an `InputError` if one is missing. */
export function loadPageFiles(): Map<string, PageFile> {
  const folder = join(dirname(getPackageJsonPath()), 'dist', 'phone');
  try {
    return new Map(
      Object.entries(PAGE_FILES).map(([path, [name, type]]) => {
        const plain = readFileSync(join(folder, name));
        return [path, { type, plain, gzipped: gzipSync(plain) }];
      }),
    );
  } catch (error) {
    throw new InputError(
      `Cannot read the page in ${folder}: ${describeError(error)}. Install lcr-tui again.`,
    );
  }
}

/** Answers a request with `file`, or with an error if there is no file or the request is not to read it. */
export function sendPageFile(
  request: IncomingMessage,
  response: ServerResponse,
  file: PageFile | undefined,
): void {
  if (!file) return void response.writeHead(404, COMMON_HEADERS).end();
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return void response.writeHead(405, { ...COMMON_HEADERS, Allow: 'GET, HEAD' }).end();
  const isGzipped = /\bgzip\b/.test(String(request.headers['accept-encoding']));
  const body = isGzipped ? file.gzipped : file.plain;
  response
    .writeHead(200, {
      ...COMMON_HEADERS,
      ...(isGzipped && { 'Content-Encoding': 'gzip' }),
      'Content-Type': `${file.type}; charset=utf-8`,
      'Content-Length': body.length,
      Vary: 'Accept-Encoding',
    })
    .end(body);
}
