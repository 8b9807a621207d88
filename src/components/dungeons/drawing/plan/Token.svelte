<circle r="17" fill="#ffc94d" opacity=".22" />
<circle r="12" fill="#ffc94d" opacity=".25" />
<path
  d="M-8 11C-8 3-7 1-5.5-1-8-7-4-11 1-14 6-9 7-5 5-1 7 2 7.5 6 7.5 11z"
  fill="var(--accent)"
  stroke="var(--card)"
  stroke-width="1.2"
  stroke-linejoin="round"
/>
<ellipse cy="-4.5" rx="3.7" ry="3.3" fill="#ffe9c7" />
<path d="M-1.4-5v1M1.6-5v1" stroke="#28232e" stroke-width="1.3" stroke-linecap="round" />
<path d="M5 2l5.5-1.5V3" fill="none" stroke="var(--ink)" stroke-width="1.2" />
<rect x="8" y="3" width="5" height="6.5" rx="1.5" fill="#ffc233" stroke="var(--ink)" />
