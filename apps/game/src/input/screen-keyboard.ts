/**
 * An on-screen keyboard covers the page without resizing it, and only the visual viewport shrinks. This fits `layer`
 * to what is left in sight, and brings the field that is being typed in into it.
 */
export function keepAboveKeyboard(layer: HTMLElement): void {
  const viewport = visualViewport;
  if (!viewport) return;
  const fit = (): void => {
    // Pinching shrinks the viewport too, and a layer that followed it could never be panned over.
    const isCovered = viewport.scale < 1.01 && viewport.height < innerHeight - 1;
    layer.style.top = isCovered ? `${viewport.offsetTop}px` : "";
    layer.style.height = isCovered ? `${viewport.height}px` : "";
    layer.classList.toggle("above-keyboard", isCovered);
    if (isCovered) layer.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["resize", "scroll"]) viewport.addEventListener(type, fit);
  layer.addEventListener("focusin", fit);
}
