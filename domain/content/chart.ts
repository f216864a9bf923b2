export type { Chart } from "../research/chart.ts";
