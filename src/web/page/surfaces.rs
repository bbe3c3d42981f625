//! The canvases on the page: sized to whole device pixels, and repainted only where they changed.

use std::cell::Cell;
use std::rc::Rc;

use gloo_utils::{document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ResizeObserver};

use super::templates::select_all;
use crate::ui::App;
use crate::view::{Picture, Shape, Skin};
use crate::web::listener::Listener;
use crate::web::sprites::{context_of, new_canvas};
use crate::web::{JsResult, Painter};

struct Surface {
    stage: String,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: (i32, i32),
    /// How far it stands from its place, in device pixels.
    sway: (i32, i32),
    painter: Painter,
    shown: Option<Picture>,
    /// Whether it is still being set up.
    is_new: bool,
    has_fonts: bool,
}

pub(super) struct Surfaces {
    surfaces: Vec<Surface>,
    /// The pixel ratio at the last measuring; `None` once a canvas has been resized.
    measured_at: Rc<Cell<Option<f64>>>,
    observer: ResizeObserver,
    /// A phone may discard the canvases of a page that it hides, sprites included. A typeface that comes late outdates them too.
    is_stale: Rc<Cell<bool>>,
}

impl Surfaces {
    pub fn new() -> JsResult<Self> {
        let measured_at = Rc::new(Cell::new(None));
        let measured = measured_at.clone();
        let resized = Closure::<dyn Fn()>::new(move || measured.set(None)).into_js_value();
        let is_stale = Rc::new(Cell::new(false));
        let hidden = is_stale.clone();
        Listener::new(&document(), "visibilitychange", move |_| hidden.set(true)).keep();
        let has_new_font = is_stale.clone();
        Listener::new(&document().fonts(), "loadingdone", move |_| has_new_font.set(true)).keep();
        Ok(Self {
            is_stale,
            surfaces: Vec::new(),
            measured_at,
            observer: ResizeObserver::new(resized.unchecked_ref())?,
        })
    }

    /// Takes up the canvases that the page has gained, and drops those it has lost.
    pub fn find(&mut self) -> JsResult {
        let mut has_changed = false;
        for gone in self.surfaces.extract_if(.., |surface| !surface.canvas.is_connected()) {
            self.observer.unobserve(&gone.canvas);
            has_changed = true;
        }
        for canvas in select_all(&document_element(), "canvas[data-stage]")? {
            let canvas: HtmlCanvasElement = canvas.unchecked_into();
            if self.surfaces.iter().all(|surface| surface.canvas != canvas) {
                self.observer.observe(&canvas);
                self.surfaces.push(Surface::new(canvas)?);
                has_changed = true;
            }
        }
        if has_changed {
            // Those that stay may get another size, and with it need new sprites and fonts.
            self.measured_at.set(None);
            self.surfaces.iter_mut().for_each(|surface| surface.is_new = true);
        }
        Ok(())
    }

    fn forget_what_is_painted(&mut self) {
        for surface in &mut self.surfaces {
            surface.shown = None;
            surface.painter = Painter::default();
        }
    }

    /// Returns whether there was anything to paint.
    pub fn paint(&mut self, app: &mut App, pixel_ratio: f64) -> JsResult<bool> {
        if self.is_stale.take() {
            self.forget_what_is_painted();
        }
        if self.measured_at.replace(Some(pixel_ratio)) != Some(pixel_ratio) {
            // Resizing one canvas before measuring the next would have the page laid out for each.
            self.surfaces.iter_mut().for_each(|surface| surface.measure(pixel_ratio));
            self.surfaces.iter().for_each(Surface::resize);
        }
        let changed = app.pictures_changed();
        let mut has_painted = false;
        for surface in self.surfaces.iter_mut().filter(|surface| changed || surface.shown.is_none())
        {
            let was_new = surface.is_new;
            has_painted |= surface.paint(app, pixel_ratio)?;
            // A new canvas is set up in steps, one to a frame, so that no frame is a long one.
            if was_new && has_painted {
                break;
            }
        }
        Ok(has_painted)
    }
}

