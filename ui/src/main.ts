import { mount } from 'svelte';
import { relayLiveRegions } from './app/liveRegions';
import Root from './app/Root.svelte';
import { followSystemTextSize } from './app/textSize';
import { guard } from './controls/guard.svelte';
import { useSystemLanguage } from './i18n/text.svelte';
import { failures } from './session/failures.svelte';
import { session } from './session/session.svelte';
import './styles/theme.css';
import './styles/base.css';

guard.watch();
relayLiveRegions();
followSystemTextSize();
// Asked for while Rust opens, the typefaces are there for the first frame, and the menu is painted once.
for (const font of ['1em Inter', '700 1em Fraunces']) void document.fonts.load(font);
const failed = failures.first.then(() => (session.isOpen ? undefined : useSystemLanguage()));
// Mounted any sooner, the page would first paint an empty frame, which is slow.
void Promise.race([session.open(), failed]).then(() => mount(Root, { target: document.body }));
