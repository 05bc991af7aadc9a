import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { FAVICON } from '../../node/page/html.js';
import { HttpError, type HttpResponse } from '../../node/workbench/server.js';

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

/** The workbench's own page. It may talk to its server, and to nothing else. */
export function workbenchPage(base: string, assets: string): HttpResponse {
  const subpaths = readdirSync(join(assets, 'undercroft')).map(
    (file) => `undercroft/${basename(file, '.js')}`,
  );
  const settings = {
    base,
    nonce: randomBytes(18).toString('base64url'),
    moduleNames: ['undercroft', ...subpaths],
  };
  const { nonce } = settings;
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

startWorkbench(${JSON.stringify(settings)}, builtIn);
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
    // A file that cannot be read gets the same answer as an unknown name.
  }
  throw new HttpError(404, 'There is no such file.');
}
