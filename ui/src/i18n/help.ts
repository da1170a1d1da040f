/** The shape of the Help page, which `help.en.ts` and `help.nb.ts` fill in. */
import type { Level, Preset } from '../bindings';

export interface Topic {
  title: string;
  lines: string[];
}

export interface HelpText {
  play: Topic;
  marks: string;
  switches: Topic;
  variants: { title: string; presets: Record<Preset, string>; own: string };
  twoPlayers: Topic;
  tips: Topic;
  levels: { title: string; note: string; about: Record<Level, string> };
  cheating: Topic;
  coach: Topic;
  controls: Topic;
  stored: Topic;
  credits: Topic;
}
