package dev.judge.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** Puts a user's text into an address. */
public final class PercentEncoding {
  private PercentEncoding() {}

  /** Fit for one segment of a path, or for a parameter. */
  public static String of(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
