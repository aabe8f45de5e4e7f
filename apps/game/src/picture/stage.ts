import { type Container, WebGLRenderer } from "pixi.js";

/** The canvas, which always fills the window. Sizes are in CSS pixels. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
  /** Follows the window's size and pixel ratio. Call it before laying out a frame. */
  fit(): void;
  render(root: Container): void;
}

/** Rejects if the browser has no WebGL. */
export async function createStage(): Promise<Stage> {
  const renderer = new WebGLRenderer<HTMLCanvasElement>();
  await renderer.init({ antialias: true, background: 0x15112b, skipExtensionImports: true });
  const { canvas } = renderer;
  const stage = {
    canvas,
    width: 0,
    height: 0,
    fit(): void {
      if (
        stage.width === innerWidth &&
        stage.height === innerHeight &&
        renderer.resolution === devicePixelRatio
      )
        return;
      stage.width = innerWidth;
      stage.height = innerHeight;
      renderer.resize(innerWidth, innerHeight, devicePixelRatio);
    },
    render(root: Container): void {
      if (!renderer.context.isLost) renderer.render(root);
    },
  };
  return stage;
}
