/** Runs in the page, and names whatever a player cannot see whole. */
export function findCutOff() {
  const SLACK = 1.5;
  // These are made to be scrolled.
  const SCROLLS = ".page, .panel, .chooser";
  const name = (element) => element.outerHTML.slice(0, 140);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .sprites, [hidden]");
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const parts = [...document.body.querySelectorAll("*")].filter(
    (element) => (hasText(element) || element.matches("button, input, select, canvas")) && !element.matches("option") && isShown(element),
  );

  const faults = [];
  for (const part of parts) {
    const box = part.getBoundingClientRect();
    const isOutside = (frame, scrolls) =>
      box.left < frame.left - SLACK || box.right > frame.right + SLACK ||
      (!scrolls && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK));
    const scrolls = Boolean(part.closest(SCROLLS));
    const frames = [document.documentElement, part.parentElement.closest("dialog, button, .card, .notice")];
    if (frames.some((frame) => frame && isOutside(frame.getBoundingClientRect(), scrolls))) faults.push(`cut off: ${name(part)}`);
    // Text in a drawing has no box to overflow, and its two widths are in different units.
    if (!part.matches("input, select, svg text") && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + SLACK) {
      faults.push(`too narrow: ${name(part)}`);
    }
    if (part.matches(".icon-button.mute") && box.top >= part.previousElementSibling.getBoundingClientRect().bottom) {
      faults.push(`alone on its line: ${name(part)}`);
    }
  }
  return faults;
}
