//! The events that a window, a keyboard, a mouse and gamepads would send.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{
    WindowCloseRequested, WindowEvent, WindowFocused, WindowResized, WindowScaleFactorChanged,
};

use super::Harness;
use crate::app::platform::Touchscreen;

impl Harness {
    /// Presses the window's button for closing it, and waits for the app to end.
    pub fn close(mut self) {
        self.app.world_mut().write_message(WindowCloseRequested { window: self.window });
        while self.app.should_exit().is_none() {
            self.frame();
        }
    }

    /// Sends a key of another layout: where it is, and what it types.
    pub fn key_typing(&mut self, position: KeyCode, text: &str) {
        self.stroke(position, Key::Character(text.into()));
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app
            .world_mut()
            .get_mut::<Window>(window)
            .expect("there is a window")
            .resolution
            .set(width, height);
        self.app.world_mut().write_message(WindowResized { window, width, height });
    }

    /// Moves the window to a display with this many pixels to a point.
    pub fn rescale(&mut self, scale: f32) {
        let (window, world) = (self.window, self.app.world_mut());
        let resolution = &mut world
            .get_mut::<Window>(window)
            .expect("there is a window")
            .into_inner()
            .resolution;
        resolution.set_scale_factor_and_apply_to_physical_size(scale);
        world.write_message(WindowScaleFactorChanged { window, scale_factor: scale.into() });
    }

    pub fn lose_focus(&mut self) {
        self.send(WindowFocused { window: self.window, focused: false });
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf: path.to_owned(),
        });
    }

    /// Says that the window is a phone's.
    pub fn use_touchscreen(&mut self) {
        self.app.insert_resource(Touchscreen(true));
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id };
        self.app.world_mut().write_message(touch);
        self.send(touch);
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, button: MouseButton, down: bool) {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    /// Sends a whole click at once, as arrives between two slow frames.
    pub fn click_at(&mut self, position: Vec2) {
        self.point_at(position);
        self.mouse(MouseButton::Left, true);
        self.mouse(MouseButton::Left, false);
    }

    /// Turns the wheel over the panel, by so many notches up.
    pub fn scroll_panel(&mut self, y: f32) {
        let size = self.app.world().get::<Window>(self.window).expect("there is a window").size();
        self.point_at(size * Vec2::new(0.9, 0.6));
        let (unit, phase) = (MouseScrollUnit::Line, bevy::input::touch::TouchPhase::Moved);
        self.app.world_mut().write_message(MouseWheel {
            unit,
            x: 0.0,
            y,
            window: self.window,
            phase,
        });
    }

    fn stroke(&mut self, key_code: KeyCode, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let text =
                if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
            self.send(KeyboardInput {
                key_code,
                logical_key: logical_key.clone(),
                state,
                text,
                repeat: false,
                window: self.window,
            });
        }
    }

    /// Sends a key's press and release at once.
    pub fn key(&mut self, key_code: KeyCode) {
        self.stroke(
            key_code,
            match key_code {
                KeyCode::Enter => Key::Enter,
                KeyCode::Escape => Key::Escape,
                _ => Key::Unidentified(NativeKey::Unidentified),
            },
        );
    }

    /// Types text, with every letter on the key that would otherwise flip the board.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.stroke(
                KeyCode::KeyF,
                if letter == ' ' { Key::Space } else { Key::Character(letter.to_string().into()) },
            );
        }
    }

    /// Connects a new pad, or `again` one that has dropped out.
    pub fn connect(&mut self, name: &str, vendor_id: Option<u16>, again: Option<Entity>) -> Entity {
        let pad = again.unwrap_or_else(|| self.app.world_mut().spawn_empty().id());
        self.connection(
            pad,
            GamepadConnection::Connected { name: name.to_owned(), vendor_id, product_id: None },
        );
        pad
    }

    pub fn disconnect(&mut self, pad: Entity) {
        self.connection(pad, GamepadConnection::Disconnected);
    }

    fn connection(&mut self, pad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(RawGamepadEvent::from(event.clone()));
        self.app.world_mut().write_message(event);
        self.catch_up();
    }

    pub fn pad_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.app.world_mut().write_message(RawGamepadEvent::Button(
            RawGamepadButtonChangedEvent::new(pad, button, value),
        ));
    }

    /// Sends a button's press and release at once.
    pub fn tap(&mut self, pad: Entity, button: GamepadButton) {
        self.pad_button(pad, button, 1.0);
        self.pad_button(pad, button, 0.0);
    }

    pub fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.app.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            pad, axis, value,
        )));
    }
}
