<script lang="ts" module>
  const PATHS = {
    menu: 'M4 7h16M4 12h16M4 17h16',
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 16.8v.1',
    settings:
      'M4 8h8M18 8h2M4 16h2M12 16h8M15 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 13a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
    statistics: 'M6 19v-6M12 19V5M18 19v-9',
    more: 'M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0',
    rotate: 'M19.5 13a7.5 7.5 0 1 1-2.5-6.6L20 9M20 4v5h-5',
    undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
    history: 'M12 4a8 8 0 1 0 .1 0M12 8v4.5l3 1.5',
    star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.6l6.3-.8z',
    sight: 'M12 3v4m0 10v4m-9-9h4m10 0h4M12 5.5a6.5 6.5 0 1 0 .1 0',
    die: 'M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4M8.5 8.5h.1M12 12h.1m3.4 3.5h.1',
    eye: 'M2.5 12q9.5-13 19 0-9.5 13-19 0zM12 9.5a2.5 2.5 0 1 0 .1 0',
    clear: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
    edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
    swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
    turn: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
    flag: 'M6 21V4M6 5h13l-3 4 3 4H6',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4',
    share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
    sunrise: 'M7 15a5 5 0 0 1 10 0M2.5 15h19M12 4v2.5M4.5 7.5l1.8 1.8M19.5 7.5l-1.8 1.8M6 19.5h12',
    letter: 'M3.5 6h17v12h-17zM4 7l8 6.5L20 7',
    keyboard: 'M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1M8 14.5h8',
    flame: 'M13 2.5c0 4 3 5 3.5 8.5L18 9c3 6 0 12.5-6 12.5S3 15 7 9l2 2.5C8.5 7 10 4.5 13 2.5z',
    route:
      'M6 16.5a2 2 0 1 0 .1 0M11 18.5h3.5a3.2 3.2 0 0 0 0-6.5h-5a3.2 3.2 0 0 1 0-6.5H13M17 3.5l4 4M21 3.5l-4 4',
    sonar: 'M12 12l6.4-6.4M20.3 8.5A9 9 0 1 1 15.5 3.7M16.5 12A4.5 4.5 0 1 1 12 7.5',
    mark: 'M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0',
    counts: 'M4 9h16M4 15h16M9 4v16M15 4v16',
    pirate: 'M8 20v-3.5Q4 15 4 10.5a8 7.5 0 0 1 16 0Q20 15 16 16.5V20zM9 10.5v1M15 10.5v1',
    play: 'M7 4.5v15L19 12z',
    pause: 'M8 5v14M16 5v14',
    step: 'M6 5.5v13L15 12zM19 5v14',
    speed: 'M3.5 6v12l8-6zM12.5 6v12l8-6z',
    check: 'M5 13l4 4L19 7',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
    zoomIn: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5',
    zoomOut: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: calc(22 * var(--unit));
    height: calc(22 * var(--unit));
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
</style>
