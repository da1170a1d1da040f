<!-- @component The player's sailing boat, in the colour of its side. It fills 80 × 100, with its mast at x = 0. -->
<path stroke="var(--hull)" stroke-width="3" d="M-3 12V80" />
<path fill="#fffcf4" d="M0 14Q34 36 35 74H0Z" />
<path fill="var(--side-bright)" stroke="var(--side-deep)" stroke-width="2" d="M-7 26Q-16 54-32 73H-7Z" />
<path fill="var(--side-deep)" d="M-36 78H40Q33 92 22 96H-26Q-34 90-36 78ZM-4 10-20 15-4 20Z" />
<path stroke="#fffcf4" stroke-width="2.5" d="M-31 83H33" />
