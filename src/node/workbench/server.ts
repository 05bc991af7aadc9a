import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { formatBytes, LIMITS } from '../../content/limits.js';
import { InputError, messageOf } from '../../content/problems.js';
import { OutsideError } from './project-folder.js';

const LOOPBACK = '127.0.0.1';
/** The largest file, and room for its escapes in JSON. */
export const LARGEST_BODY = 2 * LIMITS.fileBytes;

export class HttpError extends InputError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A request that has passed every check. */
export interface HttpRequest {
  /** The method and the path after the token, such as `GET state`. The printed address is `GET `. */
  readonly route: string;
  /** What the page's own addresses start with. */
  readonly base: string;
  readonly body: unknown;
  /** Aborted when the page no longer waits for the answer. */
  readonly signal: AbortSignal;
}

export interface HttpResponse {
  readonly type: string;
  /** A function is handed the way to send one piece after another. */
  readonly body: string | Buffer | ((send: (piece: string) => void) => Promise<void>);
  /** A Content-Security-Policy, if it needs more than nothing. */
  readonly policy?: string;
}

export interface LocalServer {
  /** With the token. */
  readonly address: string;
  close(): Promise<void>;
}

/** Serves one user's browser, and nobody else: neither another machine, nor another user, nor another site. */
export async function serveLocally(
  port: number,
  answer: (checked: HttpRequest) => Promise<HttpResponse>,
): Promise<LocalServer> {
  const token = randomBytes(18).toString('base64url');
  const server = createServer(async (request, response) => {
    try {
      const path = authorize(request, token);
      const gone = new AbortController();
      response.on('close', () => gone.abort());
      const body = request.method === 'POST' ? await readJson(request) : undefined;
      const checked = { route: `${request.method} ${path}`, base: `/${token}/`, body, signal: gone.signal };
      await send(response, 200, await answer(checked));
    } catch (error) {
      if (response.headersSent) response.destroy();
      else await send(response, statusOf(error), { type: 'text/plain', body: `${messageOf(error)}\n` });
    }
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Gives the path after the token. The token is in the path, since a cookie would go to every local server. */
function authorize({ headers, socket, url = '' }: IncomingMessage, token: string): string {
  const { host = '', origin } = headers;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(host)) throw new HttpError(403, 'That is not the name of this server.');
  if (origin !== undefined && origin !== `http://${host}`)
    throw new HttpError(403, 'Other sites are not served.');

  const [path = '', query] = url.split('?');
  const [, first = '', ...rest] = path.split('/');
  const given = Buffer.from(first || (new URLSearchParams(query).get('token') ?? ''));
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
    throw new HttpError(401, 'Open the address that "undercroft edit" has printed, with its token.');
  }
  return rest.join('/');
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const tooLarge = new HttpError(413, `That is more than the limit of ${formatBytes(LARGEST_BODY)}.`);
  const length = request.headers['content-length'];
  // Node never hands over more of a body than was announced.
  if (length === undefined) throw new HttpError(411, 'A body needs a Content-Length.');
  if (Number(length) > LARGEST_BODY) throw tooLarge;
  const text = Buffer.concat(await request.toArray()).toString();
  try {
    return JSON.parse(text);
  } catch {
    throw new HttpError(400, 'The body is not JSON.');
  }
}

function statusOf(error: unknown): number {
  if (error instanceof HttpError) return error.status;
  if (error instanceof OutsideError) return 403;
  return error instanceof InputError ? 400 : 500;
}

async function send(
  response: ServerResponse,
  status: number,
  { type, body, policy }: HttpResponse,
): Promise<void> {
  response.writeHead(status, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Security-Policy': `${policy ?? "default-src 'none'"}; frame-ancestors 'none'`,
    'Cache-Control': 'no-store',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  });
  if (typeof body === 'function') await body((piece) => response.write(piece));
  else response.write(body);
  response.end();
}
