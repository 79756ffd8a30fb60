//! What only some platforms can do. The screens offer nothing else.

pub struct Abilities {
    /// The app can end itself, and is told before it is ended.
    pub quits: bool,
    pub exports_video: bool,
    /// Without this, files are opened by the system's picker and saved as downloads.
    pub browses_folders: bool,
    /// A browser fills the screen only for a click or a key.
    pub starts_full_screen: bool,
}
