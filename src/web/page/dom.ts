export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener('click', () => action());
}

/** A screen reader repeats a live region whenever it is written, changed or not. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Call before hiding or emptying `part`, so that the keyboard does not lose its place. */
export function rescueFocus(part: HTMLElement, refuge: HTMLElement = byId('board')): void {
  if (part.contains(document.activeElement)) refuge.focus({ preventScroll: true });
}

/** The library's messages are clauses, made to follow "error:". */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.?!]$/.test(clause) ? '' : '.'}`;
}
