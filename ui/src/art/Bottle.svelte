<!-- @component A message in a bottle, for a `Seascape`. -->
<g transform="translate(160 66) rotate(-22) scale(1.6)" stroke="#12283c" stroke-width="2">
  <rect x="58" y="-7" width="16" height="14" rx="3" fill="#c79a72" />
  <path d="M-54-23H16Q30-23 40-9H62V9H40Q30 23 16 23H-54Q-62 23-62 15V-15Q-62-23-54-23Z" fill="#9fd6c8" />
  <rect x="-50" y="-12" width="70" height="22" rx="3" fill="#fffcf4" />
  <path d="M-42-1H4l-6 7H-37ZM-28-1v-6h14v6" fill="#2f4f6d" stroke="none" />
  <path d="M-48-18H10" stroke="#fffcf4" />
</g>
