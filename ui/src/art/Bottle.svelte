<!-- @component A message in a bottle, afloat. -->
<svg viewBox="0 0 320 130" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect width="320" height="130" fill="var(--sky)" />
  <circle cx="256" cy="62" r="26" fill="var(--horizon)" />
  <path d="M0 72q20-9 40 0{'t40 0'.repeat(7)}V130H0Z" fill="var(--swell-far)" />
  <g transform="translate(156 76) rotate(-22)" stroke="#12283c" stroke-width="2" stroke-linejoin="round">
    <rect x="58" y="-7" width="16" height="14" rx="3" fill="#c79a72" />
    <path d="M-54-23H16Q30-23 40-9H62V9H40Q30 23 16 23H-54Q-62 23-62 15V-15Q-62-23-54-23Z" fill="#9fd6c8" />
    <rect x="-50" y="-12" width="70" height="22" rx="3" fill="#fffcf4" />
    <path d="M-42-1H4l-6 7H-37ZM-28-1v-6h14v6" fill="#2f4f6d" stroke="none" />
    <path d="M-48-18H10" stroke="#fffcf4" stroke-linecap="round" />
  </g>
  <path d="M-20 100q20-10 40 0{'t40 0'.repeat(8)}V130H-20Z" fill="var(--swell)" />
  <path d="M0 117q20-9 40 0{'t40 0'.repeat(7)}V130H0Z" fill="var(--swell-near)" />
</svg>

<style>
  svg {
    width: 100%;
    max-height: 32cqh;
    margin-bottom: 6px;
    border-radius: calc(14 * var(--unit));
    forced-color-adjust: none;
  }
</style>
