const USABLE = '[data-control]:not(:disabled)';

/** What a person would call the control. Its custom id may change with every move. */
function nameOf(control: Element): string {
  return [control.textContent, ...Array.from(control.querySelectorAll('img'), ({ alt }) => alt)].join();
}

/**
 * Runs a change to the messages in `log`. If one of their controls had the keyboard's focus, it then goes to the same
 * control, or else to the one in its place, or else to the first of that message or of the newest one.
 */
export function keepingFocus(log: HTMLElement, change: () => void): void {
  const focused = log.querySelector<HTMLElement>('[data-control]:focus');
  const message = focused?.closest('article');
  const [id, name] = [focused?.dataset.control, focused && nameOf(focused)];
  change();
  if (!message) return;
  const holder = message.isConnected ? message : log.querySelector(`article:nth-last-child(1 of :has(${USABLE}))`);
  const controls = Array.from(holder?.querySelectorAll<HTMLElement>(USABLE) ?? []);
  const inPlace = controls.find((control) => control === focused);
  const same =
    controls.find((control) => control.dataset.control === id) ??
    [inPlace, ...controls].find((control) => control && nameOf(control) === name);
  (same ?? inPlace ?? controls[0])?.focus({ preventScroll: true });
}
