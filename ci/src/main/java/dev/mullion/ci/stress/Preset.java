package dev.mullion.ci.stress;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** How hard jcstress tries. */
enum Preset {
  /** One short fork each in the interpreter, C1, C2, and C2 with its randomisers. */
  QUICK(2.4, "-sc=false -af=NONE -fsm=1 -iters=1 -time=200"),
  /** The same forks, for longer. */
  DEFAULT(5.6, "-sc=false -af=NONE -fsm=1 -iters=2 -time=500"),
  /** Every mix of compilers over the actors, on every placing of the actors over the CPUs. */
  TOUGH(70, "-sc=true -af=LOCAL -fsm=2 -iters=3 -time=1000");

  private final double secondsForTwoActors;
  private final String options;

  Preset(double secondsForTwoActors, String options) {
    this.secondsForTwoActors = secondsForTwoActors;
    this.options = options;
  }

  List<String> options() {
    return List.of(options.split(" ", -1));
  }

  /** A first guess at how long the races take, until jcstress's pace is known. */
  Duration estimate(int races, int cpus) {
    return Duration.ofSeconds(5 + Math.round(secondsForTwoActors * Math.ceilDiv(races, cpus / 2)));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
