<!-- @component One of the menu's places: a picture with its name in the sky, and the controls on the water. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Seascape from '../../art/Seascape.svelte';
  import { takeFocus } from '../../controls/focus';
  import TopBar from '../../frame/TopBar.svelte';
  import { session } from '../../session/session.svelte';

  interface Props {
    title: string;
    /** The title is the game's own name, and stands large. */
    isCover?: boolean;
    /** A line under the title. */
    about?: string;
    /** What floats in the `Seascape`. */
    picture?: Snippet;
    /** What lies over it, as high as its drawing. */
    foreground?: Snippet;
    children: Snippet;
    buttons?: Snippet;
  }

  const { title, isCover, about, picture, foreground, children, buttons }: Props = $props();
</script>

<div class="place">
  <div class="sky">
    <TopBar terms={session.view.screen.terms} />
    <div class={['hero', { isCover }]}>
      <div class="backdrop">
        <Seascape>{@render picture?.()}</Seascape>
        {#if foreground}<div class="foreground">{@render foreground()}</div>{/if}
      </div>
      <div class="name">
        <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
        {#if about}<p>{about}</p>{/if}
      </div>
    </div>
  </div>
  <div class="panel at-sea">
    <div class="stack">{@render children()}</div>
    {#if buttons}<div class="bar">{@render buttons()}</div>{/if}
  </div>
</div>

<style>
  .place {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow-y: auto;
  }
  .sky {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }
  .hero {
    --scene: min(62cqh, 40cqw);
    flex: 1 0 calc(56 * var(--unit));
    margin-inline: calc(-1 * var(--gap));
    container-type: size;
  }
  .hero:not(.isCover) {
    --scene: min(100cqh - 3.25rem, 40cqw);
    min-height: calc(3.25rem + 48 * var(--unit));
  }
  .backdrop {
    position: absolute;
    inset: auto 0 0;
    z-index: -1;
    height: calc(100cqh + var(--tap));
  }
  .sky > :global(header) {
    z-index: 1;
  }
  .foreground {
    position: absolute;
    inset: auto var(--aside, 0) var(--depth, 0);
    left: 0;
    height: var(--scene);
  }
  .name {
    display: grid;
    place-content: center;
    height: calc(100cqh - var(--scene) - var(--depth, 0px));
    padding: 0 calc(var(--aside, 0px) + var(--gap)) 0 var(--gap);
  }
  h1 {
    font: 700 min(32cqh, 19cqw) / 1 var(--display);
  }
  .hero:not(.isCover) h1 {
    font-size: min(24cqh, 11cqw);
  }
  p {
    font-size: min(0.875rem, 5cqw);
    font-weight: 550;
    line-height: 1.25;
    padding-top: 1.5cqh;
  }
  /* As a box of its own, it would keep the buttons from sticking while it lies below a very small window. */
  .panel {
    display: contents;
  }
  .panel > * {
    max-width: none;
    padding-inline: max(var(--gap), 50% - 17rem);
    background: var(--paper);
  }
  .stack {
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 2px;
  }
  .stack:last-child {
    padding-bottom: var(--gap);
  }
  .bar :global(.main) {
    font: 700 1.1875rem/1.15 var(--display);
  }

  /* With little sky, the name stands beside the picture. */
  @container (max-height: 100px) {
    .isCover .backdrop {
      --scene: 100cqh;
      --aside: -44%;
    }
    .isCover .name {
      width: 50%;
      height: 70cqh;
    }
    .isCover h1 {
      font-size: min(56cqh, 10.5cqw);
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 620px) {
    .place {
      --panel: min(52cqw, max(20rem, 31cqw), 26rem);
      --margin: max(var(--gap), 9cqw - 64px);
      overflow: hidden;
    }
    .sky .hero {
      --aside: calc(var(--panel) + var(--margin));
      --scene: min(56cqh, 0.36 * (100cqw - var(--aside)));
      --depth: 14cqh;
    }
    .hero h1 {
      font-size: min(24cqh, 0.19 * (100cqw - var(--aside)));
    }
    .hero:not(.isCover) h1 {
      font-size: min(16cqh, 0.1 * (100cqw - var(--aside)));
    }
    .panel {
      position: absolute;
      display: block;
      inset: var(--tap) var(--margin) 4px auto;
      width: var(--panel);
      height: fit-content;
      max-height: calc(100% - var(--tap) - 4px);
      margin-block: auto;
      padding-top: var(--gap);
      overflow-y: auto;
      border: 1px solid var(--line);
      border-radius: calc(20 * var(--unit));
    }
  }
</style>
