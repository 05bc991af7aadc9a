import type { Host } from '../../../session/host.js';
import type { Frame } from '../../../ui/frame.js';
import type { Key, Screen } from '../../../ui/screen.js';
import type { ClassesGame } from '../game.js';
import type { Level } from '../level/level.js';
import type { PartyMember } from '../party.js';
import { PlayScreen } from './play-screen.js';
import { SetupScreen } from './setup-screen.js';

/** Full-screen Dungeons & Classes: party set-up, unless the party is known, and then the game. */
export class ClassesScreen implements Screen {
  readonly minSize = { width: 64, height: 20 };
  private current: SetupScreen | PlayScreen;

  constructor(private readonly host: Host<ClassesGame, Level>) {
    const party = host.options.party as readonly PartyMember[] | undefined;
    if (host.resumed) this.current = new PlayScreen(host.resumed, host);
    else this.current = party ? this.begin(party) : new SetupScreen(host.rules, host.level);
  }

  get isDone(): boolean {
    return this.current.isDone;
  }

  get isTyping(): boolean {
    return this.current.isTyping;
  }

  draw(frame: Frame): void {
    this.current.draw(frame);
  }

  press(key: Key): void {
    this.current.press(key);
    if (this.current instanceof SetupScreen && this.current.isReady) {
      this.current = this.begin(this.current.party);
    }
  }

  farewell(): string {
    return this.current instanceof PlayScreen ? this.current.farewell() : '';
  }

  private begin(party: readonly PartyMember[]): PlayScreen {
    return new PlayScreen(this.host.begin({ party }), this.host);
  }
}
