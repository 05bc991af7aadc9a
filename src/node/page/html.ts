import { createHash } from 'node:crypto';

/** The picture on a page's tab. */
export const FAVICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#1d1a23"/><path d="M3 14V7a5 5 0 0 1 10 0v7h-2.5V7a2.5 2.5 0 0 0-5 0v7z" fill="#f5c869"/></svg>`;

/** Shows whatever error nothing else has caught. It is a script of its own, so that it runs if the game's cannot. */
const SHOW_ERRORS = `{
  const notice = document.createElement('p');
  notice.className = 'notice';
  notice.setAttribute('role', 'alert');
  const show = (error) => {
    notice.textContent = 'The game has met an error: ' + (error?.message ?? error);
    document.body.prepend(notice);
  };
  notice.onclick = () => notice.remove();
  addEventListener('error', ({ error }) => error && show(error));
  addEventListener('unhandledrejection', ({ reason }) => show(reason));
}`;

export interface PageParts {
  readonly title: string;
  readonly style: string;
  readonly script: string;
  readonly data: unknown;
}

/** One file that needs no other. Its policy allows its own script and style, and nothing else at all. */
export function pageHtml({ title, style, script, data }: PageParts): string {
  // In a script, `<!--` and then `<script` would hide the end tag. A closing `-->` undoes that, and changes no code.
  const code = `${script}\n//-->`;
  const policy = [
    "default-src 'none'",
    `script-src '${hashOf(SHOW_ERRORS)}' '${hashOf(code)}'`,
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
<script>${SHOW_ERRORS}</script>
<script>${code}</script>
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
