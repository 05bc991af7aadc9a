export const LEGEND_SIZE = { width: 12, height: 3 } as const;

export interface Standing {
  readonly score: number;
  readonly lives: number;
  readonly hasHammer: boolean;
}

export function legendLines({ score, lives, hasHammer }: Standing): string[] {
  return [`Score: ${score}`, `Lives: ${lives}`, `Hammer: ${hasHammer ? 'yes' : 'no'}`];
}
