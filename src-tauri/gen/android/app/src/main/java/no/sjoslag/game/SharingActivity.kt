package no.sjoslag.game

import android.content.ClipboardManager
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.webkit.WebView
import androidx.annotation.Keep

// Text and files to and from other apps. What is marked @Keep is called by src-tauri/src/platform/android.rs,
// which takes any exception for a failure.
abstract class SharingActivity : TauriActivity() {
  protected var page: WebView? = null
  private var sharedText: String? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    // A return to an app that the system has ended brings the old intent again.
    val isFromHistory = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState == null && !isFromHistory) receive(intent)
    super.onCreate(savedInstanceState)
  }

  override fun onNewIntent(intent: Intent) {
    receive(intent)
    super.onNewIntent(intent)
  }

  override fun onWebViewCreate(webView: WebView) {
    page = webView
  }

  protected fun tellPage(event: String) {
    page?.evaluateJavascript("dispatchEvent(new Event('$event'))", null)
  }

  // The text waits here, since the page may not have loaded. It asks when it has, and when it is told to.
  private fun receive(intent: Intent) {
    if (intent.action != Intent.ACTION_SEND) return
    sharedText = intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString() ?: ""
    // Left as it is, tao would read the intent too, and take the text for an address.
    intent.action = Intent.ACTION_MAIN
    tellPage("shared")
  }

  @Keep
  fun takeSharedText(): String? = sharedText.also { sharedText = null }

  @Keep
  fun pastedText(): String? {
    val clip = getSystemService(ClipboardManager::class.java)?.primaryClip
    return clip?.getItemAt(0)?.text?.toString()
  }

  @Keep
  fun shareText(text: String) {
    val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    // The game is not offered as a receiver of its own text.
    startActivity(Intent.createChooser(message, null).putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, arrayOf(componentName)))
  }

  // Not on the main thread. A provider takes the file in when the stream is closed.
  @Keep
  fun writeDocument(address: String, mode: String, bytes: ByteArray) {
    checkNotNull(contentResolver.openOutputStream(Uri.parse(address), mode)).use { it.write(bytes) }
  }
}
