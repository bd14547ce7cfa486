declare module "*.txt?icons" {
  /** Path data on a 512 grid, by icon name. */
  const icons: Record<string, string>;
  export default icons;
}
