/** Orca hears nothing of WebKitGTK's live regions, so there the shell is asked to say what they would. */
import { send } from '../session/rust';

const REGIONS = '[role="log"], [role="status"], [role="alert"], output';

/** A log tells its new lines, and any other region all of itself. An alert speaks as it appears, too. */
function spokenIn({ target, addedNodes }: MutationRecord): Element[] {
  const added = [...addedNodes].filter((node) => node instanceof Element);
  const region = (target instanceof Element ? target : target.parentElement)?.closest(REGIONS);
  if (region) return region.matches('[role="log"]') ? added : [region];
  return added.flatMap((one) =>
    one.matches('[role="alert"]') ? one : [...one.querySelectorAll('[role="alert"]')],
  );
}

export function relayLiveRegions(): void {
  if (!navigator.userAgent.includes('Linux') || navigator.userAgent.includes('Chrome')) return;
  new MutationObserver((changes) => {
    const texts = [...new Set(changes.flatMap(spokenIn))].map((one) => one.textContent.trim());
    const text = texts.join(' ').trim();
    if (text) void send('announce', { text });
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}
