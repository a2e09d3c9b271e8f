// Text that outlives a reload. It may come back damaged, so each reader checks what it gets.

/** `localStorage` lasts between visits, and `sessionStorage` as long as the tab. Merely reaching either may throw. */
export type Shelf = 'localStorage' | 'sessionStorage';

const PREFIX = 'tilebench ';

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** What storage will not take goes into the tab's history entry, which a reload keeps too. Says whether it is kept. */
export function keep(shelf: Shelf, name: string, text: string): boolean {
  const key = PREFIX + name;
  const { [key]: overflow, ...others } = history.state ?? {};
  const isStored = succeeds(() => window[shelf].setItem(key, text));
  if (isStored && overflow === undefined) return true;
  return succeeds(() => history.replaceState(isStored ? others : { ...others, [key]: text }, ''));
}

export function recall(shelf: Shelf, name: string): string | undefined {
  const key = PREFIX + name;
  let text: unknown = history.state?.[key];
  succeeds(() => {
    text ??= window[shelf].getItem(key);
  });
  return typeof text === 'string' ? text : undefined;
}
