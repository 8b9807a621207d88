<svg viewBox="0 0 320 240" aria-hidden="true">
  <path d="M10 210 80 110l50 55L195 45l60 110 20-25 35 80Z" fill="var(--accent)" />
  <path d="M10 45h300" stroke="var(--current)" stroke-width="3" stroke-dasharray="8 6" />
</svg>
