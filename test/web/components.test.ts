import { expect, test } from 'vitest';
import { PanelView } from '../../src/web/player/play/panels.js';
import { Palette } from '../../src/web/workbench/paint/palette.js';

/** The texts that a component without hooks shows, in order. */
function textsOf(node) {
  if (Array.isArray(node)) return node.flatMap(textsOf);
  if (typeof node === 'string') return node === '' ? [] : [node];
  if (!node?.props) return [];
  return textsOf(typeof node.type === 'function' ? node.type(node.props) : node.props.children);
}

test('the palette shows the names that the game shows, even if two types share a name', () => {
  const brushes = [
    { id: 'F', label: 'Treasure Chest', type: 'false_chest' },
    { id: 'T', label: 'Treasure Chest', type: 'treasure_chest' },
    { id: 'S', label: 'Sea Snake', type: 'sea_snake' },
  ];
  const texts = textsOf(Palette({ brushes, tool: 'S', choose() {} }));
  expect(texts.slice(-3)).toEqual(['Treasure Chest (F)', 'Treasure Chest (T)', 'Sea Snake']);
});

test('a gauge is rounded as it is in the terminal', () => {
  const rows = [{ text: 'Hero', bar: { current: 0.1 + 0.2, max: 10 } }];
  expect(textsOf(PanelView({ panel: { title: 'You', rows } }))).toEqual(['You', 'Hero', '0.3/10']);
});
