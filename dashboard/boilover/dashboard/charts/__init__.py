"""Charts as geometry for SVG templates. Places are percentages, so a chart fits any width with crisp text."""
