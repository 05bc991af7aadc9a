import type { Location } from '../../../content/source.js';
import type { Element } from './element.js';

/** One of Tiled's custom properties. */
export interface Property {
  readonly name: string;
  /** A number, a text, a boolean, a list of values, or the members of a class. */
  readonly value: unknown;
  readonly at: Location;
  /** The members that are set, if the property's type is a class. */
  readonly members: readonly Property[] | undefined;
}

/** What a layer, a tile or an object says that it is. */
export interface Labelled {
  readonly name: string;
  readonly className: string;
  /** Where the class is written. */
  readonly classAt: Location;
  readonly properties: readonly Property[];
}

export function labelsOf(element: Element): Labelled {
  // Only Tiled 1.9 writes the class of a tile or an object as `class`. A JSON layer's `type` is no class.
  const attribute = ['tile', 'object'].includes(element.tag) && !element.text('class') ? 'type' : 'class';
  return {
    name: element.text('name'),
    className: element.text(attribute).trim(),
    classAt: element.placeOf(attribute),
    properties: propertiesOf(element),
  };
}

export function propertiesOf(owner: Element): Property[] {
  const written = owner.child('properties')?.all('property') ?? [];
  // Tiled writes a colour that is not set as an empty text.
  const set = written.filter((property) => property.text('type') !== 'color' || property.color('value'));
  return set.map((property) => ({
    name: property.text('name').trim(),
    value: valueIn(property),
    at: property.at,
    members: property.text('type') === 'class' ? propertiesOf(property) : undefined,
  }));
}

/** XML writes every value as text, and JSON may too. The field that a property sets decides how its text is read. */
function valueIn(property: Element): unknown {
  switch (property.text('type')) {
    case 'class':
      return Object.fromEntries(propertiesOf(property).map(({ name, value }) => [name, value]));
    case 'list':
      return property.all('item').map(valueIn);
    case 'color':
      return property.color('value') ?? '';
    default:
      // A text of several lines stands between the tags.
      return property.value('value') ?? property.content;
  }
}
