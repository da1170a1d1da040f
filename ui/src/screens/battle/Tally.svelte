<!-- @component How far a hunt has come. The status says the same in words. -->
<script lang="ts">
  import Seascape from '../../art/Seascape.svelte';
  import type { Battle } from '../../bindings';
  import Course from '../../progress/Course.svelte';
  import { courseOf } from '../../progress/courses';

  const { battle }: { battle: Battle } = $props();
</script>

<div>
  <Seascape sun={[210, 84]} />
  <Course {...courseOf(battle)} />
</div>

<style>
  div {
    position: relative;
    height: 100%;
    border-radius: var(--round);
    isolation: isolate;
  }
</style>
