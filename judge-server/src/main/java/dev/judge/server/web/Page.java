package dev.judge.server.web;

import dev.judge.kit.Frame;
import dev.judge.language.KnownLanguages;
import dev.judge.language.LanguageDescription;
import dev.judge.model.Limits;
import dev.judge.model.Size;
import dev.judge.model.Verdict;
import dev.judge.server.model.Submission;
import dev.judge.server.model.User;
import dev.judge.text.Message;
import dev.judge.text.PercentEncoding;
import dev.judge.text.Printable;
import dev.judge.text.UiLanguage;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What every template knows, and its ways of wording things.
 *
 * @param user null for a visitor
 * @param csrf what each form must send back
 * @param query without its question mark
 * @param error why the form on this page was refused
 */
public record Page(
    UiLanguage lang,
    @Nullable User user,
    String csrf,
    String path,
    String query,
    @Nullable String error) {
  private static final DateTimeFormatter CLOCK = clock("yyyy-MM-dd HH:mm z");
  private static final DateTimeFormatter EXACT_CLOCK = clock("yyyy-MM-dd HH:mm:ss z");

  private static DateTimeFormatter clock(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).withZone(ZoneId.systemDefault());
  }

  public String say(String key, Object... arguments) {
    return Message.of(key, arguments).in(lang);
  }

  public String caption(Frame.Caption caption) {
    return Message.translated(caption.english(), caption.korean()).in(lang);
  }

  public UiLanguage otherLanguage() {
    return lang == UiLanguage.KO ? UiLanguage.EN : UiLanguage.KO;
  }

  /** The link to this page in the other language. */
  public String translated() {
    String others = ("&" + query).replaceAll("&lang=[^&]*|&$", "");
    return (formPath().equals(path) ? "" : formPath()) + "?lang=" + otherLanguage().code() + others;
  }

  public boolean teacher() {
    return user != null && user.teacher();
  }

  /** The value of aria-current for a link to this section. */
  public @Nullable String current(String section) {
    return path.startsWith(section) ? "page" : null;
  }

  /** The note on assumed legality advises the problem's author, so a student gets another. */
  public String note(String note) {
    return !teacher() && note.equals(say("explain.assumed")) ? say("editor.assumed") : note;
  }

  /** The page to return to after a form that was sent to {@link #path}. */
  public String formPath() {
    return path.replaceFirst("^(/problems/[^/]+)/runs$", "$1");
  }

  public String name(Verdict verdict) {
    return say("verdict." + verdict);
  }

  /** The class that colours a verdict. */
  public String tone(@Nullable Verdict verdict) {
    if (verdict == null) {
      return "waiting";
    }
    return switch (verdict) {
      case AC -> "good";
      case CE, JE, PE -> "notable";
      default -> "bad";
    };
  }

  public String status(Submission submission) {
    Verdict verdict = submission.verdict();
    if (verdict != null && submission.done()) {
      return name(verdict);
    }
    return submission.state() == Submission.State.RUNNING
        ? say("page.running")
        : say("page.queued");
  }

  /** With the seconds unless they are 0, since they decide what is late. */
  public String when(Instant time) {
    return (time.getEpochSecond() % 60 == 0 ? CLOCK : EXACT_CLOCK).format(time);
  }

  /** In which times are shown and typed, such as Asia/Seoul. */
  public String zone() {
    return ZoneId.systemDefault().getId();
  }

  public String limits(Limits limits) {
    return Limits.seconds(limits.time()) + " · " + limits.memory();
  }

  public String usage(@Nullable Long timeMs, @Nullable Long memoryKb) {
    return (timeMs == null ? "" : timeMs + " ms")
        + (memoryKb == null ? "" : " · " + Size.ofKilobytes(memoryKb));
  }

  public String language(String id) {
    return KnownLanguages.named(id).map(LanguageDescription::name).orElse(id);
  }

  /** With control characters made visible. */
  public String plain(@Nullable String text) {
    return text == null ? "" : Printable.lines(text);
  }

  /** Fit for one segment of a path, or for a parameter. */
  public static String encode(String text) {
    return PercentEncoding.of(text);
  }
}
