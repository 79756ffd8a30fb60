// What wasm-bindgen makes of `src/app/page.rs`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(): void;
export function render(
  order: string,
  canvas: OffscreenCanvas,
  progress: (percent: number) => void,
): Promise<Uint8Array>;
