//! Resources that are kept as RON documents with a version.

use std::collections::BTreeMap;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Notices;
use crate::app::platform::{Done, Jobs, Storage, StoredElsewhere};

pub trait Document:
    Resource<Mutability = Mutable> + Clone + PartialEq + Default + Serialize + DeserializeOwned
{
    const NAME: &str;
    /// The newest version that this program writes.
    const VERSION: u32;

    /// Puts right what a hand-edited or older document has wrong.
    fn repaired(self) -> Self {
        self
    }

    /// What is to be written over a document that another running copy may have added to.
    fn merged(self, _stored: Self) -> Self {
        self
    }

    /// What it becomes when another tab has just stored a newer one.
    fn refreshed(self, stored: Self) -> Self {
        stored
    }

    /// What it becomes when one from another machine is loaded.
    fn joined(self, other: Self) -> Self {
        self.refreshed(other)
    }
}

pub(super) fn plugin<D: Document>(app: &mut App) {
    let Stored { document, complaint, .. } = read::<D>(app.world().resource::<Storage>());
    app.world_mut().resource_mut::<Notices>().warn_all(complaint);
    app.insert_resource(document.unwrap_or_default().repaired())
        .add_observer(refresh::<D>)
        .add_systems(
            Last,
            save::<D>.run_if(resource_changed::<D>.and_then(not(resource_added::<D>))),
        );
}

/// The one field that every version has.
#[derive(Deserialize)]
struct AnyVersion {
    version: u32,
}

struct Stored<D> {
    document: Option<D>,
    complaint: Option<String>,
    /// Writing would destroy something that cannot be read.
    is_protected: bool,
}

fn read<D: Document>(storage: &Storage) -> Stored<D> {
    let name = storage.describe(D::NAME);
    let cause = match storage.read_document(D::NAME) {
        Ok(None) => return Stored { document: None, complaint: None, is_protected: false },
        Ok(Some(text)) => match (ron::from_str(&text), ron::from_str(&text)) {
            (Ok(AnyVersion { version }), document) if version > D::VERSION => {
                let complaint = format!(
                    "{name} is from a newer Stackmate. It is left as it is, so changes to it last only until you quit."
                );
                return Stored {
                    document: document.ok(),
                    complaint: Some(complaint),
                    is_protected: true,
                };
            }
            (_, Ok(document)) => {
                return Stored { document: Some(document), complaint: None, is_protected: false };
            }
            (_, Err(error)) => error.to_string(),
        },
        Err(error) if error.kind() == std::io::ErrorKind::Unsupported => {
            let complaint = Some(format!("Nothing is saved: {error}"));
            return Stored { document: None, complaint, is_protected: true };
        }
        Err(error) => error.to_string(),
    };
    let aside = storage.set_aside(D::NAME);
    let fate = match &aside {
        Ok(new_name) => format!("It is kept as {new_name}"),
        Err(error) => format!("It could not be set aside ({error})"),
    };
    let complaint = Some(format!("{name} cannot be read ({cause}). {fate}."));
    Stored { document: None, complaint, is_protected: aside.is_err() }
}

/// Gives what there is to complain of, besides a failure.
fn write<D: Document>(document: D, storage: &Storage) -> Result<Option<String>, String> {
    let stored = read::<D>(storage);
    if !stored.is_protected {
        let document = document.merged(stored.document.unwrap_or_default().repaired());
        storage
            .write_document(D::NAME, &text_of(&document))
            .map_err(|error| format!("{} cannot be saved: {error}", storage.describe(D::NAME)))?;
    }
    Ok(stored.complaint)
}

fn save<D: Document>(document: Res<D>, storage: Res<Storage>, jobs: Res<Jobs>) {
    let (document, storage) = (document.clone(), storage.clone());
    let report = |In(done): Done<Option<String>>, mut notices: ResMut<Notices>| {
        notices.warn_all(done.unwrap_or_else(Some));
    };
    jobs.queue(move || write(document, &storage), report).detach();
}

fn text_of<D: Document>(document: &D) -> String {
    ron::ser::to_string_pretty(document, default()).expect("a document is plain data")
}

fn refresh<D: Document>(_: On<StoredElsewhere>, mut document: ResMut<D>, storage: Res<Storage>) {
    if let Stored { document: Some(stored), is_protected: false, .. } = read::<D>(&storage) {
        let refreshed = document.clone().refreshed(stored.repaired());
        document.set_if_neq(refreshed);
    }
}

/// A document's name and text, for a backup.
pub(super) fn entry<D: Document>(world: &World) -> (String, String) {
    (D::NAME.to_owned(), text_of(world.resource::<D>()))
}

/// Takes in a document of a backup, if that has one.
pub(super) fn adopt<D: Document>(world: &mut World, documents: &BTreeMap<String, String>) {
    let Some(text) = documents.get(D::NAME) else { return };
    let cause = match (ron::from_str(text), ron::from_str::<D>(text)) {
        (Ok(AnyVersion { version }), _) if version > D::VERSION => {
            "it is from a newer Stackmate".to_owned()
        }
        (_, Err(error)) => error.to_string(),
        (_, Ok(other)) => {
            let joined = world.resource::<D>().clone().joined(other.repaired());
            return *world.resource_mut::<D>() = joined;
        }
    };
    world.resource_mut::<Notices>().warn(format!("The backup's {} is left out: {cause}.", D::NAME));
}
