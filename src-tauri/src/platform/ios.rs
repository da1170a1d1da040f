//! What UIKit needs beyond `Info.ios.plist`.

use objc2::msg_send;
use objc2::rc::Retained;
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIUserInterfaceStyle, UIView};
use sjoslag_session::Theme;
use tauri::{AppHandle, Manager, RunEvent, WebviewWindow, WindowEvent};

pub fn on_event(shell: &AppHandle, event: RunEvent) {
    match event {
        // The app switcher shows the window, fleet and all, before the page learns that it is hidden.
        RunEvent::WindowEvent { label, event, .. } => {
            let alpha = match event {
                WindowEvent::Suspended => 0.0,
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

fn with_web_view(window: &WebviewWindow, change: impl FnOnce(&UIView) + Send + 'static) {
    // A window that has closed needs no change.
    let _ = window.with_webview(|platform| {
        #[expect(unsafe_code, reason = "Tauri hands out the web view as a raw pointer")]
        // SAFETY: it points to a live WKWebView, which is a UIView, and this runs on the main thread.
        change(unsafe { &*platform.inner().cast::<UIView>() });
    });
}
