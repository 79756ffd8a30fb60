//! A user's own files. A page sees no folders, and saves by downloading.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use wasm_bindgen::prelude::Closure;
use wasm_bindgen_futures::JsFuture;

use super::host;
use super::local_storage::LocalStorage;
use super::tasks::Worker;
use crate::app::platform::source::{DirEntry, ExportOrder, file_stem};
use crate::record::store::Volume;

pub fn volume() -> Arc<dyn Volume> {
    Arc::new(LocalStorage)
}

/// The folders for games and for settings.
pub fn own_folders() -> Option<[PathBuf; 2]> {
    Some(["data", "config"].map(PathBuf::from))
}

pub fn documents() -> PathBuf {
    PathBuf::new()
}

pub fn list(_: &Path) -> Result<Vec<DirEntry>, String> {
    Err("A browser shows no folders.".to_owned())
}

fn download(name: &str, extension: &str, bytes: &[u8]) -> PathBuf {
    let name = format!("{}.{extension}", file_stem(name, extension));
    host::download(&name, bytes);
    name.into()
}

pub fn save(_: &Path, name: &str, extension: &str, text: &str) -> Result<PathBuf, String> {
    Ok(download(name, extension, text.as_bytes()))
}

/// Has a worker run another copy of the app, and downloads what that draws.
pub async fn export(
    (_, name): (&Path, &str),
    order: &ExportOrder,
    percent: Arc<AtomicU32>,
    worker: &Worker,
) -> Result<PathBuf, String> {
    let json = serde_json::to_string(order).map_err(|error| error.to_string())?;
    let progress = Closure::new(move |done| percent.store(done, Ordering::Relaxed));
    let drawn = JsFuture::from(host::render(worker.id, &json, &progress)).await;
    let bytes = js_sys::Uint8Array::new(&drawn.map_err(host::cause)?).to_vec();
    Ok(download(name, &order.extension, &bytes))
}
