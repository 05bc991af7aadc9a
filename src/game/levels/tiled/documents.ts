import { pathBeside } from '../../../content/presentation/presentation.js';
import type { SourceFile } from '../../../content/source.js';
import { quote } from '../../../text/words.js';
import { projectPathOf } from '../../named-files.js';
import { type Element, MapError } from './element.js';
import { readJson } from './json.js';
import { readXml } from './xml.js';

export type DocumentKind = 'map' | 'tileset' | 'template';

/** Many maps share a tileset, and each file is first searched for the files that it names. */
const roots = new WeakMap<SourceFile, Element>();

/** The root of a file in either of Tiled's formats, whatever the file's ending. Throws a `MapError`. */
function rootOf(file: SourceFile): Element | undefined {
  const read = { '<': readXml, '{': readJson }[file.text.trimStart().charAt(0)];
  const root = roots.get(file) ?? read?.(file);
  if (root) roots.set(file, root);
  return root;
}

/** Reads a file that must be of one kind. Throws a `MapError`. */
export function documentOf(file: SourceFile, kind: DocumentKind): Element {
  const root = rootOf(file);
  if (root?.tag === kind) return root;
  const actual = ['map', 'tileset', 'template'].find((other) => other === root?.tag);
  const message = actual ? `this is a ${actual}, not a ${kind}` : `this is no ${kind} of Tiled's`;
  throw new MapError(root?.at ?? { file, offset: 0 }, message);
}

/** Tiled's own tilesets, such as that of its automapping rules, are inside the editor. */
export function isBuiltIntoTiled(path: string): boolean {
  return /^(qrc)?:\//.test(path);
}

/** The paths of the tilesets and templates that a file names. A file that cannot be read names none. */
export function filesNamedBy(file: SourceFile): string[] {
  const pathsIn = (element: Element): string[] => {
    if (element.tag === 'tileset') return [element.text('source')];
    if (element.tag === 'object') return [element.text('template')];
    return element.tag === 'layer' ? [] : element.children.flatMap(pathsIn);
  };
  try {
    const paths = new Set(rootOf(file)?.children.flatMap(pathsIn));
    return [...paths].filter((path) => path !== '' && !isBuiltIntoTiled(path));
  } catch (error) {
    if (error instanceof MapError) return [];
    throw error;
  }
}

/** The files that are levels: all but the tilesets and templates that have been read along with them. */
export function mapsAmong(files: readonly SourceFile[]): SourceFile[] {
  const namedBy = (file: SourceFile) =>
    filesNamedBy(file).map((path) => pathBeside(projectPathOf(file), path));
  const named = new Set(files.flatMap(namedBy));
  return files.filter((file) => !named.has(projectPathOf(file)) || roots.get(file)?.tag === 'map');
}

/** The tilesets and templates that have been read along with some maps. */
export class NamedDocuments {
  private readonly byPath: ReadonlyMap<string, SourceFile>;
  /** The files that have been opened so far. */
  readonly opened = new Set<SourceFile>();

  constructor(files: readonly SourceFile[]) {
    this.byPath = new Map(files.map((file) => [projectPathOf(file), file]));
  }

  /** The file that an attribute names, if there is such a file. */
  find(naming: Element, attribute: string): SourceFile | undefined {
    return this.byPath.get(pathBeside(projectPathOf(naming.at.file), naming.text(attribute)));
  }

  /** Opens the file that an attribute names. Throws a `MapError`. */
  open(naming: Element, attribute: string, kind: DocumentKind): Element {
    const file = this.find(naming, attribute);
    if (!file) throw this.missing(naming, attribute, kind);
    this.opened.add(file);
    return documentOf(file, kind);
  }

  /** The error for an attribute that names no file. */
  missing(naming: Element, attribute: string, kind: DocumentKind): MapError {
    const written = naming.text(attribute);
    const path = pathBeside(naming.at.file.path, written);
    const message = `the ${kind} ${quote(written)} is missing: there is no file ${path}`;
    return new MapError(naming.placeOf(attribute), message);
  }
}
