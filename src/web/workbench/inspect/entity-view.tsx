import { describeValue } from '../../../content/describe.js';
import { componentsByName } from '../../../engine/ecs/component.js';
import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { FieldType } from '../../../engine/ecs/field.js';
import type { EntitySnapshot, Snapshot } from '../../../engine/ecs/snapshot.js';
import { isPlainObject } from '../../../engine/ecs/validate.js';
import { lookOfType } from '../../../game/scene/looks.js';
import { Icon } from '../../player/play/icon.js';
import type { ToolProps } from '../play/play-pane.js';
import { isEqual } from './changes.js';
import type { EntityNames } from './names.js';
import { OriginLink, originOf } from './origins.js';

const LONGEST_VALUE = 200;

interface EntityViewProps extends ToolProps {
  readonly entity: EntitySnapshot;
  readonly names: EntityNames;
  readonly world: Snapshot;
  /** Values that differ from this snapshot are marked. */
  readonly earlier: Snapshot;
}

interface Row {
  readonly path: readonly string[];
  readonly value: unknown;
  readonly type: FieldType | undefined;
}

export function shortValue(value: unknown): string {
  const text = describeValue(value) ?? 'nothing';
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

const valueAt = (root: unknown, path: readonly string[]) =>
  path.reduce((value, key) => (isPlainObject(value) ? value[key] : undefined), root);

/** The rows of a table are listed one by one, since each may have come from another file. */
function rowsOf(path: readonly string[], value: unknown, type: FieldType | undefined): Row[] {
  if (type?.kind !== 'table' || type.runtime || !isPlainObject(value)) return [{ path, value, type }];
  return Object.entries(value).flatMap(([key, row]) => rowsOf([...path, key], row, type.of));
}

/** An entity's components and values, each with the line that it came from. */
export function EntityView({ workbench, running, entity, names, world, earlier }: EntityViewProps) {
  const { rules } = running;
  const prefab = rules.prefabs.get(entity.type);
  const components = componentsByName(rules.schema.components);
  const before = earlier.entities.find(({ id }) => id === entity.id)?.components;

  const linkTo = (id: Entity) => {
    const other = world.entities.find((each) => each.id === id);
    if (!other) return <span key={id}>{id === NO_ENTITY ? 'none' : `${names.of(id)} (gone)`}</span>;
    return (
      <button key={id} type="button" class="link" onClick={() => workbench.show({ entity: id })}>
        {names.of(id)}
      </button>
    );
  };
  const originAt = (...path: string[]) => originOf(running, entity.type, path);
  const rowView = ({ path, value, type }: Row) => {
    const written = valueAt(rules.content.entities[entity.type], path);
    const origin = originAt(...path);
    const holdsEntities = (type?.kind === 'list' ? type.of : type)?.kind === 'entity';
    const isDefault = written !== undefined && isEqual(written, value);
    return (
      <tr
        key={path.join()}
        class={before && !isEqual(valueAt(before, path), value) ? 'is-changed' : undefined}
      >
        <th title={type?.doc}>{path.slice(1).join('.')}</th>
        <td class="value">
          {holdsEntities ? ([value].flat() as Entity[]).map(linkTo) : shortValue(value)}
          {origin && !isEqual(written, value) && (
            <span class="tone-dim">{` (was ${shortValue(written)})`}</span>
          )}
        </td>
        <td>
          {origin ? (
            <OriginLink workbench={workbench} at={origin} under={originAt(path[0]!)} />
          ) : (
            <span class="place">{isDefault ? 'default' : 'in play'}</span>
          )}
        </td>
      </tr>
    );
  };

  return (
    <>
      <header class="entity-title">
        {prefab && <Icon look={lookOfType(prefab)} />}
        <h3>{names.of(entity.id)}</h3>
        <span class="tone-dim">{`${entity.type}, entity ${entity.id}`}</span>
        <OriginLink workbench={workbench} at={originAt()} />
      </header>
      <table class="components">
        {Object.entries(entity.components).map(([name, values]) => {
          const schema = components.get(name)?.schema;
          const rows = Object.entries(values).flatMap(([field, value]) =>
            rowsOf([name, field], value, schema?.types[field]),
          );
          return (
            <tbody key={name}>
              <tr class={before && !before[name] ? 'component is-changed' : 'component'}>
                <th colSpan={3} title={schema?.doc}>
                  {name}
                  <OriginLink workbench={workbench} at={originAt(name)} />
                </th>
              </tr>
              {rows.map(rowView)}
            </tbody>
          );
        })}
      </table>
    </>
  );
}
