package dev.mullion.reports.site.view;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.mullion.reports.races.PlantedResult;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.speed.Target;
import java.util.Locale;

/** How a state should strike the reader, worst first. The style gives each a sign and a colour. */
public enum Tone {
  BAD,
  WARN,
  NEUTRAL,
  GOOD;

  @JsonValue
  public String css() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Tone of(Race.Verdict verdict) {
    return switch (verdict) {
      case FORBIDDEN, BROKEN -> BAD;
      case NOT_EXERCISED -> WARN;
      case SKIPPED -> NEUTRAL;
      case PASSED -> GOOD;
    };
  }

  public static Tone of(PlantedResult.Verdict verdict) {
    return switch (verdict) {
      case SURVIVED -> BAD;
      case HIDDEN -> NEUTRAL;
      case CAUGHT -> GOOD;
    };
  }

  public static Tone of(Target target) {
    if (target.met()) {
      return GOOD;
    }
    return target.certain() ? BAD : WARN;
  }
}
