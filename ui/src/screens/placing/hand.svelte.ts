/** What fingers and keys do to the fleet that is being placed, and what is said of it. */
import type { Piece, Place, Placing, PlacingCell } from '../../bindings';
import { indexOf } from '../../board/geometry';
import type { Pointer } from '../../board/input/aiming';
import { followPress, hasSlid } from '../../board/input/press';
import { announcer } from '../../feedback/announcer.svelte';
import { feel } from '../../feedback/feel';
import { session } from '../../session/session.svelte';
import { pieceLabel, placesText } from './words';

export class Hand {
  pointer = $state<Pointer>();
  isDragging = $state(false);
  readonly #placing: () => Placing;
  #lastTap: Promise<unknown> = Promise.resolve();

  constructor(placing: () => Placing) {
    this.#placing = placing;
  }

  cell(cell: string): PlacingCell | undefined {
    const { cells, terms } = this.#placing();
    return cells[indexOf(cell, terms.setup.size)];
  }

  pieceAt(cell: string): Piece | undefined {
    return this.#placing().pieces[this.cell(cell)?.grip?.piece ?? -1];
  }

  tap(cell: string): void {
    const isDropped = this.isDragging;
    this.#inTurn(async () => {
      const { tap, grip } = this.cell(cell) ?? {};
      // With nothing in hand, Rust says what to do first.
      if (isDropped || tap === 'put' || !grip) await this.#put(cell);
      else if ((await this.#place({ kind: 'lift', ...grip })) && tap === 'turn') await this.rotate();
    });
  }

  /** It lifts the piece, and turns one that is lifted. A piece of one cell is let go instead. */
  tapInList(piece: number): void {
    this.#inTurn(async () => {
      const { held, inHand } = this.#placing();
      if (held?.piece !== piece) await this.#place({ kind: 'lift', piece, grip: 0 });
      else await (inHand?.length === 1 ? this.#place({ kind: 'release' }) : this.rotate());
    });
  }

  /** Turns the ship that lies at `cell` and leaves it there, or else the one in hand. */
  turnAt(cell: string): void {
    this.#inTurn(async () => {
      const { held, pieces } = this.#placing();
      const grip = this.isDragging ? undefined : this.cell(cell)?.grip;
      const next = pieces.findIndex(({ place }) => !place);
      if (grip) await this.#place({ kind: 'lift', ...grip });
      else if (!held && next >= 0) await this.#place({ kind: 'lift', piece: next, grip: 0 });
      else if (!held) return;
      await this.rotate();
      if (grip && grip.piece !== held?.piece) await this.#letGo();
    });
  }

  /** False if nothing lies there to be dragged. */
  startDrag(from: string): boolean {
    const { canDrag, grip } = this.cell(from) ?? {};
    if (canDrag && grip) this.#drag({ kind: 'lift', ...grip });
    return this.isDragging;
  }

  /** Follows a press on the list, which becomes a drag once it reaches the board. */
  dragFromList(
    down: PointerEvent,
    piece: number,
    cellUnder: (event: PointerEvent) => string | undefined,
  ): void {
    let isDrag = false;
    followPress(down, {
      move: (event) => {
        const cell = cellUnder(event);
        if (!this.isDragging && cell && hasSlid(down, event)) {
          isDrag = true;
          this.#drag({ kind: 'lift', piece, grip: 0 });
        }
        if (isDrag) this.pointer = cell ? { cell, isHeld: down.pointerType !== 'mouse' } : undefined;
      },
      end: (lift) => {
        if (!isDrag) return;
        if (lift && this.isDragging && this.pointer) void this.#put(this.pointer.cell);
        else this.cancelDrag();
        this.pointer = undefined;
      },
    });
  }

  cancelDrag(): void {
    if (this.isDragging) void this.#place({ kind: 'release' });
    this.isDragging = false;
  }

  async rotate(): Promise<void> {
    const before = this.#placing().pieces.map((piece) => piece.place);
    if (!(await this.#place({ kind: 'rotate' }))) return;
    const turned = this.#placing().pieces.find(({ place }, at) => place && place !== before[at]);
    if (turned) this.#tell(pieceLabel([turned]));
  }

  async changeAll(kind: 'random' | 'clear' | 'undo' | 'useLastFleet'): Promise<void> {
    if (await this.#place({ kind })) this.#tell(placesText(this.#placing()));
  }

  /** What a tap means may depend on the answer to the one before. */
  #inTurn(answer: () => Promise<void>): void {
    const answerIfPlacing = (): unknown => session.view.screen.kind === 'placing' && answer();
    this.#lastTap = this.#lastTap.then(answerIfPlacing, answerIfPlacing);
  }

  #place(step: Place): Promise<boolean> {
    return session.act({ place: step });
  }

  #drag(lift: Place): void {
    this.isDragging = true;
    void this.#place(lift);
  }

  async #put(cell: string): Promise<void> {
    const wasDragged = this.isDragging;
    this.isDragging = false;
    if (await this.#place({ kind: 'put', cell })) {
      const piece = this.pieceAt(cell);
      if (piece) this.#tell(pieceLabel([piece]));
    } else if (wasDragged) await this.#letGo();
  }

  /** The piece stays where it was, and the reason for any refusal stays up. */
  async #letGo(): Promise<void> {
    const { refusal } = session;
    await this.#place({ kind: 'release' });
    session.refusal = refusal;
  }

  #tell(places: string): void {
    feel('place');
    announcer.say(places);
  }
}
