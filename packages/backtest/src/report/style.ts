export const STYLE: string = `
:root { color-scheme: light; }
body { margin: 0 auto; padding: 32px 24px 64px; max-width: 1080px; color: #1c2430;
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; }
h1 { margin: 0; font-size: 28px; }
h2 { margin: 48px 0 0; padding-bottom: 6px; border-bottom: 2px solid #1c2430; font-size: 20px; break-after: avoid; }
h3 { margin: 0; font-size: 15px; }
p { margin: 2px 0 8px; color: #5a6572; }
figcaption p { font-size: 13px; }
nav a { margin-right: 16px; color: #1f5fbf; text-decoration: none; white-space: nowrap; }
.warning { margin: 16px 0; padding: 10px 14px; border-left: 4px solid #c77700; background: #fff6e5; color: #1c2430; }
.verdict { margin: 20px 0; padding: 14px 18px; border-left: 4px solid #1f5fbf; background: #f0f5fd; }
.verdict strong { font-size: 18px; }
section ul { margin: 4px 0; padding-left: 20px; }
section.warning { font-size: 13px; }
figure { margin: 24px 0 0; break-inside: avoid; }
.chart { height: 380px; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; border-bottom: 1px solid #e3e7ec; text-align: right; }
td { white-space: nowrap; }
th { color: #5a6572; font-weight: 600; vertical-align: bottom; }
.words { text-align: left; }
td.words:last-child { white-space: normal; }
th { cursor: pointer; }
th[aria-sort="ascending"]::after { content: " ▲"; }
th[aria-sort="descending"]::after { content: " ▼"; }
tbody tr:hover { background: #f3f6fa; }
@page { @bottom-center { content: counter(page); font: 10px sans-serif; } }
@media print { nav { display: none; } body { padding: 0; } .table { overflow: visible; } figure:has(tr:nth-child(25)) { break-inside: auto; } table { font-size: 10px; } th, td { padding: 2px 4px; } }
`;
