import { countOf, defineQuery, type Entity, itemsOf, type Prefab, partOf, type World } from 'undercroft';
import { type Ingredient, type Need, Position, Recipe, Undead } from './components/index.js';

const undead = defineQuery(Undead, Position);

/** Every type that has a recipe. */
export function buildableTypes(world: World): Prefab[] {
  return [...world.prefabs.values()].filter((prefab) => partOf(prefab, Recipe));
}

export function isBarred(world: World, product: Prefab): boolean {
  return partOf(product, Recipe)!.barredByUndead && world.count(undead) > 0;
}

/** One alternative for each of a recipe's needs, if the builder can meet them all now. */
export function ingredientsFor(world: World, builder: Entity, product: Prefab): Ingredient[] | undefined {
  if (isBarred(world, product)) return undefined;
  const stock = new Map<string, number>();
  for (const item of itemsOf(world, builder)) {
    const type = world.typeOf(item);
    stock.set(type, (stock.get(type) ?? 0) + countOf(world, item));
  }
  return choose(partOf(product, Recipe)!.needs, stock);
}

/** No item meets two needs, so an early choice is taken back if it leaves a later need short. */
function choose(
  [need, ...others]: readonly Need[],
  stock: ReadonlyMap<string, number>,
): Ingredient[] | undefined {
  if (!need) return [];
  for (const ingredient of need.anyOf) {
    const left = (stock.get(ingredient.item) ?? 0) - ingredient.count;
    const rest = left >= 0 && choose(others, new Map(stock).set(ingredient.item, left));
    if (rest) return [ingredient, ...rest];
  }
  return undefined;
}

/** Such as `2 wood + (1 treasure or 1 key)`. */
export function describeRecipe(
  product: Prefab,
  say = ({ item, count }: Ingredient) => `${count} ${item}`,
): string {
  const needs = partOf(product, Recipe)!.needs.map(({ anyOf }) => {
    const choices = anyOf.map((ingredient) => say(ingredient)).join(' or ');
    return anyOf.length > 1 ? `(${choices})` : choices;
  });
  return needs.join(' + ');
}
