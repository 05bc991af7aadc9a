import { isFontFile, type Theme } from '../../../content/presentation/presentation.js';
import { isLight, mix, SANS } from '../board/theme.js';
import { bytesOf } from './data-url.js';

/** What an element needs so that all within it follows a theme. styles/theme.css has the variables' defaults. */
export interface ThemeStyle {
  readonly classes: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
}

const OWN_FAMILY = 'Game font';
const USUAL_BACKGROUND = '#131117';
const [BLACK, WHITE] = ['#000000', '#ffffff'];

const TONES_ON_LIGHT = {
  '--good': '#17692b',
  '--bad': '#b3261e',
  '--warning': '#8a4b00',
  '--focus': '#0b57d0',
  '--loot': '#735c00',
  '--magic': '#7b2d9e',
  'color-scheme': 'light',
};

let loadedFont: { readonly url: string; readonly face: FontFace } | undefined;

export function themeStyleOf(theme: Theme): ThemeStyle {
  const { background, text, accent, font, lighting, layout } = theme;
  const hasColors = background !== undefined || text !== undefined;
  const family = fontFamilyOf(theme);
  const classes = {
    'is-themed': hasColors || font !== '',
    'is-unlit': !lighting,
    'is-plain': layout === 'plain',
  };
  return {
    classes: Object.entries(classes).flatMap(([name, applies]) => (applies ? name : [])),
    variables: {
      ...(hasColors && colorsOf(background ?? USUAL_BACKGROUND, text)),
      ...(accent && accentOf(accent)),
      ...(classes['is-themed'] && { '--sans': family, '--serif': family }),
    },
  };
}

export function applyTheme(element: HTMLElement, theme: Theme): void {
  const { classes, variables } = themeStyleOf(theme);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(name, value);
}

/** The theme's font, and then the usual fonts for the characters that it lacks. */
export function fontFamilyOf({ font }: Theme): string {
  if (font === '') return SANS;
  if (isFontFile(font)) return `"${OWN_FAMILY}", ${SANS}`;
  // CSS needs quotes around a name such as `Press Start 2P`, and allows none around `monospace`.
  const families = font.split(',').map((name) => name.trim().replace(/["']/g, ''));
  return [...families.map((name) => (/^[a-z-]+$/.test(name) ? name : JSON.stringify(name))), SANS].join(', ');
}

/** Makes the theme's font file known to the page. With a damaged file, text keeps the usual fonts. */
export async function loadFont({ font }: Theme): Promise<void> {
  if (font === loadedFont?.url) return;
  if (loadedFont) document.fonts.delete(loadedFont.face);
  // The range of weights keeps a browser from smearing a pixel font to make it bold.
  const face = font.startsWith('data:') && new FontFace(OWN_FAMILY, bytesOf(font), { weight: '100 900' });
  loadedFont = face ? { url: font, face } : undefined;
  if (!face) return;
  document.fonts.add(face);
  await face.load().catch(() => {});
}

function colorsOf(background: string, written: string | undefined): Record<string, string> {
  const hasLightGround = isLight(background);
  const text = written ?? mix(background, hasLightGround ? BLACK : WHITE, 0.88);
  const towardsText = (share: number) => mix(background, text, share);
  return {
    '--ground': background,
    '--ink': hasLightGround ? mix(background, WHITE, 0.5) : mix(background, BLACK, 0.25),
    '--panel': hasLightGround ? mix(background, WHITE, 0.35) : towardsText(0.06),
    '--raised': hasLightGround ? mix(background, WHITE, 0.6) : towardsText(0.13),
    '--line': towardsText(0.2),
    '--edge': towardsText(0.4),
    '--dim': towardsText(0.74),
    '--text': text,
    '--story': text,
    ...accentOf(text),
    ...(hasLightGround && TONES_ON_LIGHT),
  };
}

function accentOf(accent: string): Record<string, string> {
  return { '--gold': accent, '--on-gold': mix(accent, isLight(accent) ? BLACK : WHITE, 0.92) };
}
