import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { FAVICON } from '../../node/page/html.js';
import { HttpError, type HttpResponse } from '../../node/workbench/server.js';

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

/** The workbench's own page. It may talk to its server, and to nothing else. */
export function workbenchPage(base: string): HttpResponse {
  const nonce = randomBytes(18).toString('base64url');
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const body = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Undercroft workbench</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(FAVICON)}">
<link rel="stylesheet" href="${base}assets/workbench-style.css">
</head>
<body>
<div id="page"><noscript>The workbench needs JavaScript.</noscript></div>
<script type="module" nonce="${nonce}">
import { startWorkbench } from '${base}assets/workbench.js';
import * as builtIn from '${base}assets/workbench-games.js';

startWorkbench('${base}', '${nonce}', builtIn);
</script>
</body>
</html>
`;
  return { type: 'text/html', body, policy: policy.join('; ') };
}

/** A file of dist/web/. */
export function asset(assets: string, path: string): HttpResponse {
  const type = TYPES[extname(path)];
  try {
    if (type && /^(\w+\/)?[\w-]+\.\w+$/.test(path)) return { type, body: readFileSync(join(assets, path)) };
  } catch {
    // It is answered as any other unknown name is.
  }
  throw new HttpError(404, 'There is no such file.');
}
