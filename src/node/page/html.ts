import { createHash } from 'node:crypto';

/** The picture on a page's tab. */
export const FAVICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#1d1a23"/><path d="M3 14V7a5 5 0 0 1 10 0v7h-2.5V7a2.5 2.5 0 0 0-5 0v7z" fill="#f5c869"/></svg>`;

export interface PageParts {
  readonly title: string;
  readonly style: string;
  readonly script: string;
  readonly data: unknown;
}

/** One file that needs no other. Its policy allows its own script and style, and nothing else at all. */
export function pageHtml({ title, style, script, data }: PageParts): string {
  // After a `<!--`, a `<script` would hide the real end tag. The escape means the same in any part of the code.
  const code = script.replace(/<s(?=cript)/gi, (found) => (found === '<s' ? '<\\u0073' : '<\\u0053'));
  const policy = [
    "default-src 'none'",
    `script-src '${hashOf(code)}'`,
    `style-src '${hashOf(style)}'`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Undercroft">
<title>${escapeText(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(FAVICON)}">
<style>${style}</style>
</head>
<body>
<div id="page"><noscript>This game needs JavaScript.</noscript></div>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script type="module">${code}</script>
</body>
</html>
`;
}

function hashOf(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Whether a file is a page that `pageHtml` wrote. */
export function isExportedPage(text: string): boolean {
  return text.slice(0, 2000).includes('<meta name="generator" content="Undercroft">');
}
