import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { formatBytes, LIMITS } from '../../content/limits.js';
import { InputError, messageOf } from '../../content/problems.js';
import { OutsideError } from './project-folder.js';

const LOOPBACK = '127.0.0.1';
/** Any port will do, since ssh, a container or an editor may forward another port to the server's. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;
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
  /** The port that the server listens on. */
  readonly port: number;
  readonly body: unknown;
  /** Aborted when the page no longer waits for the answer. */
  readonly signal: AbortSignal;
}

export interface HttpResponse {
  readonly type: string;
  /** A function streams the body, by calling `send` for each piece. */
  readonly body: string | Buffer | ((send: (piece: string) => void) => Promise<void>);
  /** The Content-Security-Policy. By default, nothing may be loaded. */
  readonly policy?: string;
}

export interface LocalServer {
  /** The address to open, with the token. */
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
      const checked = {
        route: `${request.method} ${path}`,
        base: `/${token}/`,
        port: request.socket.localPort!,
        body,
        signal: gone.signal,
      };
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

/** Checks a request, and gives its path after the token. A cookie would show the token to every local server. */
function authorize({ headers, url = '' }: IncomingMessage, token: string): string {
  const { host = '', origin } = headers;
  if (!LOCAL_HOST.test(host)) throw new HttpError(403, 'That is not the name of this server.');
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
