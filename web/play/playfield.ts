// The board of the game on show: two canvases, and over them a name for each block and arrow.
import { TSR_DOWN, TSR_LEFT, TSR_RIGHT, TSR_UP } from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import type { Frame } from '../bridge/requests';
import { find, make, setPressed, setText } from '../widgets/dom';
import type { Shortcut } from '../widgets/keys';
import { animation, Surface } from '../widgets/surface';
import { Gestures } from './gestures';
import type { Layout, Sprite } from './types';

/** A click this soon after a pointer has lifted is that pointer's, and not a screen reader's. */
const CLICK_MS = 500;
const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const LETTERS = ['W', 'A', 'S', 'D'];
const DIRECTIONS = [TSR_UP, TSR_LEFT, TSR_DOWN, TSR_RIGHT];

function showSprite(button: HTMLElement, { name, box, isChosen }: Sprite): void {
  if (button.getAttribute('aria-label') !== name) button.setAttribute('aria-label', name);
  button.setAttribute('aria-current', String(isChosen));
  button.style.setProperty('left', `${box.x}px`);
  button.style.setProperty('top', `${box.y}px`);
  button.style.setProperty('width', `${box.width}px`);
}

function showLayout(root: HTMLElement, { plates, walls }: Layout): void {
  setText(find(root, '#play-plates', HTMLElement), plates);
  const list = find(root, '.play-walls', HTMLElement);
  list.append(...walls.map((row) => make('li', {}, row)));
  list.hidden = walls.length === 0;
}

export class Playfield {
  readonly board: HTMLElement;
  private readonly zoomButton: HTMLElement;
  private readonly ground: Surface;
  private readonly pieces: Surface;
  private readonly gestures: Gestures;
  private readonly sprites: HTMLElement[] = [];
  private readonly ended = new AbortController();
  private readonly animate = animation((now) => this.tick(now));
  /** The one that the ground was drawn with. */
  private camera = '';
  private isShown = true;
  private isTicking = false;

  constructor(
    root: HTMLElement,
    private readonly calls: Calls,
  ) {
    this.board = find(root, '.play-board', HTMLElement);
    this.zoomButton = find(root, '.play-zoom', HTMLElement);
    this.zoomButton.onclick = () => this.toggleZoom();
    showLayout(root, calls.web_playfield_layout());
    const reframe = ({ width, height }: Frame): void => calls.web_playfield_resize(width, height);
    this.ground = new Surface(find(root, '.play-ground', HTMLCanvasElement), {
      reframe,
      draw: () => this.drawGround(),
    });
    this.pieces = new Surface(find(root, '.play-pieces', HTMLCanvasElement), {
      reframe,
      takeStale: () => calls.web_playfield_take_stale(),
      draw: () => this.drawPieces(),
    });
    this.gestures = new Gestures(
      this.board,
      calls,
      () => this.pieces.invalidate(),
      this.ended.signal,
    );
  }

  shortcuts(): Shortcut[] {
    const { calls } = this;
    const way = (index: number): number => DIRECTIONS[index % DIRECTIONS.length] ?? TSR_UP;
    const push = (_: unknown, index: number): void => calls.web_playfield_push(way(index));
    const choose = (_: unknown, index: number): void =>
      calls.web_playfield_choose_towards(way(index));
    const shifted = (keys: string[]): string[] => keys.map((key) => `Shift+${key}`);
    return [
      { keys: [...ARROWS, ...LETTERS], does: 'Slide the chosen block', run: push },
      {
        keys: ['Space', 'Shift+Space'],
        does: 'Choose the next block, or the one before',
        run: (event) => calls.web_playfield_choose_next(event.shiftKey),
      },
      { keys: shifted(ARROWS), does: 'Choose the nearest block that way', run: choose },
      { keys: shifted(LETTERS), run: choose },
      { keys: ['+', '-'], does: 'Zoom in on a large board, or out', run: () => this.toggleZoom() },
    ];
  }

  /** The game has changed it, and may have set something moving. */
  refresh(): void {
    this.pieces.invalidate();
    if (this.isTicking || !this.isShown) return;
    // The game's clock starts now, so that the very next frame shows a block on its way.
    this.isTicking = true;
    this.calls.web_playfield_tick(performance.now() / 1000);
    this.animate();
  }

  /** A solution waits while nobody can see it. */
  setShown(shown: boolean): void {
    this.isShown = shown;
    if (shown) this.refresh();
  }

  dispose(): void {
    this.isShown = false;
    this.ended.abort();
    this.ground.dispose();
    this.pieces.dispose();
  }

  private toggleZoom(): void {
    this.calls.web_playfield_toggle_zoom();
    this.pieces.invalidate();
  }

  private tick(now: number): boolean {
    this.isTicking = this.isShown && this.calls.web_playfield_tick(now);
    this.pieces.drawIfInvalid();
    return this.isTicking;
  }

  private drawGround(): void {
    this.camera = this.calls.web_playfield_scene().camera;
    this.calls.web_playfield_draw_ground();
  }

  private drawPieces(): void {
    this.calls.web_playfield_draw_pieces();
    const scene = this.calls.web_playfield_scene();
    if (scene.camera !== this.camera) this.ground.drawNow();
    this.board.classList.toggle('play-pointing', scene.isPointing);
    this.zoomButton.hidden = !scene.needsZoom && !scene.isZoomed;
    setPressed(this.zoomButton, scene.isZoomed);
    if (!scene.isSliding) this.nameSprites(this.calls.web_playfield_sprites());
  }

  /** Each button is used again, so that a screen reader keeps its place. */
  private nameSprites(sprites: Sprite[]): void {
    this.sprites.splice(sprites.length).forEach((spare) => spare.remove());
    sprites.forEach((sprite, index) =>
      showSprite((this.sprites[index] ??= this.addSprite(index)), sprite),
    );
  }

  private addSprite(index: number): HTMLElement {
    const sprite = make('span', { class: 'play-sprite', role: 'button' });
    const activate = (event: Event): void => {
      if (event.timeStamp - this.gestures.liftedAt > CLICK_MS)
        this.calls.web_playfield_activate(index);
    };
    sprite.addEventListener('click', activate, { signal: this.ended.signal });
    return this.board.appendChild(sprite);
  }
}
