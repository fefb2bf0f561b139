// Draws the table. Each die is drawn once, and joins one picture of all that lies still.
import type { Calls } from '#bindings/dice';
import type { Frame } from '../bridge/requests';
import { animation, Picture, Surface } from '../widgets/surface';
import type { Fall } from './types';

/** More dice than this are too small to be seen falling. */
const MOST_FALLING = 200;
/** A throw is drawn in at most this many runs of dice, and for at most this long in one frame. */
const MOST_RUNS = 2000;
const FRAME_MS = 12;

export class DiceTable {
  private readonly surface: Surface;
  private still: Picture | null = null;
  /** How many dice that has. */
  private laid = 0;
  private readonly falling = new Map<number, Picture>();
  /** Some dice have landed that are not drawn yet. */
  private isBehind = false;
  private readonly animate = animation((now) => {
    if (!this.surface.frame) this.isBehind = false;
    // Time waits for the drawing, so that a throw is not over before it has been seen.
    const isLanding = this.isBehind || this.calls.web_dice_tick(now);
    this.surface.drawNow();
    return isLanding || this.isBehind;
  });

  constructor(
    canvas: HTMLCanvasElement,
    private readonly calls: Calls,
  ) {
    this.surface = new Surface(canvas, {
      draw: (frame, context) => this.draw(frame, context),
      reframe: () => this.forget(),
    });
  }

  /** The table was cleared, or has a new throw. */
  followScene(): void {
    this.forget();
    this.animate();
  }

  private forget(): void {
    [this.still, ...this.falling.values()].forEach((picture) => picture && discard(picture));
    this.falling.clear();
    this.still = null;
    this.laid = 0;
  }

  private drawRun(frame: Frame, first: number, end: number): Picture {
    const run = [first, end, frame.width, frame.height] as const;
    const reach = this.calls.web_dice_reach(...run);
    return new Picture(frame, reach, () => this.calls.web_dice_draw(...run));
  }

  private layDice(frame: Frame, still: Picture, count: number): void {
    const context = still.image.getContext('2d');
    const due = performance.now() + FRAME_MS;
    this.isBehind = false;
    while (this.laid < count && !this.isBehind) {
      const end = Math.min(this.laid + Math.ceil(count / MOST_RUNS), count);
      if (this.calls.web_dice_fall(end - 1).opacity < 1) return;
      const run = this.falling.get(this.laid) ?? this.drawRun(frame, this.laid, end);
      context?.drawImage(run.image, run.box.x, run.box.y, run.box.width, run.box.height);
      discard(run);
      this.falling.delete(this.laid);
      this.laid = end;
      this.isBehind = count > MOST_FALLING && performance.now() > due;
    }
  }

  private draw(frame: Frame, context: CanvasRenderingContext2D): void {
    const { width, height } = frame;
    const count = this.calls.web_dice_on_table();
    this.still ??= new Picture(frame, { x: 0, y: 0, width, height }, () =>
      this.calls.web_dice_draw_table(width, height),
    );
    this.layDice(frame, this.still, count);
    this.still.copyTo(context);
    if (this.isBehind) this.animate();
    for (let die = this.laid; die < count && count <= MOST_FALLING; die++) {
      const fall = this.calls.web_dice_fall(die);
      if (fall.opacity === 0) return;
      const picture = this.falling.get(die) ?? this.drawRun(frame, die, die + 1);
      this.falling.set(die, picture);
      drawFalling(context, picture, fall);
    }
  }
}

function drawFalling(context: CanvasRenderingContext2D, die: Picture, fall: Fall): void {
  const { x, y, width, height } = die.box;
  const [across, down] = [fall.growth * width, fall.growth * height];
  context.globalAlpha = fall.opacity;
  die.copyTo(context, {
    x: x - across,
    y: y - down,
    width: width + 2 * across,
    height: height + 2 * down,
  });
}

/** Safari would keep its memory until it is collected. */
function discard(picture: Picture): void {
  picture.image.width = 0;
}
