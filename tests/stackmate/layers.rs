//! Reads the source, and holds it to the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// Each may import only those before it.
const LAYERS: [&str; 8] =
    ["platform", "state", "input", "game", "board", "ui", "screens", "fast_path"];

type Name = Vec<String>;

/// The paths that one file names, and the names that it passes on with `pub use`.
#[derive(Default)]
struct Module {
    paths: Vec<Name>,
    exports: BTreeMap<String, Name>,
}

fn flatten(tree: &syn::UseTree, prefix: &[String]) -> Vec<Name> {
    let with = |last: &syn::Ident| [prefix, &[last.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        syn::UseTree::Name(name) if name.ident == "self" => vec![prefix.to_vec()],
        syn::UseTree::Name(name) => vec![with(&name.ident)],
        syn::UseTree::Rename(rename) => vec![with(&rename.ident)],
        syn::UseTree::Glob(_) => vec![prefix.to_vec()],
        syn::UseTree::Group(group) => {
            group.items.iter().flat_map(|it| flatten(it, prefix)).collect()
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for path in flatten(&item.tree, &[]) {
            if !matches!(item.vis, syn::Visibility::Inherited) {
                self.exports.insert(path.last().unwrap().clone(), path.clone());
            }
            self.paths.push(path);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    // Only unit tests are written inline.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    /// The modules under a folder of `src`.
    fn of(folder: &str) -> Source {
        let mut source = Source(BTreeMap::new());
        source.read(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder),
            &[folder.to_owned()],
        );
        source
    }

    fn read(&mut self, folder: &Path, name: &[String]) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let inner = if stem == "mod" { name.to_vec() } else { [name, &[stem]].concat() };
            if path.is_dir() {
                self.read(&path, &inner);
            } else if inner.last().is_some_and(|it| it != "tests") {
                self.add(inner, &std::fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, name: Name, text: &str) {
        self.0.entry(name).or_default().visit_file(&syn::parse_file(text).unwrap());
    }

    /// The module that defines what a path names, if it is one of these.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Name> {
        let mut at = from.to_vec();
        for (i, segment) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if i == 0 => return None,
                _ => {
                    let export = self.0.get(&at)?.exports.get(segment);
                    return export.map_or(Some(at.clone()), |path| self.resolve(&at, path));
                }
            }
        }
        self.0.contains_key(&at).then_some(at)
    }

    fn imports(&self) -> BTreeSet<(Name, Name)> {
        let of = |(name, module): (&Name, &Module)| -> Vec<(Name, Name)> {
            module
                .paths
                .iter()
                .filter_map(|path| Some((name.clone(), self.resolve(name, path)?)))
                .collect()
        };
        self.0.iter().flat_map(of).filter(|(from, to)| from != to).collect()
    }

    /// The imports that are part of a cycle, among files or among the folders that hold them.
    fn cycles(&self) -> Vec<String> {
        let between_siblings = |(from, to): (Name, Name)| {
            let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count() + 1;
            let cut = |name: &Name| name[..depth.min(name.len())].join("::");
            (cut(&from), cut(&to))
        };
        let mut edges: BTreeSet<(String, String)> =
            self.imports().into_iter().map(between_siblings).collect();
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| {
                before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from)
            });
            if edges == before {
                return edges.iter().map(|(from, to)| format!("{from} -> {to}")).collect();
            }
        }
    }

    /// Where the modules for which `is_checked` holds name one of these words in a path.
    fn uses(&self, is_checked: impl Fn(&Name) -> bool, words: &[&str]) -> Vec<String> {
        let mut found = Vec::new();
        for (name, module) in self.0.iter().filter(|(name, _)| is_checked(name)) {
            let paths = module
                .paths
                .iter()
                .filter(|path| path.iter().any(|it| words.contains(&it.as_str())));
            found
                .extend(paths.map(|path| format!("{} names {}", name.join("::"), path.join("::"))));
        }
        found
    }
}

fn layer(name: &Name) -> Option<usize> {
    LAYERS.iter().position(|layer| name.get(1).is_some_and(|it| it == layer))
}

#[test]
fn no_module_of_the_app_is_in_an_import_cycle() {
    assert_eq!(Source::of("app").cycles(), [""; 0]);
}

#[test]
fn a_cycle_is_found_through_an_export_or_a_path() {
    let mut source = Source(BTreeMap::new());
    for (name, text) in [
        ("app", "pub use b::B;"),
        ("app a", "use super::B;"),
        ("app b", "fn f() { crate::app::a::g() }"),
        ("app c", "use super::{a, b};"),
    ] {
        source.add(name.split(' ').map(String::from).collect(), text);
    }
    assert_eq!(source.cycles(), ["app::a -> app::b", "app::b -> app::a"]);
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let imports = Source::of("app").imports();
    assert!(imports.len() > 200, "{}", imports.len());
    let is_upward = |(from, to): &&(Name, Name)| {
        layer(from).is_some_and(|own| layer(to).is_none_or(|it| it > own))
    };
    assert_eq!(imports.iter().find(is_upward), None);
}

#[test]
fn only_the_platform_touches_the_machine_and_screens_start_no_work() {
    let app = Source::of("app");
    let machine = ["fs", "thread", "process", "env", "Instant", "EguiClipboard", "gilrs"];
    assert_eq!(app.uses(|name| layer(name) > Some(0), &machine), [""; 0]);
    let is_screen = |name: &Name| name.get(1).is_some_and(|it| it == "screens");
    assert_eq!(app.uses(is_screen, &["Storage", "GameFile", "Jobs", "Store"]), [""; 0]);
}

#[test]
fn the_session_has_no_bevy_no_files_and_no_clock() {
    let banned =
        ["bevy", "app", "engine", "fs", "io", "thread", "Instant", "SystemTime", "jiff", "today"];
    assert_eq!(Source::of("session").uses(|_| true, &banned), [""; 0]);
}
