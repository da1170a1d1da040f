<script lang="ts" module>
  const PATHS = {
    menu: 'M4 7h16M4 12h16M4 17h16',
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 16.8v.1',
    settings:
      'M4 8h8M18 8h2M4 16h2M12 16h8M15 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 13a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
    statistics: 'M6 19v-6M12 19V5M18 19v-9',
    flag: 'M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0',
    rules: 'M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3',
    clear: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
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
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
