/* Written by scripts/page_types.py from the Python package. Do not edit. */

export const SHAPES = {"circle": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0", "square": "M-7-7h14v14h-14z", "triangle": "M0-9.5 9.5 7h-19z", "diamond": "M0-10 9 0 0 10-9 0z", "star": "M0-10 3-3.5 10-3 4.6 2 6.2 9 0 5.3-6.2 9-4.6 2-10-3-3-3.5z", "moon": "M3-9a9.3 9.3 0 1 0 6 13A8 8 0 0 1 3-9", "cross": "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z", "heart": "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9", "hexagon": "M0-9.5 8.2-4.7v9.4L0 9.5l-8.2-4.8v-9.4z", "drop": "M0-10C12 3 6 9 0 9S-12 3 0-10", "bolt": "M3-10-7 2h6l-2 8L7-2H1z", "bowtie": "M-9-8 0-2l9-6V8L0 2l-9 6z"} as const;

export const SEAT_COLOURS = ["#c9302c", "#1f66c9", "#1d7d42", "#8140b8", "#a85a00", "#0b7a85", "#bd2c7d", "#5d6b12", "#4a4fb5", "#7a5235", "#52616e", "#8f1f3f"] as const;

export const TURN_SECONDS = [0, 30, 60, 120, 300] as const;
