<script lang="ts">
  const { headline, detail, isSinking }: { headline: string; detail: string; isSinking: boolean } = $props();
</script>

<div class={['card', { isSinking }]}>
  <p><b>{headline}</b></p>
  <p class="detail">{detail}</p>
</div>

<style>
  div {
    display: grid;
    align-content: center;
    min-height: 42px;
    padding: 2px 8px;
    border-radius: var(--round);
    line-height: 1.2;
    overflow-wrap: anywhere;
    transition: background-color 200ms;
  }
  .detail {
    color: var(--muted);
    font-size: 0.8125rem;
  }
  .isSinking {
    --muted: #ffe4d9;
    border-color: var(--fire);
    background-color: #a82a10;
    color: #fff;
  }
  @media (min-width: 700px) and (min-height: 600px) {
    div {
      min-height: 48px;
    }
  }
</style>
