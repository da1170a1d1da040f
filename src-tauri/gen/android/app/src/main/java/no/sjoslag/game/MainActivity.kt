package no.sjoslag.game

import android.content.res.Configuration
import android.graphics.Color
import android.os.Build
import android.os.Bundle
import android.view.View
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.app.LocaleManagerCompat
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import kotlin.math.roundToInt

private const val PLAIN_FONT_SIZE = 16
// The largest that the layout is tested at.
private const val LARGEST_TEXT_SIZE = 2f

// What is marked @Keep is called on the main thread by src-tauri/src/platform/android.rs.
// Back needs no code here: the page listens for it on inner screens (ui/src/app/App.svelte).
class MainActivity : SharingActivity() {
  // Null while the theme is the system's.
  private var isDarkByChoice: Boolean? = null
  // As Rust last had them.
  private var toldLocales: String? = null
  private var hasSecret = false

  override fun onCreate(savedInstanceState: Bundle?) {
    super.onCreate(savedInstanceState)
    paintSystemBars(resources.configuration)
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) setRecentsScreenshotEnabled(false)
    keepClearOfSystemBars()
  }

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    // No white flash before the page has loaded.
    webView.setBackgroundColor(Color.TRANSPARENT)
    sizeText(resources.configuration)
  }

  // The activity is not recreated for a new theme, font size or language, so it follows them itself.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    paintSystemBars(newConfig)
    sizeText(newConfig)
    if (toldLocales != null && toldLocales != locales()) tellPage("languagechange")
  }

  override fun onWindowFocusChanged(hasFocus: Boolean) {
    super.onWindowFocusChanged(hasFocus)
    showSecret(hasSecret)
  }

  @Keep
  fun preferredLocales(): String = locales().also { toldLocales = it }

  // Not the configuration's, which a new web view can reset to the system's.
  private fun locales(): String =
    listOf(LocaleManagerCompat.getApplicationLocales(this), LocaleManagerCompat.getSystemLocales(this))
      .joinToString(",") { it.toLanguageTags() }

  @Keep
  fun showTheme(followsSystem: Boolean, isDark: Boolean) {
    val choice = if (followsSystem) null else isDark
    if (choice == isDarkByChoice) return
    isDarkByChoice = choice
    paintSystemBars(resources.configuration)
  }

  // The bars are clear, so what shows behind them is the window.
  private fun paintSystemBars(configuration: Configuration) {
    val isNight = (configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES
    val isDark = isDarkByChoice ?: isNight
    val clear = Color.TRANSPARENT
    val style = if (isDark) SystemBarStyle.dark(clear) else SystemBarStyle.light(clear, clear)
    enableEdgeToEdge(style, style)
    window.setBackgroundDrawableResource(if (isDark) R.color.paper_dark else R.color.paper_light)
  }

  // The web view's own way, textZoom, enlarges the letters and not their boxes. The default font size does both.
  private fun sizeText(configuration: Configuration) {
    val settings = page?.settings ?: return
    settings.textZoom = 100
    settings.defaultFontSize = (PLAIN_FONT_SIZE * configuration.fontScale.coerceAtMost(LARGEST_TEXT_SIZE)).roundToInt()
  }

  // Before Android 13, only a ban on all screenshots keeps a fleet out of the app switcher's picture.
  @Keep
  fun showSecret(isShown: Boolean) {
    hasSecret = isShown
    // In the background the page draws nothing new, so the fleet may still be there.
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.TIRAMISU && (isShown || hasWindowFocus())) {
      setFlag(WindowManager.LayoutParams.FLAG_SECURE, isShown)
    }
  }

  @Keep
  fun stayAwake(isAwake: Boolean) {
    setFlag(WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON, isAwake)
  }

  // Setting a flag lays the window out anew, even if it is as it was.
  private fun setFlag(flag: Int, isOn: Boolean) {
    val wanted = if (isOn) flag else 0
    if ((window.attributes.flags and flag) != wanted) window.setFlags(wanted, flag)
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
