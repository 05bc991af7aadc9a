/** Lists what a plugin adds. A save knows its plugins by this list, so a plugin's file may be renamed. */
export interface PluginSummary {
  readonly name: string;
  readonly adds: readonly string[];
}

/** What help and menus know of a command that a plugin has added. */
export interface AddedCommand {
  readonly name: string;
  readonly doc?: string | undefined;
  readonly free?: boolean | undefined;
  readonly parameters?: Readonly<Record<string, { readonly kind: string }>>;
}
