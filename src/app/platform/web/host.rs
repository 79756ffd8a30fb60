//! The functions of `web/host.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackmateHost)]
extern "C" {
    pub fn address() -> String;
    #[wasm_bindgen(js_name = isTouchscreen)]
    pub fn is_touchscreen() -> bool;
    pub fn listen(hear: &Closure<dyn FnMut(String, Option<Vec<u8>>)>);
    #[wasm_bindgen(js_name = listenToPads)]
    pub fn listen_to_pads(hear: &Closure<dyn FnMut(usize, String)>);
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn probe(frame: &str);
    pub fn started();

    #[wasm_bindgen(js_name = onAlarm)]
    pub fn on_alarm(ring: &Closure<dyn FnMut()>);
    #[wasm_bindgen(js_name = setAlarm)]
    pub fn set_alarm(milliseconds: Option<f64>);
    pub fn nap() -> Promise;

    pub fn compute(job: u32, request: &str) -> Promise;
    pub fn render(job: u32, order: &str, progress: &Closure<dyn FnMut(u32)>) -> Promise;
    pub fn cancel(job: u32);

    #[wasm_bindgen(catch, js_name = storedPaths)]
    pub fn stored_paths() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn load(path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(path: &str, value: Option<&str>) -> Result<(), JsValue>;
    pub fn bookmark(path: Option<&str>);

    pub fn connect(url: &str, drive: JsValue) -> u32;
    pub fn flush(socket: u32);
    pub fn disconnect(socket: u32);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;

    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(label: &str, text: &str, lines: usize);

    pub fn announce(words: &str, position: &str);
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(is_on: bool);
    pub fn play(samples: &[f32], rate: u32, gain: f32);
    pub fn rumble(pad: usize, strong: f32, weak: f32, milliseconds: f64);
}

/// The message of what was thrown.
pub fn cause(error: JsValue) -> String {
    error
        .dyn_ref::<js_sys::Error>()
        .map(|error| error.message().into())
        .or(error.as_string())
        .unwrap_or_default()
}
