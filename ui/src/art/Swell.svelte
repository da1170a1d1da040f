<!-- @component Water in the text's colour, which fills its box up to a line of waves. -->
<svg aria-hidden="true"><path d="M0 8q16-12 32 0{'t32 0'.repeat(124)}V2000H0Z" /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: currentColor;
  }
</style>
