//! What UIKit needs beyond `Info.ios.plist`.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;

use objc2::rc::Retained;
use objc2::{MainThreadOnly, msg_send};
use objc2_foundation::{NSArray, NSPoint, NSRect, NSSize, NSString};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UIPopoverArrowDirection, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIUserInterfaceStyle,
    UIView,
};
use sjoslag_session::{Knock, Theme};
use tauri::{AppHandle, Manager, RunEvent, WebviewWindow, WindowEvent};

static HAS_SECRET: AtomicBool = AtomicBool::new(false);

pub fn on_event(shell: &AppHandle, event: RunEvent) {
    match event {
        // The app switcher shows the window, fleet and all, before the page learns that it is hidden.
        RunEvent::WindowEvent { label, event, .. } => {
            let alpha = match event {
                WindowEvent::Suspended if HAS_SECRET.load(Ordering::Relaxed) => 0.0,
                // `Resumed` would miss a return from the switcher, where the app was never in the background.
                WindowEvent::Focused(true) => 1.0,
                _ => return,
            };
            if let Some(window) = shell.get_webview_window(&label) {
                with_web_view(&window, move |view| view.setAlpha(alpha));
            }
        }
        // Short of memory, iOS takes the window of an app in the background, and later asks for a new one.
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if crate::window::open(shell).is_err() => {
            log::error!("the window could not be made anew");
        }
        _ => {}
    }
}

/// The page pads itself by `env(safe-area-inset-…)`, and UIKit would pad it once more.
pub fn leave_safe_area_to_page(window: &WebviewWindow) {
    with_web_view(window, |view| {
        #[expect(unsafe_code, reason = "the bindings have no WKWebView for iOS")]
        // SAFETY: the view is a WKWebView, whose `scrollView` is never nil.
        let scroller: Retained<UIScrollView> = unsafe { msg_send![view, scrollView] };
        scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    });
}

/// The page lies under the status bar, whose clock takes its colour from the window's style.
pub fn show_theme(window: &WebviewWindow, theme: Theme) {
    let style = match theme {
        Theme::System => UIUserInterfaceStyle::Unspecified,
        Theme::Light => UIUserInterfaceStyle::Light,
        Theme::Dark => UIUserInterfaceStyle::Dark,
    };
    with_web_view(window, move |view| {
        if let Some(window) = view.window() {
            window.setOverrideUserInterfaceStyle(style);
        }
    });
}

pub fn set_secret(_: &WebviewWindow, has_secret: bool) {
    HAS_SECRET.store(has_secret, Ordering::Relaxed);
}

pub fn set_awake(window: &WebviewWindow, is_awake: bool) {
    with_web_view(window, move |view| {
        UIApplication::sharedApplication(view.mtm()).setIdleTimerDisabled(is_awake)
    });
}

/// Tauri's plugin does this off the main thread, which can end the app (tauri-apps/plugins-workspace#2471).
pub fn knock(window: &WebviewWindow, knock: Knock) {
    let style = match knock {
        Knock::Soft => UIImpactFeedbackStyle::Soft,
        Knock::Light => UIImpactFeedbackStyle::Light,
        Knock::Medium => UIImpactFeedbackStyle::Medium,
        Knock::Heavy => UIImpactFeedbackStyle::Heavy,
        Knock::Rigid => UIImpactFeedbackStyle::Rigid,
    };
    with_web_view(window, move |view| {
        #[expect(deprecated, reason = "what replaces it needs iOS 17.5")]
        let generator = UIImpactFeedbackGenerator::initWithStyle(view.mtm().alloc(), style);
        generator.prepare();
        generator.impactOccurred();
    });
}

/// It waits for the main thread, so it must be called on another.
pub fn share(window: &WebviewWindow, text: String) -> io::Result<()> {
    let (answer, answered) = channel();
    with_web_view(window, move |view| {
        let Some(root) = view.window().and_then(|window| window.rootViewController()) else { return };
        let items = NSArray::from_retained_slice(&[NSString::from_str(&text).into()]);
        #[expect(unsafe_code, reason = "the bindings cannot know what kinds of item are allowed")]
        // SAFETY: a string is one of them.
        let sheet = unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(
                view.mtm().alloc(),
                &items,
                None,
            )
        };
        // An iPad shows the sheet as a popover, and ends the app if that has no anchor.
        if let Some(popover) = sheet.popoverPresentationController() {
            let NSSize { width, height } = view.bounds().size;
            popover.setSourceView(Some(view));
            popover.setSourceRect(NSRect::new(NSPoint::new(width / 2.0, height / 2.0), NSSize::ZERO));
            popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
        }
        root.presentViewController_animated_completion(&sheet, true, None);
        let _ = answer.send(());
    });
    answered.recv().map_err(io::Error::other)
}

/// `change` runs on the main thread.
fn with_web_view(window: &WebviewWindow, change: impl FnOnce(&UIView) + Send + 'static) {
    // A window that has closed needs no change.
    let _ = window.with_webview(|platform| {
        #[expect(unsafe_code, reason = "Tauri hands out the web view as a raw pointer")]
        // SAFETY: it points to a live WKWebView, which is a UIView, and this runs on the main thread.
        change(unsafe { &*platform.inner().cast::<UIView>() });
    });
}
