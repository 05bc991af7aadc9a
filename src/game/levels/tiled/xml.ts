import type { XmlElement, XmlError, XmlNode, XmlText } from '@rgrove/parse-xml';
import { formatCount, LIMITS, offsetPast } from '../../../content/limits.js';
import type { SourceFile } from '../../../content/source.js';
import { TOO_DEEP } from '../../../content/trees/tree.js';
import { Element, MapError } from './element.js';
import { xmlRootOf } from './libraries.js';

/** Reads a `.tmx`, `.tsx` or `.tx` file. Throws a `MapError`. */
export function readXml(file: SourceFile): Element {
  const surplus = offsetPast(file.text, /<[^/]/g, LIMITS.values);
  if (surplus !== undefined) {
    const message = `the file has more than the limit of ${formatCount(LIMITS.values)} elements`;
    throw new MapError(
      { file, offset: surplus },
      `${message}; set Tiled's Tile Layer Format to CSV or Base64`,
    );
  }
  return elementOf(parse(file), file, 0);
}

function parse(file: SourceFile): XmlElement {
  try {
    return xmlRootOf(file.text);
  } catch (error) {
    // The parser calls itself for each level.
    if (error instanceof RangeError) throw new MapError({ file, offset: 0 }, TOO_DEEP);
    const { pos, message } = error as XmlError;
    if (pos === undefined) throw error;
    const [reason] = message.split(/ \(line \d+/);
    // The parser counts code points.
    const offset = [...file.text.slice(0, 2 * pos)].slice(0, pos).join('').length;
    throw new MapError({ file, offset }, `not valid XML: ${reason}`);
  }
}

function elementOf(node: XmlElement, file: SourceFile, depth: number): Element {
  const at = { file, offset: node.start };
  if (depth > LIMITS.nesting) throw new MapError(at, TOO_DEEP);
  const children = node.children.filter(isElement).map((child) => elementOf(child, file, depth + 1));
  const text = node.children.filter(isText).map((child) => child.text);
  const { name, attributes, start, end } = node;
  return new Element(name, at, attributes, children, text.join(''), (attribute) => {
    if (!(attribute in attributes)) return undefined;
    return start + 1 + file.text.slice(start, end).search(new RegExp(`\\s${attribute}\\s*=`));
  });
}

function isElement(node: XmlNode): node is XmlElement {
  return node.type === 'element';
}

function isText(node: XmlNode): node is XmlText {
  return node.type === 'text';
}
