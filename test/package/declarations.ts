import { dirname, join } from 'node:path/posix';
import { ROOT, read } from '../support/programs.js';

// A small reader of the built declarations, which tsc writes in a regular form.

const DECLARATION =
  /^(\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?(?:export )?(?:declare )?(?:abstract )?(class|interface|type|function|const) (\w+).*(?:\n[ }\])].*)*/gm;
const LIST = /^(?:import|export)(?: type)? \{([^}]*)\} from '(.+)';/gm;
const ENTRY_FILES = { undercroft: 'dist/types/index.d.ts', 'undercroft/kit': 'dist/types/kit.d.ts' };

const modules = new Map();

const resolve = (file, specifier) =>
  ENTRY_FILES[specifier] ??
  (specifier.startsWith('.') ? join(dirname(file), specifier).replace(/\.js$/, '.d.ts') : undefined);

function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);
  const text = read(ROOT, file);
  const declarations = new Map();
  for (const [whole, doc = '', kind, name] of text.matchAll(DECLARATION)) {
    const earlier = declarations.get(name);
    const code = `${earlier?.code ?? ''}${whole.slice(doc.length)}`;
    declarations.set(name, { file, name, kind, code, hasDoc: earlier?.hasDoc || doc !== '' });
  }
  const links = new Map();
  for (const [, list, specifier] of text.matchAll(LIST)) {
    for (const [, name, alias = name] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      links.set(alias, { name, file: resolve(file, specifier) });
    }
  }
  const stars = [...text.matchAll(/^export (?:type )?\* from '(.+)';/gm)].map(([, path]) =>
    resolve(file, path),
  );
  modules.set(file, { declarations, links, stars });
  return modules.get(file);
}

function find(file, name) {
  if (!file) return undefined;
  const { declarations, links, stars } = moduleAt(file);
  const link = links.get(name);
  return (
    declarations.get(name) ??
    (link ? find(link.file, link.name) : stars.map((star) => find(star, name)).find(Boolean))
  );
}

/** The declarations that an entry exports. */
export function exportsOf(file) {
  const { declarations, links, stars } = moduleAt(file);
  const named = [...links.keys()].map((name) => find(file, name));
  return [
    ...declarations.values(),
    ...named,
    ...stars.flatMap((star) => [...moduleAt(star).declarations.values(), ...exportsOf(star)]),
  ];
}

/** The types that a declaration names. A class's base class is not listed, but the types that it names are. */
export function typesIn({ file, code }) {
  const bare = code.replace(/\/\*\*[\s\S]*?\*\//g, '');
  const inline = [...bare.matchAll(/import\("(.+?)"\)\.(\w+)/g)].map(([, path, name]) =>
    find(resolve(file, path), name),
  );
  const names = bare.replace(/typeof \w+|(["'`]).*?\1/g, '').match(/(?<![.\w])[A-Z]\w*\b(?!\??:)/g) ?? [];
  const baseName = bare.match(/^[^\n]*\bclass \w+(?:<.*>)? extends (\w+)/)?.[1];
  const types = [...inline, ...names.map((name) => find(file, name))].filter((found) =>
    ['class', 'interface', 'type'].includes(found?.kind),
  );
  return [...new Set(types)].flatMap((type) => (type.name === baseName ? typesIn(type) : type));
}
