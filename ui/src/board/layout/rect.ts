/** A part of the room, in pixels. A layout is made by cutting parts off its sides. */
export class Rect {
  constructor(
    public x: number,
    public y: number,
    public width: number,
    public height: number,
    /** What is left empty beside each part that is cut off. */
    private readonly gap = 0,
  ) {}

  cutTop(height: number): Rect {
    const part = this.#part(0, 0, this.width, height);
    this.y += part.height + this.gap;
    this.height -= part.height + this.gap;
    return part;
  }

  cutBottom(height: number): Rect {
    const part = this.#part(0, this.height - Math.floor(height), this.width, height);
    this.height -= part.height + this.gap;
    return part;
  }

  cutLeft(width: number): Rect {
    const part = this.#part(0, 0, width, this.height);
    this.x += part.width + this.gap;
    this.width -= part.width + this.gap;
    return part;
  }

  cutRight(width: number): Rect {
    const part = this.#part(this.width - Math.floor(width), 0, width, this.height);
    this.width -= part.width + this.gap;
    return part;
  }

  /** The middle of it, at most so large. */
  middle(mostWidth: number, mostHeight = Infinity): Rect {
    const [width, height] = [Math.min(mostWidth, this.width), Math.min(mostHeight, this.height)];
    return this.#part((this.width - width) / 2, (this.height - height) / 2, width, height);
  }

  /** It grows to the lower edge of `other`. */
  downTo(other: Rect): Rect {
    return this.#part(0, 0, this.width, other.y + other.height - this.y);
  }

  square(): Rect {
    return this.middle(this.height, this.width);
  }

  /** Whole pixels keep lines sharp. */
  #part(x: number, y: number, width: number, height: number): Rect {
    const { floor } = Math;
    return new Rect(floor(this.x + x), floor(this.y + y), floor(width), floor(height), this.gap);
  }
}