impl Surface {
    fn new(canvas: HtmlCanvasElement) -> JsResult<Self> {
        let stage = canvas.get_attribute("data-stage").unwrap_or_default();
        let context = context_of(&canvas)?;
        Ok(Self {
            stage,
            canvas,
            context,
            size: (0, 0),
            sway: (0, 0),
            painter: Painter::default(),
            shown: None,
            is_new: true,
            has_fonts: false,
        })
    }

    /// The browser snaps each edge to a device pixel, so the size is rounded edge by edge.
    fn measure(&mut self, pixel_ratio: f64) {
        let bounds = self.canvas.get_bounding_client_rect();
        let span =
            |from: f64, to: f64| ((to * pixel_ratio).round() - (from * pixel_ratio).round()) as i32;
        let (width, height): (f64, f64) =
            (self.canvas.client_width().into(), self.canvas.client_height().into());
        // A result may show its board scaled down, and nothing tells when that ends.
        let size = if bounds.width() < width - 1.0 {
            (span(0.0, width), span(0.0, height))
        } else {
            (span(bounds.left(), bounds.right()), span(bounds.top(), bounds.bottom()))
        };
        if std::mem::replace(&mut self.size, size) != size {
            self.shown = None;
            self.has_fonts &= !self.is_new;
        }
        self.is_new &= self.shown.is_none();
    }

    /// This wipes the canvas, so it is only for one that is to be painted whole.
    fn resize(&self) {
        if self.shown.is_none() {
            self.canvas.set_width(self.size.0 as u32);
            self.canvas.set_height(self.size.1 as u32);
        }
    }

    fn paint(&mut self, app: &App, pixel_ratio: f64) -> JsResult<bool> {
        let has_pixels = self.size.0 > 0 && self.size.1 > 0;
        let Some(mut picture) = app.picture(&self.stage, self.size).filter(|_| has_pixels) else {
            return Ok(false);
        };
        self.sway(&mut picture, pixel_ratio)?;
        let skin = app.settings().skin;
        if std::mem::replace(&mut self.painter.skin, skin) != skin {
            self.shown = None;
        }
        if self.is_new && self.painter.prepare(&picture)? {
            return Ok(true);
        }
        // A font's first use at each size is slow, so the words get a step of their own.
        if !std::mem::replace(&mut self.has_fonts, true) {
            for layer in &mut picture.layers {
                layer.retain(|shape| matches!(shape, Shape::Text { .. }));
            }
            self.painter.paint(&self.context, &picture, picture.bounds, None)?;
            return Ok(true);
        }
        for area in picture.damage(self.shown.as_ref()) {
            self.painter.paint(&self.context, &picture, area, None)?;
        }
        self.shown = Some(picture);
        self.is_new = false;
        Ok(true)
    }

    /// Moves the canvas to where the picture's bounds are, which takes no painting.
    fn sway(&mut self, picture: &mut Picture, pixel_ratio: f64) -> JsResult {
        let sway = (std::mem::take(&mut picture.bounds.x), std::mem::take(&mut picture.bounds.y));
        if std::mem::replace(&mut self.sway, sway) == sway {
            return Ok(());
        }
        let percent = (100.0 * pixel_ratio) as i32;
        let offset = format!("calc({}00px / {percent}) calc({}00px / {percent})", sway.0, sway.1);
        self.canvas.style().set_property("translate", &offset)
    }
}

/// A picture as the address of a PNG file.
pub(super) fn to_png(picture: &Picture, skin: Skin) -> JsResult<String> {
    let canvas = new_canvas(picture.bounds.w as u32, picture.bounds.h as u32)?;
    let mut painter = Painter::default();
    painter.skin = skin;
    painter.paint(&context_of(&canvas)?, picture, picture.bounds, None)?;
    canvas.to_data_url()
}
