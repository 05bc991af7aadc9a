import { isAbsolute, join } from 'node:path';
import { print } from '../node/terminal/output.js';
import { createProject } from '../project/templates.js';
import { alignColumns } from '../text/table.js';
import { EXIT } from './failure.js';

export async function newProject(
  folder: string,
  { template }: { readonly template: string },
): Promise<number> {
  const names = await createProject(folder, template, join(__dirname, '..'));
  const path = isAbsolute(folder) || folder.startsWith('.') ? folder : `./${folder}`;
  const typed = /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
  const next = [
    [`  undercroft play ${typed}`, 'play it'],
    [`  undercroft check ${typed}`, 'find mistakes after an edit'],
    [`  undercroft test ${typed}`, 'run its test'],
    [`  undercroft edit ${typed}`, 'edit and play it in the browser'],
  ];
  print(`Made ${folder} from the ${template} template: ${names.join(', ')}\n\n${alignColumns(next)}`);
  return EXIT.success;
}
