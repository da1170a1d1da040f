package no.sjoslag.game

import android.content.res.Configuration
import android.graphics.Color
import android.os.Build
import android.os.Bundle
import android.view.View
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

// Back needs no code here: the page listens for it on inner screens (ui/src/App.svelte).
class MainActivity : TauriActivity() {
  private var webView: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    hideFromAppSwitcher()
    keepClearOfSystemBars()
  }

  override fun onWebViewCreate(webView: WebView) {
    this.webView = webView
    // No white flash before the page has loaded.
    webView.setBackgroundColor(Color.TRANSPARENT)
  }

  // The activity is not recreated for a new theme or font size, so it follows them itself.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    enableEdgeToEdge()
    window.setBackgroundDrawableResource(R.color.paper)
    webView?.settings?.textZoom = (newConfig.fontScale * 100).toInt()
  }

  // The switcher's picture could show a fleet. Before Android 13 this also blocks screenshots.
  private fun hideFromAppSwitcher() {
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
      setRecentsScreenshotEnabled(false)
    } else {
      window.addFlags(WindowManager.LayoutParams.FLAG_SECURE)
    }
  }

  // Older web views give the page no safe-area insets. Newer ones are told of none, so as not to pad twice.
  private fun keepClearOfSystemBars() {
    val types =
      WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { content, insets ->
      val edges = insets.getInsets(types)
      content.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      WindowInsetsCompat.Builder(insets).setInsets(types, Insets.NONE).build()
    }
  }
}
