import { type Prefab, type Problems, partOf, type SourceFile } from 'undercroft';
import { formatCount, type ItemAmount, LIMITS, quote, suggestion } from 'undercroft/kit';
import { Container, Door, Enemy, Lock, Stack } from '../rules/components/index.js';
import { type Catalog, largestAmountOf } from '../rules/content/catalog.js';
import type { Placement } from './dungeon.js';
import type { EntityNode, Token } from './syntax.js';

export const LARGEST_NUMBER = 999_999_999;

const INTEGER = /^[+-]?\d+$/;

type Details = Pick<Placement, 'enemyId' | 'leadsTo' | 'difficulty' | 'items'>;

/** Gives an entity's letter and parameters their meaning, by the components of its type. */
export class PlacementReader {
  private itemsInDungeon = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly catalog: Catalog,
    private readonly problems: Problems,
  ) {}

  read(node: EntityNode): Placement | undefined {
    const { letter } = node;
    const { placeable, heroes } = this.catalog;
    const prefab = placeable.get(letter.text.toUpperCase());
    if (!prefab) {
      const hero = heroes.get(letter.text.toUpperCase());
      const advice = hero
        ? ` (the hero ${hero.name} is placed by party set-up)`
        : suggestion(letter.text, placeable.keys());
      this.error(letter, `unknown entity letter ${quote(letter.text)}${advice}`);
      return undefined;
    }
    const at = { file: this.file, offset: letter.at };
    return { prefab, at, x: node.column.value - 1, y: node.row.value - 1, ...this.readDetails(node, prefab) };
  }

  private readDetails(node: EntityNode, prefab: Prefab): Details {
    if (partOf(prefab, Door)) return { leadsTo: this.onlyNumber(node, 'the room that it leads to') };
    if (partOf(prefab, Enemy)) return { enemyId: this.onlyNumber(node, 'its id') };
    if (partOf(prefab, Container)) return this.readContents(node, prefab);
    // The format gives every entity a parameter, so a parameter is allowed even where it means nothing.
    if (node.parameters.length > 0) this.onlyNumber(node, 'an id');
    return {};
  }

  private onlyNumber({ letter, parameters }: EntityNode, meaning: string): number | undefined {
    const [first, extra] = parameters;
    if (extra) this.error(extra, `${letter.text} takes one parameter: ${meaning}`);
    if (first) return this.number(first, meaning, 0, LARGEST_NUMBER);
    this.error(letter, `${letter.text} needs a parameter after its position: ${meaning}`);
    return undefined;
  }

  private readContents({ letter, parameters }: EntityNode, prefab: Prefab): Details {
    const [first, ...rest] = parameters;
    if (first && INTEGER.test(first.text)) {
      const difficulty = this.number(first, 'the value that unlocks it', -LARGEST_NUMBER, LARGEST_NUMBER);
      return { difficulty, items: this.readItems(rest) };
    }
    if (partOf(prefab, Lock)?.opensBy !== 'roll') return { items: this.readItems(parameters) };
    this.error(first ?? letter, `${letter.text} needs the value that unlocks it first: a whole number`);
    return {};
  }

  private readItems(tokens: readonly Token[]): ItemAmount[] {
    const items: ItemAmount[] = [];
    let itemsInChest = 0;
    for (let index = 0; index < tokens.length; ) {
      const code = tokens[index++]!;
      const prefab = this.catalog.itemSpellings.get(code.text.toUpperCase());
      if (!prefab) {
        this.error(
          code,
          `unknown item ${quote(code.text)}${suggestion(code.text, this.catalog.items.keys())}`,
        );
      }

      const amount = tokens[index];
      if (!amount || this.catalog.itemSpellings.has(amount.text.toUpperCase())) {
        if (prefab) this.error(code, `${code.text} needs an amount after it, as in "${code.text},1"`);
        continue;
      }
      index++;
      const count = prefab && this.number(amount, 'the amount', 0, largestAmountOf(prefab));
      if (!prefab || count === undefined) continue;
      items.push({ item: prefab.name, count });
      const added = partOf(prefab, Stack) ? 1 : count;
      itemsInChest = this.addUp(itemsInChest, added, LIMITS.chestItems, 'one chest', amount);
      this.itemsInDungeon = this.addUp(this.itemsInDungeon, added, LIMITS.dungeonItems, 'a dungeon', amount);
    }
    return items;
  }

  /** Reports the amount that takes a sum past its limit. */
  private addUp(sum: number, added: number, limit: number, place: string, amount: Token): number {
    if (sum <= limit && sum + added > limit) {
      this.error(amount, `this makes more than the limit of ${formatCount(limit)} items in ${place}`);
    }
    return sum + added;
  }

  private number(token: Token, meaning: string, least: number, most: number): number | undefined {
    const value = Number(token.text) || 0;
    if (INTEGER.test(token.text) && value >= least && value <= most) return value;
    this.error(token, `${meaning} must be a whole number from ${least} to ${most}, not ${quote(token.text)}`);
    return undefined;
  }

  private error(token: Token, message: string): void {
    this.problems.error({ file: this.file, offset: token.at }, message);
  }
}
