import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { Player } from '../play/player.js';
import { ReplayView } from '../replay/replay-view.js';
import { MuteButton } from '../sound/mute-button.js';
import { Credits } from './credits.js';
import type { Launcher } from './launcher.js';
import { TitleScreen } from './title-screen.js';

/** The whole of an exported page. */
export function App({ launcher }: { readonly launcher: Launcher }) {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    launcher.onChange = () => redraw(undefined);
    addEventListener('pagehide', () => launcher.flush());
    document.addEventListener('visibilitychange', () => launcher.flush());
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void launcher.openFile(file);
    });
  }, []);

  const { screen, notice } = launcher;
  return (
    <>
      <Masthead launcher={launcher} />
      {notice && (
        <div class="notice" role="alert">
          <p>{notice}</p>
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => launcher.notify('')}>
            ×
          </button>
        </div>
      )}
      <main key={launcher.screenCount}>
        {screen.kind === 'title' && <TitleScreen launcher={launcher} />}
        {screen.kind === 'game' && <Player controller={screen.controller} ownsPage />}
        {screen.kind === 'replay' && (
          <ReplayView timeline={screen.timeline} playFrom={(loaded) => launcher.takeOver(loaded)} />
        )}
      </main>
    </>
  );
}

/** The game's name and the page's own buttons, which fold into a menu on a narrow screen. */
function Masthead({ launcher }: { readonly launcher: Launcher }) {
  const { screen, definition, data } = launcher;
  const picker = useRef<HTMLInputElement>(null);
  const [isUnfolded, setIsUnfolded] = useState(false);
  const [showsCredits, setShowsCredits] = useState(false);
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    addEventListener(
      'pointerdown',
      ({ target }) => header.current?.contains(target as Node) || setIsUnfolded(false),
    );
  }, []);
  const hasFiles = data.presentation.theme.layout === 'full';
  const pause = () => screen.kind === 'game' && screen.controller.act((play) => play.pause());
  const button = (label: string, act: () => void) => {
    const click = () => {
      setIsUnfolded(false);
      pause();
      act();
    };
    return (
      <button type="button" class="quiet" onClick={click}>
        {label}
      </button>
    );
  };
  const unfold = () => {
    pause();
    setIsUnfolded(!isUnfolded);
  };
  const openPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void launcher.openFile(file);
    // Otherwise the same file could not be picked again.
    input.value = '';
  };
  return (
    <header ref={header} class="masthead">
      <h1>{definition.title}</h1>
      {screen.kind === 'replay' && <span class="tone-dim">{screen.timeline.name}</span>}
      <MuteButton />
      <button type="button" class="unfold" aria-expanded={isUnfolded} onClick={unfold}>
        Menu
      </button>
      <nav aria-label="Page" class={isUnfolded ? 'is-unfolded' : undefined}>
        {screen.kind !== 'title' && button('New game', () => launcher.showTitle())}
        {hasFiles && button('Open a file', () => picker.current!.click())}
        {hasFiles && screen.kind === 'game' && button('Download save', () => launcher.downloadSave(screen))}
        {hasFiles &&
          screen.kind === 'game' &&
          button('Download recording', () => launcher.downloadRecording(screen))}
        {button('Credits', () => setShowsCredits(true))}
      </nav>
      <input ref={picker} type="file" hidden aria-label="Save or recording" onChange={openPicked} />
      {showsCredits && <Credits notices={data.notices} close={() => setShowsCredits(false)} />}
    </header>
  );
}
