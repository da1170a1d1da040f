<!-- @component A medal, with how it is earned. One that is not yet earned has no ribbon or colour. -->
<script lang="ts">
  import Face from '../art/Face.svelte';
  import { LIMITS, type Level, type Medal, type MedalProgress } from '../bindings';
  import { t } from '../i18n/text.svelte';
  import { newMedalText } from '../words/progress';

  const {
    medal,
    isEarned = true,
    progress,
    isNew,
  }: Pick<MedalProgress, 'medal'> & Partial<MedalProgress> & { isNew?: boolean } = $props();

  /** A level's face, or lines on a disc of 100 units. */
  const SIGNS: Record<Medal, { level: Level } | string> = {
    beatEasy: { level: 'easy' },
    beatMedium: { level: 'medium' },
    beatHard: { level: 'hard' },
    beatAdmiral: { level: 'admiral' },
    lastCell: 'M26 26H74V74H26ZM44 43l8-6V63',
    comeback: 'M22 38 40 68 53 55 76 28M60 28H76V44',
    noShipLost: 'M50 20 75 29V50Q74 70 50 81 26 70 25 50V29ZM39 50l8 9 15-17',
    sharpshooter: 'M50 28a22 22 0 1 0 .1 0M50 16V36M50 64V84M16 50H36M64 50H84M50 50h.1',
    everyPreset:
      'M50 16 58 42 84 50 58 58 50 84 42 58 16 50 42 42ZM29 29l3 3M71 29l-3 3M29 71l3-3M71 71l-3-3',
    challenge: 'M22 31H78V69H22ZM24 33 50 54 76 33',
    underPar: 'M38 78V22L72 35 38 48M26 78H54',
    oftenUnderPar: 'M28 76V26L52 35 28 44M54 52H76L62 78',
  };
  const sign = $derived(SIGNS[medal]);
</script>

<div class={['row', { isEarned }]}>
  <svg viewBox="-14 -14 128 152" aria-hidden="true">
    {#if isEarned}<path
        class="ribbon"
        d="M24 84 8 128 30 122 42 138 50 110 58 138 70 122 92 128 76 84Z"
      />{/if}
    <circle cx="50" cy="50" r="56" />
    {#if typeof sign === 'string'}<path class="sign" d={sign} />{:else}<g>
        <circle class="disc" cx="50" cy="50" r="50" /><Face level={sign.level} mood="hurt" />
      </g>{/if}
  </svg>
  <p>
    <b>{isNew ? newMedalText(medal) : t(`medals-${medal}-name`)}</b>
    {#if !isNew}<span class="unseen">{t(isEarned ? 'medals-isEarned' : 'medals-notYet')}</span>{/if}
    <span class="aside">
      {t(`medals-${medal}-how`, LIMITS)}
      {progress ? t('medals-progress', { done: progress[0], all: progress[1] }) : ''}
    </span>
  </p>
</div>

<style>
  .row {
    justify-content: start;
    padding: 5px 10px;
    line-height: 1.2;
  }
  svg {
    flex: none;
    width: calc(40 * var(--unit));
    forced-color-adjust: none;
  }
  circle {
    fill: none;
    stroke: var(--idle);
    stroke-width: 5;
    stroke-dasharray: 12 10;
    stroke-linecap: butt;
  }
  .sign {
    fill: none;
    stroke: var(--idle);
    stroke-width: 7;
  }
  g {
    opacity: 0.4;
    filter: grayscale(1);
  }
  .ribbon {
    fill: var(--fire);
  }
  .isEarned circle {
    fill: var(--gold);
    stroke: #b57a12;
    stroke-dasharray: none;
  }
  .row .disc {
    fill: #2f4f6d;
    stroke: none;
  }
  .isEarned .sign {
    stroke: #12283c;
  }
  .isEarned g {
    opacity: 1;
    filter: none;
  }
</style>
