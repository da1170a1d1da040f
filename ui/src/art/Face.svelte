<!-- @component A computer level's face, on a disc of 100 units: a duckling, a seal, a shark and a walrus. -->
<script lang="ts" module>
  import type { Level } from '../bindings';

  export type Mood = 'calm' | 'aiming' | 'glad' | 'hurt';

  export const COATS: Record<Level, string> = {
    easy: '#ffd95e',
    medium: '#c3d0da',
    hard: '#93b1c7',
    admiral: '#c79a72',
  };
</script>

<script lang="ts">
  const { level, mood = 'calm' }: { level: Level; mood?: Mood } = $props();
  const [INK, WHITE, GOLD, RED] = ['#12283c', '#fffcf4', '#f4b445', '#e2512b'];
  /** Shoulders that end at the rim of the disc. */
  const BUST = 'M20 90V58a30 30 0 0 1 60 0V90A50 50 0 0 1 20 90Z';

  /** Shapes with their colours, from the back. */
  const DRAWINGS: Record<Level, [string, string][]> = {
    easy: [
      [BUST, COATS.easy],
      ['M31 68Q50 54 69 68 66 82 50 82T31 68Z', '#f08a24'],
      ['M36 69Q50 77 64 69 50 73 36 69Z', INK],
      ['M31 29Q50 2 69 29Z', '#dfe8ee'],
      ['M22 24Q50 33 78 24L73 39Q50 33 27 39Z', WHITE],
    ],
    medium: [
      [BUST, COATS.medium],
      ['M50 66C36 56 26 78 42 80Q48 80 50 75 52 80 58 80C74 78 64 56 50 66Z', WHITE],
      [
        'M43 62H57Q56 71 50 71T43 62ZM33 70 13 66 33 72ZM33 75 15 80 34 77ZM67 70 87 66 67 72ZM67 75 85 80 66 77Z',
        INK,
      ],
      ['M23 38Q26 13 50 13T77 38ZM50 4a7 7 0 1 0 .1 0', RED],
      ['M21 33Q50 25 79 33V43Q50 35 21 43Z', WHITE],
    ],
    hard: [
      ['M39 30Q47 9 63 5 58 18 64 31Z', '#6f8fa8'],
      ['M15 85C12 46 30 24 50 24S88 46 85 85A50 50 0 0 1 15 85Z', COATS.hard],
      ['M18 88Q16 62 50 59 84 62 82 88A50 50 0 0 1 18 88Z', WHITE],
      ['M27 68Q50 73 73 68 68 90 50 90T27 68Z', INK],
      ['M29 68 35 78 39 69 45 80 50 70 55 80 61 69 65 78 71 68 50 65Z', WHITE],
      ['M29 39 45 44 44 47 28 43ZM71 39 55 44 56 47 72 43Z', INK],
    ],
    admiral: [
      [BUST, COATS.admiral],
      ['M35 72H44L40 97ZM56 72H65L60 97Z', WHITE],
      ['M50 62C32 54 18 78 36 80Q46 80 50 73 54 80 64 80C82 78 68 54 50 62Z', '#f1dfc4'],
      ['M43 59H57Q56 67 50 67T43 59Z', INK],
      ['M5 42Q22 36 29 21 37 6 50 6T71 21Q78 36 95 42 50 47 5 42Z', GOLD],
      ['M15 40Q27 35 33 23 40 11 50 11T67 23Q73 35 85 40 50 43 15 40Z', INK],
      ['M50 17 53 24 60 25 55 30 56 37 50 33 44 37 45 30 40 25 47 24Z', GOLD],
    ],
  };
  const EYES: Record<Mood, string> = {
    calm: 'M37 51v2M63 51v2',
    aiming: 'M37 51v2',
    glad: '',
    hurt: '',
  };
  const GLINTS: Record<Mood, string> = {
    calm: 'M38.4 50h.1M64.4 50h.1',
    aiming: 'M38.4 50h.1',
    glad: '',
    hurt: '',
  };
  const LIDS: Record<Mood, string> = {
    calm: '',
    aiming: 'M57 53H69',
    glad: 'M31 55q6-9 12 0M57 55q6-9 12 0',
    hurt: 'M32 48l10 4-10 4M68 48l-10 4 10 4',
  };
</script>

{#each DRAWINGS[level] as [d, fill] (d)}
  <path {d} {fill} />
{/each}
<path d="M27 62h.1M73 62h.1" stroke={RED} stroke-opacity="0.3" stroke-width="10" />
<g fill="none" stroke={INK}>
  <path d={EYES[mood]} stroke-width="8" />
  <path d={LIDS[mood]} stroke-width="4" />
  <path d={GLINTS[mood]} stroke={WHITE} stroke-width="2.6" />
</g>
