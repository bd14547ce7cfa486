/** Hands the style sheets the colours that the page shares with the pictures and the print kit. */
import { FLOOR, HEROES, LOOKS, WALL } from "../generated";

const { style } = document.documentElement;
style.setProperty("--mm-wall", WALL);
style.setProperty("--mm-floor", FLOOR);
for (const hero of HEROES) {
  for (const shade of ["hue", "deep", "pale", "ink"] as const) {
    style.setProperty(`--mm-${hero}-${shade}`, LOOKS[hero][shade]);
  }
}
