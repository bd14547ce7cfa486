// Evaluated in the page: lists what a person could not see, read or tap. Of an open sheet, only that counts.
// Inside `data-scrolls` a control may need scrolling to, and inside `data-pans` it may lie outside the camera.
async () => {
  const nextFrame = () => new Promise((done) => requestAnimationFrame(done));
  await nextFrame();
  await nextFrame();
  while (document.querySelector(".tap-shield")) await nextFrame();

  const faults = [];
  const report = (what, node) => {
    const name = node.getAttribute("aria-label") ?? node.textContent;
    faults.push(`${what}: <${node.localName} ${node.getAttribute("class")}> ${name.slice(0, 40)}`);
  };
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true }) &&
    !node.closest(".sr-only") &&
    node.getBoundingClientRect().width > 0;
  const onScreen = (box) =>
    box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;

  const frame = document.querySelector(".frame");
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scope = sheet ?? document.body;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (sheet && sheet.scrollWidth > sheet.clientWidth) report("scrolls sideways", sheet);

  const board = document.querySelector("[data-board]");
  if (frame && !board && !document.querySelector(".halted")) faults.push("there is no board");
  if (board) {
    const box = board.getBoundingClientRect();
    const least = 0.8 * Math.min(innerWidth, innerHeight) - 0.5;
    if (Math.min(box.width, box.height) < least || !onScreen(box))
      faults.push(`the board is ${box.width} by ${box.height} at ${box.left}, ${box.top}`);
  }

  const scrolled = [scope, ...scope.querySelectorAll("[data-scrolls]"), document.scrollingElement];
  const places = scrolled.map((node) => [node.scrollLeft, node.scrollTop]);
  for (const control of scope.querySelectorAll("button, a, input, select, textarea, summary, [role=button]")) {
    if (!isShown(control) || control.closest("[data-pans]")) continue;
    const mayScroll = !frame || sheet || control.closest("[data-scrolls]");
    if (mayScroll) control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const target = control.closest("label") ?? control;
    const box = target.getBoundingClientRect();
    const isHit = (x, y) => target.contains(document.elementFromPoint(x, y));
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const isDrawn = control instanceof SVGElement;
    const inText = getComputedStyle(control).display === "inline";
    const edges = [
      [x, box.top + 3],
      [x, box.bottom - 3],
      [box.left + 3, y],
      [box.right - 3, y],
    ];
    // A drawn shape or a link in running text need not fill its box.
    const spots = inText ? [] : isDrawn ? [[x, y]] : [[x, y], ...edges];
    if (!onScreen(box)) report("off the screen", control);
    else if (!spots.every((spot) => isHit(...spot))) report("covered or cut", control);
    else if (!isDrawn && !inText && Math.min(box.width, box.height) < 43.5)
      report(`only ${Math.round(box.width)} by ${Math.round(box.height)}`, control);
  }
  scrolled.forEach((node, index) => {
    node.scrollTo(...places[index]);
  });

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || node.closest("svg, option") || !isShown(node)) continue;
    if (Number.parseFloat(getComputedStyle(node).fontSize) < 11.95) report("text under 12 px", node);
    if (!frame || sheet || node.closest("[data-scrolls], [data-pans], .journal, .note-text")) continue;
    const box = node.getBoundingClientRect();
    const area = node.closest(".table-board, .table-controls, .table-strip, .bar")?.getBoundingClientRect();
    const spills = area && (box.top < area.top - 2 || box.bottom > area.bottom + 2);
    if (!onScreen(box) || spills) report("text out of its area", node);
  }
  for (const line of scope.querySelectorAll(".status, .news, .coach .note-lines"))
    if (isShown(line) && line.scrollHeight > line.clientHeight + 3) report("text cut short", line);
  return faults;
};
