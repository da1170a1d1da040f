/** Whether a key belongs to an input method. Safari ends the composition first, and only the key's code tells. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
