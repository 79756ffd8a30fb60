// What wasm-bindgen makes of `src/offload.rs`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function compute(request: string): string;
