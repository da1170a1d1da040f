/** An attachment that moves the focus to a new screen's heading or main control. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
